#include "web/site.hpp"

#include <fmt/core.h>

#include "support/text.hpp"
#include "web/files.hpp"

namespace ashta::web {
namespace {

std::string_view media_type(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".svg")) return "image/svg+xml";
  return name.ends_with(".woff2") ? "font/woff2" : "text/plain; charset=utf-8";
}

Json fields_of(const Request& request) {
  Json fields = parse_body(request.body);
  for (const auto& [name, value] : request.query) {
    if (fields.contains(name)) throw Refusal(400, in_quotes(name) + " is given twice", name);
    fields[name] = value;
  }
  return fields;
}

}  // namespace

Site::Site(const Limits& limits, const WordFiles& words) : files_(web_files()), jobs_(limits, words) {
  for (Routes part : {piece_routes(), ending_routes(), game_routes(), word_routes(), soldier_routes()})
    routes_.merge(part);
}

Reply Site::answer(const Request& request) {
  const std::string& path = request.path;
  const bool is_get = request.method == "GET" || request.method == "HEAD";
  const auto require = [&](bool is_allowed) {
    if (!is_allowed) throw Refusal(405, fmt::format("{} is not for this route", in_quotes(request.method)));
  };
  if (const auto file =
          files_.find(path == "/" ? "index.html" : std::string_view(path).substr(path.empty() ? 0 : 1));
      file != files_.end()) {
    require(is_get);
    return {200, std::string(file->second), std::string(media_type(file->first))};
  }
  if (const Route* route = path == "/standard" ? &standard_ : route_after("/api/", path)) {
    require(is_get || request.method == "POST");
    return jobs_.call(*route, fields_of(request));
  }
  if (const Route* route = route_after("/api/start/", path)) {
    require(request.method == "POST");
    return jobs_.start(*route, fields_of(request));
  }
  if (constexpr std::string_view prefix = "/api/jobs/"; path.starts_with(prefix)) {
    require(is_get || request.method == "DELETE");
    return is_get ? jobs_.status(path.substr(prefix.size())) : jobs_.cancel(path.substr(prefix.size()));
  }
  if (path == "/api" || path == "/api/") return {200, index()};
  throw Refusal(404, fmt::format("there is no route {}; /api/ lists them", in_quotes(path)));
}

const Route* Site::route_after(std::string_view prefix, std::string_view path) const {
  const auto found = path.starts_with(prefix) ? routes_.find(path.substr(prefix.size())) : routes_.end();
  return found == routes_.end() ? nullptr : &found->second;
}

std::string Site::index() const {
  const auto route_json = [](const Routes::value_type& route) {
    return Json{{"route", "/api/" + route.first},
                {"fields", words_of(route.second.fields)},
                {"long", route.second.is_long}};
  };
  return json_line({{"version", ASHTA_VERSION}, {"routes", json_list(routes_, route_json)}});
}

}  // namespace ashta::web
