// Solves mirrored material, such as KRvKR or KRPvKRP, once.
//
// Swapping the colours and turning the board by half a circle gives a position's image, which has the same
// value. So of two stages that are each other's image, one is solved and the other copied from its log. In a
// stage that is its own image, Black's wins are copied from White's.
#pragma once

#include "endgame/solver/stage_state.hpp"

namespace ashta {

class Mirror {
 public:
  /// Nothing if the material is not mirrored, or its layout or its ranks keep images apart.
  [[nodiscard]] static std::optional<Mirror> of(const Geometry& geometry, const Team& team);

  [[nodiscard]] StageId image(StageId stage) const;
  /// A slice's image may spread over the whole stage, which must then be in memory.
  [[nodiscard]] bool can_fill(const StageState& stage) const { return !crosses_ || !stage.spills(); }
  /// Fills in a stage's log from its image's. That must be solved, or if it is the same, have White's wins.
  void fill(StageState& stage) const;

 private:
  /// A key's number above 32 bits, and an offset in its slice below. Like an offset, it is a sum of terms.
  using Place = std::uint64_t;
  /// The terms of the image's place: for each word of a slice, and for each seat of the bit axis.
  struct PlaceTerms {
    std::vector<Place> of_word;
    std::vector<Place> of_bit;
  };
  using Logs = ByColour<IdVector<KeyId, SliceLog>>;

  Mirror(const Geometry& geometry, IdVector<ManId, ManId> counterparts);

  /// Where a slice's image lies. If it spreads, this is some slice of that stage.
  [[nodiscard]] Location locate(SliceId slice) const;
  /// The term that a man on some square gives his image's place.
  [[nodiscard]] Place term(ManId man, Square square, int symmetry) const;
  [[nodiscard]] PlaceTerms terms(int symmetry) const;
  /// The terms of the men whose squares are the same throughout a slice.
  [[nodiscard]] Place base(SliceId slice) const;
  /// Adds an entry's image to `sets`, which has one for each key. `start` is the `base` of the entry's slice.
  void scatter(const LoggedTable& table, const LogEntry& entry, Place start, const PlaceTerms& terms,
               std::span<const SparseSet> sets, Bytes& buffer) const;
  /// Copies some slices of the image, which together make whole slices of the stage.
  void copy(StageState& stage, const Logs& logs, std::span<const KeyId> sources, SliceWorker& worker) const;

  const Geometry* geometry_;
  IdVector<ManId, ManId> counterparts_;
  /// One man is keyed, and his counterpart is on an axis.
  bool crosses_;
};

}  // namespace ashta
