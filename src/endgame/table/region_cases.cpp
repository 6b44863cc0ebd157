#include "endgame/table/region_cases.hpp"

#include <map>
#include <numeric>

namespace ashta {

std::vector<std::vector<Square>> regions_of(const TableRules& rules, Man man) {
  const PieceType& piece = rules.piece(man.letter);
  if (piece.is_pawn || piece.promotes(man.colour)) return {};
  const std::vector<Square> squares = listed_squares(rules.habits(man).region, rules.board());
  std::vector<Square> parents(rules.board().squares());
  std::iota(parents.begin(), parents.end(), 0);
  const auto root_of = [&](Square square) {
    while (parents[square] != square) square = parents[square] = parents[parents[square]];
    return square;
  };
  for (const Square from : squares) {
    for (const Reach& reach : piece.behaviour.reaches()) {
      const std::optional<Square> to = target_of(reach, man.colour, rules.board(), from);
      if (!to || !rules.habits(man).region[*to] ||
          !piece.may_go(rules.variant(), man.colour, from, *to, reach.initial_only, reach.scope))
        continue;
      const auto [first, second] = std::minmax({root_of(from), root_of(*to)});
      parents[second] = first;
    }
  }
  std::map<Square, std::vector<Square>> by_root;
  for (const Square square : squares) by_root[root_of(square)].push_back(square);
  std::vector<std::vector<Square>> regions;
  for (auto& entry : by_root) regions.push_back(std::move(entry.second));
  return regions;
}

RegionCases::RegionCases(const TableRules& rules, const Layout& layout) : terms_(layout.men.size()) {
  int choices = 1;
  for (const ManId man : layout.men.ids()) {
    const std::vector<std::vector<Square>> regions = regions_of(rules, layout.men[man]);
    if (regions.size() < 2) continue;
    if (choices * std::ssize(regions) > most_choices) {
      terms_.assign(layout.men.size(), {});
      return;
    }
    terms_[man].resize(layout.board.squares());
    for (int nth = 0; nth < std::ssize(regions); ++nth) {
      for (const Square square : regions[nth]) terms_[man][square] = nth * choices;
    }
    choices *= static_cast<int>(regions.size());
    bound_.push_back({man, regions});
  }
  for (int choice = 0; choice < choices && !bound_.empty(); ++choice) {
    const int least = least_image(layout, choice);
    cases_.push_back(least < choice ? cases_[least] : count());
    if (least == choice) examples_.push_back(choice);
  }
}

std::vector<RegionCases::Binding> RegionCases::bindings_of(int choice) const {
  std::vector<Binding> bindings;
  for (const auto& [man, regions] : bound_) {
    bindings.push_back({man, regions[choice % regions.size()]});
    choice /= static_cast<int>(regions.size());
  }
  return bindings;
}

int RegionCases::least_image(const Layout& layout, int choice) const {
  const std::vector<Binding> bindings = bindings_of(choice);
  int least = choice;
  for (const Symmetry symmetry : layout.symmetries) {
    // The later a man, the larger his terms, so of like men the last gets the first region.
    std::map<Man, std::vector<Square>> squares;
    for (const auto& [man, region] : bindings)
      squares[layout.men[man]].push_back(symmetry(layout.board, region.front()));
    int image = 0;
    for (const Binding& binding : bindings) {
      std::vector<Square>& left = squares[layout.men[binding.man]];
      const auto last =
          std::ranges::max_element(left, {}, [&](Square square) { return term(binding.man, square); });
      image += term(binding.man, *last);
      left.erase(last);
    }
    least = std::min(least, image);
  }
  return least;
}

}  // namespace ashta
