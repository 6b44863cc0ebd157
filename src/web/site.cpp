#include "web/site.hpp"

#include <fmt/core.h>

#include "operations/list.hpp"
#include "support/decoding.hpp"
#include "support/text.hpp"
#include "web/files.hpp"

namespace ashta::web {
namespace {

std::string_view media_type(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".json")) return "application/json";
  if (name.ends_with(".svg")) return "image/svg+xml";
  return name.ends_with(".woff2") ? "font/woff2" : "text/plain; charset=utf-8";
}

}  // namespace

Site::Site(const Limits& limits, const WordFiles& words)
    : files_(web_files()),
      standard_(operations::standard_operation()),
      mainline_(operations::mainline_operation()),
      jobs_(limits, words) {
  for (const operations::Operation& operation : operations::all_routes())
    routes_.emplace(operation.full_name('/'), operation);
}

Reply Site::answer(const HttpRequest& request) {
  const std::string path = decoded(request.path);
  const bool is_get = request.method == "GET" || request.method == "HEAD";
  const auto require = [&](bool is_allowed) {
    if (!is_allowed)
      throw Refusal(405, fmt::format("{} is not for this route", in_quotes(decoded(request.method))));
  };
  if (const auto file =
          files_.find(path == "/" ? "index.html" : std::string_view(path).substr(path.empty() ? 0 : 1));
      file != files_.end()) {
    require(is_get);
    return {200, std::string(file->second), std::string(media_type(file->first))};
  }
  if (const auto* route = direct_route(path)) {
    require(is_get || request.method == "POST");
    return jobs_.call({*route, request.body, request.query}, request.hang_up);
  }
  if (const auto* route = route_after("/api/start/", path)) {
    require(request.method == "POST");
    return jobs_.start({*route, request.body, request.query});
  }
  if (constexpr std::string_view prefix = "/api/jobs/"; path.starts_with(prefix)) {
    require(is_get || request.method == "DELETE");
    return is_get ? jobs_.status(path.substr(prefix.size())) : jobs_.cancel(path.substr(prefix.size()));
  }
  if (path == "/api" || path == "/api/") return {200, index()};
  throw Refusal(404, fmt::format("there is no route {}; /api/ lists them", in_quotes(path)));
}

const operations::Operation* Site::route_after(std::string_view prefix, std::string_view path) const {
  const auto found = path.starts_with(prefix) ? routes_.find(path.substr(prefix.size())) : routes_.end();
  return found == routes_.end() ? nullptr : &found->second;
}

const operations::Operation* Site::direct_route(std::string_view path) const {
  if (path == "/standard") return &standard_;
  return path == "/standard/mainline" ? &mainline_ : route_after("/api/", path);
}

std::string Site::index() const {
  using namespace operations;
  const auto route_json = [](const auto& route) {
    const auto& [name, operation] = route;
    return object(field<"route">("/api/" + name), field<"fields">(fields_of(operation)),
                  field<"long">(operation.about.is_long));
  };
  return json_text(object(field<"version">(std::string_view(ASHTA_VERSION)),
                          field<"routes">(list_of(routes_, route_json))));
}

}  // namespace ashta::web
