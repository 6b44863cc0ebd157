// `Game` and `Engine`.
#include "operations/pieces/position_drawing.hpp"
#include "operations/play/pgn.hpp"
#include "problem/stored_endings.hpp"
#include "python/bindings.hpp"
#include "python/keywords.hpp"
#include "python/watch.hpp"

namespace ashta::python {
namespace {

std::vector<std::pair<std::string, std::string>> moves_of(const Game& game) {
  std::vector<std::pair<std::string, std::string>> moves;
  for (const LegalMove& move : game.legal_moves()) moves.emplace_back(move.uci, move.san);
  return moves;
}

std::string picture_of(const Game& game) {
  return operations::position_svg(TableRules(variant_of(game)),
                                  problem::position_in(history_of(game).state()), game.fen());
}

}  // namespace

void bind_games(py::module_& module) {
  py::class_<Game>(module, "Game")
      .def(py::init(
          [](const Given& rules, const std::string& fen) { return Game(rules_in(rules), decoded(fen)); }))
      .def("copy", [](const Game& game) { return game; })
      .def("variant", &Game::variant)
      .def("fen", &Game::fen)
      .def("legal_moves", moves_of)
      .def("white_to_move", &Game::white_to_move)
      .def("in_check", &Game::in_check)
      .def("outcome",
           [](const Game& game) {
             const Outcome outcome = game.outcome();
             return std::pair(std::string(operations::result_mark(outcome.result)), outcome.reason);
           })
      .def("play", [](Game& game, const std::string& move) { game.play(decoded(move)); })
      .def("take_back", &Game::take_back)
      .def("svg", picture_of);

  py::class_<Alternative>(module, "Alternative")
      .def_readonly("line", &Alternative::line)
      .def_readonly("centipawns", &Alternative::centipawns)
      .def_readonly("mate", &Alternative::mate);
  py::class_<SearchResult>(module, "SearchResult")
      .def_readonly("line", &SearchResult::line)
      .def_readonly("centipawns", &SearchResult::centipawns)
      .def_readonly("mate", &SearchResult::mate)
      .def_readonly("depth", &SearchResult::depth)
      .def_readonly("nodes", &SearchResult::nodes)
      .def_readonly("table_hits", &SearchResult::table_hits)
      .def_readonly("seconds", &SearchResult::seconds)
      .def_readonly("alternatives", &SearchResult::alternatives);
  py::class_<SearchLimits>(module, "SearchLimits")
      .def(py::init([](int depth, std::uint64_t nodes, double seconds, std::vector<std::string> moves,
                       int mate, int lines) {
        for (std::string& move : moves) move = decoded(move);
        return SearchLimits{
            .depth = depth, .nodes = nodes, .seconds = seconds, .moves = moves, .mate = mate, .lines = lines};
      }));
  py::class_<Engine>(module, "Engine")
      .def(py::init(
          [](std::uint64_t hash_megabytes, int threads, const std::string& tables,
             const PieceValues& values) { return Engine({hash_megabytes, threads, tables, values}); }))
      .def(
          "search",
          [](Engine& engine, const Game& game, const SearchLimits& limits, Watch& watch) {
            return engine.search(game, limits, watch.token(),
                                 [&](const SearchResult& depth) { watch.tell(depth); });
          },
          WithoutGil());
}

}  // namespace ashta::python
