#include "web/guard.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>

#include <algorithm>

#include "support/decoding.hpp"
#include "support/text.hpp"

namespace ashta::web {
namespace {

bool is_numeric_address(const std::string& name) {
  in6_addr address{};
  if (name.starts_with('[') && name.ends_with(']'))
    return inet_pton(AF_INET6, name.substr(1, name.size() - 2).c_str(), &address) == 1;
  return inet_pton(AF_INET, name.c_str(), &address) == 1;
}

bool is_loopback(const std::string& name) {
  return name.starts_with("127.") || name == "localhost" || name == "::1" || name == "[::1]";
}

/// In lower case, and empty if it was not sent.
std::string header_text(const HttpHeaders& headers, const std::string& name) {
  const auto found = headers.find(name);
  return found == headers.end() ? "" : lower_case(decoded(found->second));
}

/// As a browser sends it: in lower case, with no closing slash and no default port.
std::string origin_as_sent(const std::string& given) {
  if (given == "*") return given;
  std::string origin = lower_case(given);
  if (origin.ends_with('/')) origin.pop_back();
  const std::size_t mark = origin.find("://");
  const std::string host = mark == std::string::npos ? "" : origin.substr(mark + 3);
  const auto fits_host = [](char c) { return is_letter(c) || is_digit(c) || contains("-._:[]", c); };
  if (mark == 0 || host.empty() || !std::ranges::all_of(host, fits_host))
    throw InputError(fmt::format(
        "origin {}: give a scheme and a host with no path, such as https://example.org:8000, or *",
        in_quotes(given)));
  if ((origin.starts_with("http:") && origin.ends_with(":80")) ||
      (origin.starts_with("https:") && origin.ends_with(":443")))
    origin.erase(origin.rfind(':'));
  return origin;
}

}  // namespace

Guard::Guard(const std::string& host, const std::vector<std::string>& names,
             const std::vector<std::string>& origins)
    : is_on_loopback_(is_loopback(host)), names_{"localhost", lower_case(host)} {
  for (const std::string& name : names) names_.push_back(lower_case(name));
  for (const std::string& origin : origins) origins_.push_back(origin_as_sent(origin));
}

bool Guard::is_own_host(const std::string& host) const {
  const std::size_t colon = host.rfind(':');
  const std::string name = colon == std::string::npos || host.ends_with(']') ? host : host.substr(0, colon);
  return std::ranges::count(names_, name) > 0 ||
         (is_numeric_address(name) && (!is_on_loopback_ || is_loopback(name)));
}

std::string Guard::allowed_origin(const HttpRequest& request, const HttpHeaders& headers) const {
  // These only read stored tables.
  const bool is_lookup = request.path == "/standard" || request.path == "/standard/mainline";
  if (is_lookup && std::ranges::count(origins_, "*") > 0) return "*";
  const std::string origin = header_text(headers, "origin");
  return origin != "*" && std::ranges::count(origins_, origin) > 0 ? origin : "";
}

std::optional<Reply> Guard::screen(const HttpRequest& request, const HttpHeaders& headers) const {
  const std::string host = header_text(headers, "host");
  if (!is_own_host(host))
    return reply_to(
        {403, fmt::format("the Host {} is not this server; --allow-host adds a name", in_quotes(host))});
  if (!allowed_origin(request, headers).empty()) {
    if (request.method == "OPTIONS") return Reply{200, "{}"};
    return std::nullopt;
  }
  const bool is_cross_site = header_text(headers, "sec-fetch-site").ends_with("-site") && request.path != "/";
  if (is_cross_site || (headers.contains("origin") && header_text(headers, "origin") != "http://" + host))
    return reply_to({403, "requests from other sites are refused; --allow-origin admits one"});
  return std::nullopt;
}

std::string Guard::reply_headers(const HttpRequest& request, const HttpHeaders& headers) const {
  std::string lines =
      "Cache-Control: no-cache\r\n"
      "Content-Security-Policy: default-src 'self'; frame-ancestors 'none'; base-uri 'none'; img-src 'self' "
      "data:\r\n"
      "X-Content-Type-Options: nosniff\r\n";
  if (!origins_.empty()) lines += "Vary: Origin\r\n";
  const std::string origin = allowed_origin(request, headers);
  if (origin.empty()) return lines;
  lines += fmt::format("Access-Control-Allow-Origin: {}\r\n", origin);
  if (request.method == "OPTIONS")
    lines += "Access-Control-Allow-Methods: GET, POST, DELETE\r\nAccess-Control-Allow-Headers: *\r\n";
  return lines;
}

}  // namespace ashta::web
