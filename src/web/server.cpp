#include "web/server.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include "support/decoding.hpp"
#include "support/text.hpp"
#include "web/site.hpp"

namespace ashta::web {
namespace {

constexpr std::size_t largest_body = std::size_t{2} << 20U;
/// Most of them only wait, for a place or for a slow client.
constexpr std::size_t connection_threads = 96;

bool is_numeric_address(const std::string& name) {
  in6_addr address{};
  if (name.starts_with('[') && name.ends_with(']'))
    return inet_pton(AF_INET6, name.substr(1, name.size() - 2).c_str(), &address) == 1;
  return inet_pton(AF_INET, name.c_str(), &address) == 1;
}

bool is_loopback(const std::string& name) {
  return name.starts_with("127.") || name == "localhost" || name == "::1" || name == "[::1]";
}

/// Before the body is read. Another site's page can reach a local server, by a form or by pointing its own
/// name here.
void check_headers(const httplib::Request& request, const ServerOptions& options) {
  const std::string host = lower_case(decoded(request.get_header_value("Host")));
  const std::size_t colon = host.rfind(':');
  const std::string name = colon == std::string::npos || host.ends_with(']') ? host : host.substr(0, colon);
  const bool is_own_address = is_numeric_address(name) && (!is_loopback(options.host) || is_loopback(name));
  const auto is_it = [&](const std::string& own) { return lower_case(own) == name; };
  if (name != "localhost" && !is_own_address && !is_it(options.host) &&
      std::ranges::none_of(options.names, is_it))
    throw Refusal(403,
                  fmt::format("the Host {} is not this server; --allow-host adds a name", in_quotes(host)));
  const bool is_cross_site =
      request.get_header_value("Sec-Fetch-Site").ends_with("-site") && request.path != "/";
  if (is_cross_site || (request.has_header("Origin") &&
                        lower_case(decoded(request.get_header_value("Origin"))) != "http://" + host))
    throw Refusal(403, "requests from other sites are refused");
  // The library would read such a body without limit.
  if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding"))
    throw Refusal(411, "send the body as it is, with a Content-Length");
}

void respond(httplib::Response& response, const Reply& reply) {
  response.status = reply.status;
  response.set_content(reply.body, reply.type);
}

void connect(httplib::Server& server, Site& site, const ServerOptions& options) {
  using Handling = httplib::Server::HandlerResponse;
  const auto answer = [&site](const httplib::Request& request, httplib::Response& response) {
    respond(response, site.answer({request.method, request.path, request.params, request.body}));
  };
  server.set_pre_routing_handler(
      [&options, answer](const httplib::Request& request, httplib::Response& response) {
        // The library has no switch for these. Its compression is far slower than a local connection, and it
        // would read the JSON that curl sends as a form.
        auto& own = const_cast<httplib::Request&>(request);
        own.headers.erase("Accept-Encoding");
        own.headers.erase("Content-Type");
        own.ranges.clear();
        check_headers(request, options);
        if (request.method == "POST" && request.has_header("Content-Length") && request.path.size() < 100)
          return Handling::Unhandled;
        answer(request, response);
        return Handling::Handled;
      });
  server.Post("[^]*", answer);
  server.set_exception_handler([](const httplib::Request& /*request*/, httplib::Response& response,
                                  const std::exception_ptr& failure) {
    try {
      std::rethrow_exception(failure);
    } catch (...) {
      respond(response, reply_to_failure());
    }
  });
  server.set_error_handler([](const httplib::Request& request, httplib::Response& response) {
    if (!response.body.empty()) return;
    const_cast<httplib::Request&>(request).ranges.clear();
    const bool is_large = response.status == 413 || response.status == 414;
    const std::string message =
        is_large ? "the request is too large; a body has at most 2 MiB, and an address 8 KiB"
                 : "the request is malformed";
    respond(response, reply_to({response.status, message}));
  });
}

}  // namespace

void serve(const ServerOptions& options, const std::stop_token& stop,
           const std::function<void(const std::string&)>& on_ready) {
  if (options.port < 0 || options.port > 65'535)
    throw InputError(fmt::format("port {}: give from 0 to 65535", options.port));
  Site site(options.limits, options.words);
  httplib::Server server;
  connect(server, site, options);
  server.new_task_queue = [] { return new httplib::ThreadPool(connection_threads); };
  server.set_default_headers(
      {{"Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'; base-uri 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-cache"}});
  server.set_payload_max_length(largest_body);
  // The unread body of a refused request must never be taken for the next request.
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(1);
  server.set_tcp_nodelay(true);
  // The library's default would let two servers share a port, and its queue holds only five connections.
  int listener = -1;
  server.set_socket_options([&listener](int socket) {
    const int yes = 1;
    listener = socket;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  const int port = options.port == 0 ? server.bind_to_any_port(options.host) : options.port;
  if (port < 0 || (options.port != 0 && !server.bind_to_port(options.host, port)))
    throw ResourceError(
        fmt::format("cannot listen on {} port {}; it may be in use, and --port 0 picks a free one",
                    in_quotes(options.host), options.port));
  listen(listener, SOMAXCONN);
  on_ready(fmt::format(fmt::runtime(contains(options.host, ':') ? "http://[{}]:{}/" : "http://{}:{}/"),
                       options.host, port));
  // Unlike the library's own stop, this also works before it has begun to listen.
  const std::stop_callback on_stop(stop, [&] {
    site.close();
    shutdown(listener, SHUT_RDWR);
  });
  server.listen_after_bind();
}

}  // namespace ashta::web
