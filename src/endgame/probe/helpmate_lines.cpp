#include "endgame/probe/helpmate_lines.hpp"

#include "endgame/reference/position_text.hpp"

namespace ashta {
namespace {

class LineLister {
 public:
  LineLister(const Tablebase& tables, std::size_t most)
      : tables_(tables), rules_(tables.rules()), most_(most) {}

  void follow(const Position& position, int plies) {
    if (plies == 0) {
      lines.push_back(line_);
      return;
    }
    for (const auto& [san, next] : steps_from(position, plies)) {
      if (lines.size() == most_) return;
      line_.push_back(san);
      follow(next, plies - 1);
      line_.pop_back();
    }
  }

  std::vector<std::vector<std::string>> lines;

 private:
  using Steps = std::vector<std::pair<std::string, Position>>;

  /// Lines meet again and again, so each position's are kept.
  const Steps& steps_from(const Position& position, int plies) {
    const auto [known, is_new] = steps_.try_emplace(to_fen(rules_, position));
    if (!is_new) return known->second;
    for (const auto& [move, worth, value] : valued_moves(tables_, position)) {
      if (worth.is_win() && Solutions::in(worth).plies == plies)
        known->second.emplace_back(to_san(rules_, position, move), after(rules_, position, move));
    }
    if (known->second.empty()) tables_.fail("no move bears out the value of " + known->first);
    return known->second;
  }

  const Tablebase& tables_;
  const TableRules& rules_;
  std::size_t most_;
  std::vector<std::string> line_;
  std::map<std::string, Steps> steps_;
};

}  // namespace

std::vector<std::vector<std::string>> helpmate_lines(const Tablebase& tables, const Position& position,
                                                     std::size_t most) {
  assert(tables.rules().metric().is_helpmate() && most > 0);
  LineLister lister(tables, most);
  if (const Value value = value_of(tables, position); value.is_win())
    lister.follow(position, Solutions::in(value).plies);
  return lister.lines;
}

}  // namespace ashta
