#include "operations/armies/army_options.hpp"

#include <fmt/core.h>

#include <cmath>

#include "operations/play/player_settings.hpp"
#include "support/text.hpp"

namespace ashta::operations {

void add_shop(Options& table, ShopOptions& shop) {
  const auto set_prices = [&shop](const std::string& text) {
    for (const auto& [letter, price] : read_letter_numbers(text)) {
      if (price != std::floor(price) || price > 1e6)
        throw InputError(fmt::format("--price {}={}: write a whole number of points", letter, price));
      shop.prices[letter] = static_cast<int>(price);
    }
  };
  table.add("--budget", shop.budget, "The points to spend (default {})").command_only();
  table.add("--price LETTER=N ...", set_prices, "Change prices, such as A=8; 0 takes a piece off sale")
      .command_only();
  table.add("--piece LETTER=BETZA ...", shop.pieces, "Add or change a piece, such as X=NN; repeatable")
      .command_only();
}

void ArmyFilter::declare(Options& table) {
  table.add("--with MEN", with, "Only armies that have these men, such as 2A").command_only();
  table.add("--without LETTERS", without, "Only armies that have none of these").command_only();
  table.add("--least-men", least_men, "Only armies of at least so many, besides the king").command_only();
  table.add("--most-men", most_men, "Only armies of at most so many").command_only();
}

std::vector<std::string> ArmyFilter::armies_of(const Shop& shop) const {
  const std::string needed = shop.read(with);
  const std::string barred = shop.read(without);
  std::vector<std::string> armies = shop.armies();
  std::erase_if(armies, [&](const std::string& army) {
    const auto is_short_of = [&](char letter) {
      return std::ranges::count(army, letter) < std::ranges::count(needed, letter);
    };
    return std::ssize(army) < least_men || std::ssize(army) > most_men ||
           army.find_first_of(barred) != std::string::npos || std::ranges::any_of(needed, is_short_of);
  });
  return armies;
}

}  // namespace ashta::operations
