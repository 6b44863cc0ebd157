// The sets of words that depend on a hand or a board, made when they are first wanted.
#pragma once

#include <memory>
#include <unordered_map>

#include "words/lexicon.hpp"

namespace ashta::words {

/// Which words a hand can make. A word's shortfall is how many of its letters the hand lacks, blanks aside.
class Shortfalls {
 public:
  explicit Shortfalls(const Lexicon& lexicon) : lexicon_(lexicon) {}

  void set_hand(const Hand& hand);
  /// The words of that length with at most that shortfall. Padding bits past the last word may be set.
  [[nodiscard]] const Limb* at_most(int length, int shortfall);

 private:
  struct ForLength {
    /// The words' shortfalls, bit-sliced into `tally_digits` sets; then the result of `at_most` for each
    /// limit.
    std::vector<Limb> sets;
    /// Bit n is set if the result for limit n is up to date for the current hand.
    std::uint32_t made = 0;
  };

  const Lexicon& lexicon_;
  SetKernels kernels_ = best_set_kernels();
  Hand hand_{};
  std::array<ForLength, largest_board + 1> lengths_;
  std::vector<const Limb*> excesses_;
};

/// A cache for cross-checks: the words that have one of a set of letters at a given place. The same few sets
/// of letters recur all over a board, and from one board to the next.
class LetterChoices {
 public:
  struct Choice {
    LetterSet letters = 0;
    /// By length and place; null until wanted.
    std::array<std::array<const Limb*, largest_board>, largest_board + 1> sets{};
  };

  explicit LetterChoices(const Lexicon& lexicon) : lexicon_(lexicon) {}

  /// The reference is valid until the next `trim`.
  [[nodiscard]] Choice& of(LetterSet letters);
  [[nodiscard]] const Limb* with_one_at(Choice& choice, int length, int place) {
    const Limb*& set = choice.sets[length][place];
    if (set == nullptr) set = make(choice.letters, length, place);
    return set;
  }
  /// Empties the cache if it has grown large.
  void trim();

 private:
  [[nodiscard]] const Limb* make(LetterSet letters, int length, int place);

  const Lexicon& lexicon_;
  SetKernels kernels_ = best_set_kernels();
  std::unordered_map<LetterSet, Choice> choices_;
  std::vector<PageArray<Limb>> blocks_;
  std::span<Limb> free_;
  std::size_t bytes_ = 0;
};

}  // namespace ashta::words
