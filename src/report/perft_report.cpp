#include "report/perft_report.hpp"

#include <fmt/core.h>

#include "report/json.hpp"
#include "report/layout.hpp"
#include "support/text.hpp"

namespace ashta {

std::string perft_text(const Game& game, int depth, const Perft& result, bool divided) {
  std::vector<Row> rows;
  for (const auto& [move, nodes] : result.branches) rows.push_back({move.uci, move.san, with_commas(nodes)});
  return fmt::format("There {} {} {} of {} {}, counted exactly.\n\n{}{}", result.nodes == "1" ? "is" : "are",
                     with_commas(result.nodes), result.nodes == "1" ? "game" : "games", depth,
                     depth == 1 ? "ply" : "plies",
                     table_text("<<", {{"Variant", game.variant()}, {"From", game.fen()}}),
                     divided && !rows.empty() ? "\n" + table_text("<<>", rows) : "");
}

std::string perft_json(const Game& game, int depth, const Perft& result, bool divided) {
  Json json{{"variant", game.variant()}, {"fen", game.fen()}, {"depth", depth}, {"nodes", result.nodes}};
  const auto branch_json = [](const PerftBranch& branch) {
    return Json{{"uci", branch.move.uci}, {"san", branch.move.san}, {"nodes", branch.nodes}};
  };
  if (divided) json["moves"] = json_list(result.branches, branch_json);
  return json_line(json);
}

}  // namespace ashta
