#include "words/guide.hpp"

#include <algorithm>

namespace ashta::words {
namespace {

Hand all_tiles_of(const Player& player) {
  Hand all{};
  std::ranges::transform(player.hand, player.bag, all.begin(), std::plus());
  return all;
}

}  // namespace

double Prospect::log_ways(const Player& player) const {
  return hand.log_ways(player.hand) + (whole_set ? whole_set->log_ways(all_tiles_of(player)) : 0);
}

/// The first guess is ten tiles a play, with the letter frequencies of words of up to seven letters.
Guide::Guide(const Lexicon& lexicon, int plies) {
  constexpr double tiles_a_play = 10;
  Rates rates(lexicon.alphabet().size(), 1);
  for (int length = 2; length <= 7; ++length) {
    const Shelf& shelf = lexicon.shelf(length);
    for (std::size_t number = 0; number < shelf.size(); ++number) {
      for (const Letter letter : shelf.word(number)) ++rates[letter];
    }
  }
  const double total = std::accumulate(rates.begin(), rates.end(), 0.0);
  for (double& rate : rates) rate *= tiles_a_play / total;
  rates_.assign(plies, rates);
}

Prospect Guide::prospect_from(std::size_t ply, const Player& start, const WordRules& rules) const {
  // A player with a rack is taken to use letters at 0.3 of the rate of one with a whole hand.
  const double share = rules.rack > 0 ? 0.3 : 1;
  Rates sum(rules.keep_tiles ? 0 : rates_[0].size());
  for (std::size_t later = ply; later < plies(); later += 2) {
    for (std::size_t letter = 0; letter < sum.size(); ++letter) sum[letter] += share * rates_[later][letter];
  }
  const Hand most = all_tiles_of(start);
  if (rules.rack == 0) return {Outlook(sum, most)};
  return {Outlook(ply < plies() ? rates_[ply] : Rates(), most), Outlook(sum, most)};
}

void Guide::correct(const Usage& usage) {
  const auto ratio = [](double seen, double expected) { return (seen + 0.1) / (expected + 0.1); };
  const int plies = static_cast<int>(rates_.size());
  Rates by_letter;
  for (std::size_t letter = 0; letter < rates_[0].size(); ++letter) {
    const auto add = [&](double sum, const Rates& rates) { return sum + rates[letter]; };
    by_letter.push_back(ratio(std::accumulate(usage.seen.begin(), usage.seen.end(), 0.0, add),
                              std::accumulate(usage.expected.begin(), usage.expected.end(), 0.0, add)));
  }
  for (int ply = 0; ply < plies; ++ply) {
    double seen = 0;
    double expected = 0;
    for (int near = std::max(ply - 2, 0); near < std::min(ply + 3, plies); ++near) {
      seen += std::accumulate(usage.seen[near].begin(), usage.seen[near].end(), 0.0);
      expected += std::inner_product(by_letter.begin(), by_letter.end(), usage.expected[near].begin(), 0.0);
    }
    for (std::size_t letter = 0; letter < by_letter.size(); ++letter)
      rates_[ply][letter] *= by_letter[letter] * ratio(seen, expected);
  }
}

}  // namespace ashta::words
