// Splits an ending by the regions of its bound men.
//
// A man is bound if the board falls into several regions that none of his moves join: two for a bishop, four
// for a dabbaba and eight for an alfil. No move changes who is in which, so each choice is a game of its own.
// Choices that a symmetry of the table, or a swap of like men, turns into one another make one case. KBBvK so
// has two cases, and KBNvK one.
#pragma once

#include "endgame/index/layout.hpp"

namespace ashta {

/// In the order of their first squares. A man who promotes can leave his, and so has none.
[[nodiscard]] std::vector<std::vector<Square>> regions_of(const TableRules& rules, Man man);

class RegionCases {
 public:
  /// With more choices than this, the men are not taken as bound.
  static constexpr int most_choices = 4096;

  /// A bound man in one region.
  struct Binding {
    ManId man;
    std::vector<Square> region;
  };

  RegionCases(const TableRules& rules, const Layout& layout);

  /// 0 if no man is bound.
  [[nodiscard]] int count() const { return static_cast<int>(examples_.size()); }
  /// A choice is the sum of one term for each man.
  [[nodiscard]] int term(ManId man, Square square) const {
    return terms_[man].empty() ? 0 : terms_[man][square];
  }
  [[nodiscard]] int case_of(int choice) const { return cases_[choice]; }
  [[nodiscard]] std::vector<Binding> example(int of_case) const { return bindings_of(examples_[of_case]); }

 private:
  struct Bound {
    ManId man;
    std::vector<std::vector<Square>> regions;
  };

  [[nodiscard]] std::vector<Binding> bindings_of(int choice) const;
  [[nodiscard]] int least_image(const Layout& layout, int choice) const;

  std::vector<Bound> bound_;
  /// For each square. Empty for a man who is not bound.
  IdVector<ManId, std::vector<int>> terms_;
  std::vector<int> cases_;
  /// For each case, its least choice.
  std::vector<int> examples_;
};

}  // namespace ashta
