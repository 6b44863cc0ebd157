// Plain twins of helpmate tables and of `find`, over the positions and moves that the plain solver has
// listed.
#pragma once

#include "endgame/find/query.hpp"
#include "kit/game_solver.hpp"

namespace ashta::test {

struct PlainHelpmate {
  /// Less than 0 if there is none.
  int plies = -1;
  /// Up to 255.
  int solutions = 0;
};

class PlainQuestions {
 public:
  /// `rules` must outlive it.
  PlainQuestions(const TableRules& rules, const Material& men);

  /// The ending's own come first.
  [[nodiscard]] const std::vector<SolvedPosition>& positions() const { return positions_; }
  [[nodiscard]] std::size_t own_count() const { return own_count_; }
  [[nodiscard]] PlainHelpmate helpmate(std::size_t place) const { return helpmates_[place]; }

  /// The FENs of the ending's positions that a query asks for. A zugzwang has White to move.
  [[nodiscard]] std::vector<std::string> matches(const Query& query, bool asks_helpmates) const;

 private:
  void find_helpmates();
  [[nodiscard]] int length_of(std::size_t place, bool asks_helpmates) const;
  [[nodiscard]] bool is_unique(std::size_t place, Counted counted) const;
  [[nodiscard]] bool is_zugzwang(std::size_t place, const Query& query) const;
  [[nodiscard]] bool is_wanted_mate(std::size_t place, const Query& query, bool asks_helpmates) const;

  const TableRules& rules_;
  std::vector<SolvedPosition> positions_;
  std::size_t own_count_ = 0;
  std::map<std::string, std::size_t> own_places_;
  std::vector<PlainHelpmate> helpmates_;
};

}  // namespace ashta::test
