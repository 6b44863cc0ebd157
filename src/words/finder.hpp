// Finds every placement by intersecting bitmaps of words (lexicon.hpp), not by visiting words one at a time.
//
// An open stretch is a part of a row or column that a word could fill, and that covers an anchor: a tile, a
// square beside one, or the centre of an empty board. Its words are an intersection of sets: one for each
// tile already in it, one for each cross-check (the letters that make a valid cross word on an empty square),
// and one for the hand. A word fits the hand if the letters that neither the hand nor the stretch's own tiles
// supply are no more than the blanks.
//
// The usual method walks a trie and prunes by the rack. With a hand of 100 tiles that prunes almost nothing,
// while this takes a few instructions for hundreds of words.
#pragma once

#include "words/derived_sets.hpp"
#include "words/grid.hpp"

namespace ashta::words {

struct OpenStretch {
  Stretch stretch;
  /// How many of its squares are empty.
  int tiles = 0;
  std::uint32_t placements = 0;
};

struct Placement {
  Stretch stretch;
  std::span<const Letter> word;
};

/// It holds scratch space, so each thread needs its own.
class Finder {
 public:
  explicit Finder(const Lexicon& lexicon);

  /// Finds all open stretches, and returns the number of placements. The calls below are about the latest
  /// survey.
  std::uint64_t survey(const Grid& grid, const Hand& hand);

  /// Leaves no open stretches.
  void forget() { open_stretches_.clear(); }

  /// The open stretches that have a placement: across and then down, by line, start and length.
  [[nodiscard]] const std::vector<OpenStretch>& open_stretches() const { return open_stretches_; }
  /// The words that fit the stretch with at most `blanks` blanks, as a bitmap over the shelf of that length.
  /// It is valid until the next call. If no word fits, the span may be empty.
  [[nodiscard]] std::span<const Limb> words_in(Stretch stretch, int blanks);

  /// The placement with that index, from 0, among those of the stretch or among all.
  [[nodiscard]] Placement placement(const OpenStretch& open, std::uint64_t rank);
  [[nodiscard]] Placement placement(std::uint64_t rank);

 private:
  /// A bit for each place.
  using Places = std::uint32_t;

  struct Line {
    std::array<Letter, largest_board> letters{};
    std::array<LetterChoices::Choice*, largest_board> choices{};
    Places filled = 0;
    /// The empty squares that have a cross-check, and those of them where it allows no letter.
    Places crossed = 0;
    Places closed = 0;
  };

  [[nodiscard]] Line& line_of(Spot spot) {
    return lines_[static_cast<std::size_t>(spot.direction)][spot.line];
  }
  void read_line(const Grid& grid, Spot first);
  [[nodiscard]] LetterSet letters_allowed(const Grid& grid, Spot spot, Stretch cross);
  void find_slots(Spot start, int size, Places anchors, int most_tiles);
  [[nodiscard]] bool keep_allowed(Stretch stretch, Places places, std::span<Limb> found);

  const Lexicon& lexicon_;
  SetKernels kernels_ = best_set_kernels();
  Shortfalls shortfalls_;
  LetterChoices choices_;
  Hand hand_{};
  std::array<std::array<Line, largest_board>, 2> lines_{};
  std::vector<OpenStretch> open_stretches_;
  PageArray<Limb> found_;
};

}  // namespace ashta::words
