// A word list as sets: for each length, a bitmap of the words with a given letter at a given place.
#pragma once

#include <span>

#include "words/alphabet.hpp"
#include "words/set_kernels.hpp"

namespace ashta::words {

/// The words of one length, numbered in order. Each of its sets is `limbs()` long.
class Shelf {
 public:
  Shelf(Word letters, int length, int alphabet_size);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t limbs() const { return limbs_; }
  [[nodiscard]] std::span<const Letter> word(std::size_t number) const {
    return std::span(letters_).subspan(number * length_, length_);
  }
  [[nodiscard]] bool contains(std::span<const Letter> wanted) const;

  [[nodiscard]] const Limb* all() const { return set(0); }
  [[nodiscard]] const Limb* with_letter_at(int place, int letter) const {
    return set(1 + (place * alphabet_size_) + letter);
  }
  /// The most times that any word has the letter.
  [[nodiscard]] int most_of(int letter) const {
    return first_repeat_.at(letter + 1) - first_repeat_.at(letter);
  }
  /// The words that have the letter more than `times` times. `times` must be below `most_of(letter)`.
  [[nodiscard]] const Limb* with_more_than(int times, int letter) const {
    return set(first_repeat_.at(letter) + times);
  }

 private:
  [[nodiscard]] Limb* set(int number) const {
    return sets_.data() + (static_cast<std::size_t>(number) * limbs_);
  }
  void number_repeat_sets();

  Word letters_;
  std::size_t length_;
  int alphabet_size_;
  std::size_t size_;
  std::size_t limbs_;
  std::array<int, most_letters + 1> first_repeat_{};
  PageArray<Limb> sets_;
};

class Lexicon {
 public:
  /// Item n holds the words of n letters end to end, in order. Those too long for any board are only counted.
  Lexicon(Alphabet alphabet, std::vector<Word> by_length);

  [[nodiscard]] const Alphabet& alphabet() const { return alphabet_; }
  [[nodiscard]] std::uint64_t size() const { return size_; }
  /// The length is from 1 to `largest_board`.
  [[nodiscard]] const Shelf& shelf(int length) const { return shelves_[length - 1]; }
  [[nodiscard]] bool contains(const Word& word) const { return shelves_[word.size() - 1].contains(word); }

 private:
  Alphabet alphabet_;
  std::vector<Shelf> shelves_;
  std::uint64_t size_ = 0;
};

}  // namespace ashta::words
