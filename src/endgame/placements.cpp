#include "endgame/placements.hpp"

#include <fmt/core.h>

#include <bit>

#include "endgame/ending_solver.hpp"
#include "endgame/reference/legality.hpp"
#include "support/random.hpp"

namespace ashta {

Placements::Placements(const TableRules& rules, const Material& men, std::optional<std::uint64_t> seed)
    : rules_(rules), men_(men.begin(), men.end()), terms_(men.terms) {
  constexpr int rounds = 4;
  check_solvable(rules, men);
  if (rules.goal().is_over(men))
    throw InputError(fmt::format("with {} the game is already over, so it has no table", material_name(men)));
  std::ranges::stable_partition(men_, [](Man man) { return man.colour == Colour::white; });
  for (const Man man : men_) {
    squares_.push_back(listed_squares(rules.habits(man).region, rules.board()));
    if (__builtin_mul_overflow(count_, squares_.back().size(), &count_) || count_ > std::uint64_t{1} << 62U)
      throw InputError(fmt::format("{} has too many placements to number", material_name(men)));
  }
  for (int round = 0; seed && round < rounds; ++round) keys_.push_back(Random(*seed, round).next());
}

// Each step can be undone, so no two numbers meet. One that lands past the count is shuffled again.
std::uint64_t Placements::shuffled(std::uint64_t number) const {
  const auto bits = static_cast<unsigned>(std::bit_width(count_));
  const std::uint64_t mask = std::bit_floor(count_) | (std::bit_floor(count_) - 1);
  for (bool is_first = true; is_first || number >= count_; is_first = false) {
    for (const std::uint64_t key : keys_) {
      number = ((number * (key | 1U)) + (key >> 17U)) & mask;
      number ^= number >> ((bits + 1) / 2);
    }
  }
  return number;
}

std::optional<Position> Placements::at(std::uint64_t number) const {
  assert(number < count_);
  number = shuffled(number);
  Position position{.men = std::vector<PlacedMan>(men_.size()), .terms = terms_};
  for (std::size_t nth = men_.size(); nth-- > 0; number /= squares_[nth].size()) {
    const PlacedMan placed{men_[nth], squares_[nth][number % squares_[nth].size()]};
    const auto clashes = [&](PlacedMan later) {
      return later.square == placed.square || (later.man == placed.man && later.square < placed.square);
    };
    if (std::ranges::any_of(std::span(position.men).subspan(nth + 1), clashes)) return std::nullopt;
    position.men[nth] = placed;
  }
  position.to_move = both_colours.at(number);
  return fault_of(rules_, position).empty() ? std::optional(std::move(position)) : std::nullopt;
}

}  // namespace ashta
