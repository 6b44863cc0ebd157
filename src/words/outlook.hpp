// An outlook is a rough count of the ways in which a hand can last to the end of a game. It steers the
// sampler.
//
// Model how many of each letter a player's remaining plays use as independent Poisson counts u, with rates r.
// The ways are then the product over the letters of r^u / u!, summed over the counts that the hand and its
// blanks can supply. A poor model costs only precision, since the sampler divides it out again.
#pragma once

#include "words/alphabet.hpp"

namespace ashta::words {

/// For each letter, how many are expected to be played.
using Rates = std::vector<double>;

class Outlook {
 public:
  /// `most` has as many of each letter as any hand that will be asked about.
  Outlook(const Rates& rates, const Hand& most);

  /// Up to a factor that is the same for every hand.
  [[nodiscard]] double log_ways(const Hand& hand) const;
  /// For each letter, the share of the ways that is left after spending one.
  [[nodiscard]] Rates shares_left(const Hand& hand) const;

 private:
  /// More blanks than this are not worth modelling.
  static constexpr std::size_t blanks_modelled = 2;

  struct Supply {
    double log_ways = 0;
    /// The ways that need 1 blank for this letter, then 2, each divided by the ways that need none.
    std::array<double, blanks_modelled> with_blanks{};
  };

  /// By letter, and by how many of it are held.
  std::vector<std::vector<Supply>> supplies_;
};

}  // namespace ashta::words
