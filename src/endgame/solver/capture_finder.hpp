// Finds a slice's captures by kings and pieces, with their worths in the smaller tables.
//
// Each is filed under the position after it, with the captor on his victim's square. No legal position uses
// that bit, and the ordinary move kernels reach it, so the search needs no code for captures.
#pragma once

#include "endgame/solver/exit_list.hpp"
#include "endgame/solver/move_reader.hpp"

namespace ashta {

/// For one thread.
class CaptureFinder {
 public:
  CaptureFinder(SliceWorker& worker, MoveReader& reader);

  /// The positions just after a legal capture. `turn` is from `turn_of`.
  [[nodiscard]] CaptureList find(const Conversion& turn, SliceId slice, BlobStore& store);

 private:
  void read(const Conversion& turn, const Selection& whole, ManId captor, ManId victim,
            const RunVisitor& visit);
  void add_run(const WorthRun& run);
  /// A capture leads to the same position whoever makes it, and here only the victim's bit tells which. So
  /// one look-up serves all the captors.
  void add_captures_on_bit_axis(const Conversion& turn, const Selection& whole,
                                std::span<const ManId> captors, ManId victim);
  /// For each word, the bits at which the man on the bit axis shares a square with a side's men on other
  /// axes.
  [[nodiscard]] const std::vector<Word>& shared_bits(std::span<const ManId> captors);

  const Geometry& geometry_;
  SliceWorker& worker_;
  MoveReader& reader_;
  /// Set if `add_captures_on_bit_axis` can be used for him.
  std::optional<ManId> bit_man_;
  std::vector<Word> shared_bits_;
  ExitSorter<WordSet> words_;
  ExitSorter<BitOffset> singles_;
};

}  // namespace ashta
