// What the server answers at each address, apart from HTTP itself.
#pragma once

#include "web/jobs.hpp"

namespace ashta::web {

/// In bytes, as they came.
struct HttpRequest {
  std::string method;
  std::string path;
  std::multimap<std::string, std::string> query;
  std::string body;
};

class Site {
 public:
  Site(const Limits& limits, const WordFiles& words);

  /// From any thread. Throws a Refusal.
  [[nodiscard]] Reply answer(const HttpRequest& request);

  /// Stops all work, and refuses more.
  void close() { jobs_.close(); }

 private:
  [[nodiscard]] const operations::Operation* route_after(std::string_view prefix,
                                                         std::string_view path) const;
  [[nodiscard]] std::string index() const;

  std::map<std::string_view, std::string_view> files_;
  /// By their addresses after /api/.
  std::map<std::string, operations::Operation, std::less<>> routes_;
  operations::Operation standard_;
  Jobs jobs_;
};

}  // namespace ashta::web
