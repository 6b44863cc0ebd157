// Counts a solved stage's results for each case of its bound men's regions (table/region_cases.hpp), from its
// log.
//
// Within a word only the men on the bit axis move, so a word falls into a few masks that each lie in one
// case.
#pragma once

#include "endgame/solver/stage_state.hpp"
#include "endgame/table/region_cases.hpp"

namespace ashta {

class CaseCounter {
 public:
  /// Nothing unless it is a table of distances to mate with several cases.
  [[nodiscard]] static std::optional<CaseCounter> of(const Geometry& geometry);

  /// Fills in `SliceLog::cases`. The stage must have been prepared.
  void count(StageState& stage) const;

 private:
  /// The bits of a word whose men on the bit axis have one term.
  struct Part {
    int term;
    Word bits;
  };
  /// For one word of a slice.
  struct Place {
    /// Of the men on the other axes.
    std::uint16_t term;
    std::uint16_t parts;
  };

  CaseCounter(const Geometry& geometry, RegionCases cases);

  [[nodiscard]] int term_at(AxisId axis, std::size_t seat) const;
  /// Calls `visit(case, all its bits in the word)` for each part that has some of `bits`. `keyed` is the
  /// keyed men's term.
  void for_each_case(int keyed, std::size_t word, Word bits, auto visit) const {
    const Place place = places_[word];
    for (const Part& part : parts_[place.parts]) {
      if ((bits & part.bits) != 0) visit(cases_.case_of(keyed + place.term + part.term), part.bits);
    }
  }
  void count(StageState& stage, Colour to_move, KeyId key, SliceWorker& worker) const;

  const Geometry* geometry_;
  RegionCases cases_;
  /// For each word of the bit axis.
  std::vector<std::vector<Part>> parts_;
  std::vector<Place> places_;
};

}  // namespace ashta
