#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "ashta/army.hpp"
#include "game/history.hpp"
#include "play/placement.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

constexpr int largest_budget = 10'000;

/// Sorts an army's letters into one canonical order, which does not depend on the prices.
std::string in_order(std::string army) {
  std::ranges::sort(
      army, {}, [](char letter) { return std::pair(std::string_view("MQCRABNP").find(letter) + 1, letter); });
  return army;
}

void list_armies(std::span<const std::pair<char, int>> prices, int budget, std::string& army,
                 std::vector<std::string>& armies, std::uint64_t& tries) {
  if (armies.size() > Shop::most_armies || ++tries > 100 * Shop::most_armies)
    throw InputError(fmt::format("these prices allow too many armies to list: the limit is {}",
                                 with_commas(Shop::most_armies)));
  if (budget == 0) armies.push_back(in_order(army));
  if (budget <= 0 || prices.empty() || budget > prices.front().second * (Shop::most_men - std::ssize(army)))
    return;
  army += prices.front().first;
  list_armies(prices, budget - prices.front().second, army, armies, tries);
  army.pop_back();
  list_armies(prices.subspan(1), budget, army, armies, tries);
}

}  // namespace

Shop::Shop(const ShopOptions& options)
    : budget_(options.budget),
      rules_{.pieces = options.pieces, .variant = "maharajah-armies"},
      start_(rules_) {
  if (budget_ < 1 || budget_ > largest_budget)
    throw InputError(fmt::format("budget {}: give one from 1 to {}", budget_, largest_budget));
  std::map<char, int> prices = options.prices;
  prices.insert({{'P', 1}, {'N', 3}, {'B', 3}, {'R', 5}, {'A', 6}, {'C', 8}, {'Q', 9}, {'M', 13}});
  const Variant& variant = variant_of(start_);
  for (Slot slot = 0; slot < king_slot; ++slot) {
    const char letter = variant.pieces.at(slot).letter;
    if (variant.has(slot) && !prices.contains(letter))
      throw OptionError({.option = "piece",
                         .cause = fmt::format("piece {} has no price", letter),
                         .advice = {fmt::format("give one with {{}} {}=N", letter), "price"}});
  }
  for (const auto& [letter, price] : prices) {
    if (!is_upper(letter) || variant.slot_of(letter) == no_slot || letter == 'K')
      throw OptionError({.option = "price",
                         .cause = in_quotes({&letter, 1}) + " has a price, but is no piece for sale",
                         .advice = {"define it with {}", "piece"}});
    if (price < 0 || price > largest_budget)
      throw InputError(fmt::format("the price of {} must be from 0 to {}", letter, largest_budget));
    if (price > 0) prices_.emplace_back(letter, price);
  }
  std::ranges::stable_sort(prices_, std::greater(), &std::pair<char, int>::second);
}

std::vector<std::string> Shop::armies() const {
  std::vector<std::string> all;
  std::string army;
  std::uint64_t tries = 0;
  list_armies(prices_, budget_, army, all, tries);
  return all;
}

std::string Shop::read(std::string_view text) const {
  constexpr int largest_count = 999;
  const auto refuse = [&](std::size_t at, const std::string& cause) {
    throw InputError(fmt::format("army {}, column {}: {}", in_quotes(text), at + 1, cause));
  };
  if (text.size() > largest_count) refuse(largest_count, "it is too long");
  std::map<char, int> counts;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (contains(" \t,+", text[at])) continue;
    const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
    const int count =
        end == at ? 1 : parse_whole_number(text.substr(at, end - at)).value_or(largest_count + 1);
    const std::size_t letter_at = end == at ? at : text.find_first_not_of(" *", end);
    if (count > largest_count || letter_at == std::string_view::npos)
      refuse(at, "a count stands before its letter, as in 6P, and is at most 999");
    at = letter_at;
    const char letter = to_upper(text[at]);
    if (letter != 'K' && std::ranges::count(prices_, letter, &std::pair<char, int>::first) == 0) {
      std::string letters;
      for (const auto& [each, price] : prices_) letters += each;
      refuse(at, fmt::format("{} is not for sale; the letters are {}", character_at(text, at), letters));
    }
    counts[letter] += count;
    if (counts['K'] > 1) refuse(at, "an army has one king");
  }
  std::string army;
  for (const auto& [letter, count] : counts) army.append(letter == 'K' ? 0 : count, letter);
  return in_order(army);
}

int Shop::cost(std::string_view army) const {
  int total = 0;
  for (const auto& [letter, price] : prices_)
    total += price * static_cast<int>(std::ranges::count(army, letter));
  return total;
}

std::string Shop::fault(std::string_view army) const {
  std::vector<std::string> faults;
  if (const int excess = cost(army) - budget_; excess != 0)
    faults.push_back(fmt::format("costs {}, which is {} {} the budget of {}", cost(army), std::abs(excess),
                                 excess > 0 ? "over" : "under", budget_));
  if (std::ssize(army) > most_men)
    faults.push_back(fmt::format("has {} men besides the king, where {} fit", army.size(), most_men));
  return listed(faults);
}

std::string Shop::set_up(std::string_view white, std::string_view black, std::uint64_t seed,
                         const std::vector<std::string>& swaps) const {
  ByColour<std::string> armies;
  for (const Colour colour : both_colours) {
    const std::string_view given = colour == Colour::white ? white : black;
    if (lower_case(trimmed(given)) == "classic") continue;
    armies[colour] = read(given);
    if (const std::string wrong = fault(armies[colour]); !wrong.empty())
      throw InputError(fmt::format("army {} {}", in_quotes(given), wrong));
  }
  return play::placement(start_, armies, seed, swaps);
}

}  // namespace ashta
