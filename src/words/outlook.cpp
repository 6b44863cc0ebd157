#include "words/outlook.hpp"

#include <algorithm>
#include <cmath>

namespace ashta::words {

Outlook::Outlook(const Rates& rates, const Hand& most) : supplies_(rates.size()) {
  for (std::size_t letter = 0; letter < rates.size(); ++letter) {
    // The latest term r^u / u! divided by the sum so far. The term or the sum alone could overflow.
    double last_share = 1;
    double log_sum = 0;
    for (int held = 0; held <= most.at(letter); ++held) {
      Supply& supply = supplies_[letter].emplace_back(Supply{.log_ways = log_sum});
      double share = last_share;
      for (std::size_t more = 0; more < blanks_modelled; ++more) {
        share *= rates[letter] / static_cast<double>(held + more + 1);
        supply.with_blanks.at(more) = share;
      }
      log_sum += std::log1p(supply.with_blanks[0]);
      last_share = supply.with_blanks[0] / (1 + supply.with_blanks[0]);
    }
  }
}

double Outlook::log_ways(const Hand& hand) const {
  double log_ways = 0;
  double with_one = 0;
  double with_two = 0;
  for (std::size_t letter = 0; letter < supplies_.size(); ++letter) {
    const Supply& supply = supplies_[letter][hand[letter]];
    log_ways += supply.log_ways;
    with_two += supply.with_blanks[1] + (with_one * supply.with_blanks[0]);
    with_one += supply.with_blanks[0];
  }
  return hand[blank] == 0 ? log_ways : log_ways + std::log1p(with_one + (hand[blank] > 1 ? with_two : 0));
}

Rates Outlook::shares_left(const Hand& hand) const {
  const double before = log_ways(hand);
  Rates shares(supplies_.size());
  for (std::size_t letter = 0; letter < shares.size(); ++letter) {
    Hand after = hand;
    std::uint8_t& spent = after.at(hand.at(letter) > 0 ? letter : blank);
    if (spent == 0) continue;
    --spent;
    shares[letter] = std::exp(log_ways(after) - before);
  }
  return shares;
}

}  // namespace ashta::words
