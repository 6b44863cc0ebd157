// Answers the page's requests in a Web Worker, as the server does over HTTP. web/site/worker.js is the other
// side.
#include <emscripten.h>

#include "operations/list.hpp"
#include "operations/request.hpp"
#include "support/stopwatch.hpp"

namespace {

using namespace ashta;
using namespace ashta::operations;

// clang-format off
/// `kind` is "progress", "partial" or "notice".
EM_JS(void, tell_worker, (const char* kind, const char* json), { Module.tell(UTF8ToString(kind), UTF8ToString(json)); })
// clang-format on

WordList site_words() {
  static const WordList words(WordFiles{.words = "/words.txt"});
  return words;
}

std::string result_of(const std::string& route, const std::string& body, std::uint64_t memory,
                      bool keeps_tables) {
  static const std::vector<Operation> routes = all_routes();
  const auto found =
      std::ranges::find(routes, route, [](const Operation& each) { return each.full_name('/'); });
  if (found == routes.end()) throw Refusal(404, "there is no route " + route);
  Stopwatch since_told;
  const auto tell_progress = [&](const Progress& progress) {
    constexpr double seconds_between = 0.1;
    if (since_told.seconds() < seconds_between) return;
    since_told = {};
    tell_worker(
        "progress",
        json_text(object(field<"step">(progress.step), field<"fraction">(progress.fraction))).c_str());
  };
  // A job is cancelled by ending its worker, whose checkpoints would go with it.
  const JobOptions job{
      .memory = memory,
      .tables = keeps_tables ? "/tables" : "",
      .checkpoint_seconds = 1e9,
      .on_notice = [](const std::string& notice) { tell_worker("notice", json_text(notice).c_str()); },
      .on_progress = tell_progress};
  return Request(*found, body)
      .answer({.job = job,
               .most_seconds = 3600,
               .on_partial = [](const std::string& json) { tell_worker("partial", json.c_str()); },
               .shared_words = site_words});
}

}  // namespace

/// Gives {"result": ...} or {"failure": ...}, which lasts until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* answer(const char* route, const char* body, double memory,
                                                   bool keeps_tables) {
  static std::string reply;
  try {
    reply = R"({"result":)" + result_of(route, body, static_cast<std::uint64_t>(memory), keeps_tables) + "}";
  } catch (...) {
    reply = R"({"failure":)" + refusal_json(current_refusal()) + "}";
  }
  return reply.c_str();
}
