#include "ashta/lattice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "census/piece_card.hpp"
#include "piece/atlas.hpp"
#include "piece/unions.hpp"
#include "support/random.hpp"
#include "support/text.hpp"
#include "variant/resolve.hpp"

namespace ashta {
namespace {

using Parts = Unions::Parts;

std::set<Parts> members_of(const Unions& unions, const LatticeOptions& options) {
  if (options.sample > largest_lattice)
    throw InputError(
        fmt::format("a sample of a lattice has at most {} pieces", with_commas(largest_lattice)));
  std::set<Parts> members;
  Random random(options.seed, 0);
  for (std::uint64_t drawn = 0; drawn < options.sample;) {
    const Parts parts = random.next() & unions.whole_basis();
    if (parts == 0) continue;
    members.insert(unions.closed(parts));
    ++drawn;
  }
  if (options.sample == 0) members = unions.all(unions.whole_basis(), largest_lattice);
  if (members.size() <= largest_lattice) return members;
  throw OptionError({.cause = fmt::format("this basis makes {} pieces, and the limit is {}",
                                          unions.size_in_words(), with_commas(largest_lattice)),
                     .advice = {"draw some with {} 100", "sample"}});
}

/// The members directly below member `place` in the lattice: its subsets with no other member in between.
/// `members` must be sorted with the smaller sets first.
std::vector<int> covered_by(const std::vector<Parts>& members, int place) {
  const auto is_within = [&](int inner, int outer) { return (members[inner] & ~members[outer]) == 0; };
  std::vector<int> covered;
  for (int lower = place - 1; lower >= 0; --lower) {
    if (is_within(lower, place) &&
        std::ranges::none_of(covered, [&](int between) { return is_within(lower, between); }))
      covered.push_back(lower);
  }
  std::ranges::reverse(covered);
  return covered;
}

GameShare share_of(const std::string& game, const std::vector<LatticePiece>& pieces) {
  GameShare share{.game = game};
  for (int place = 0; place < std::ssize(pieces); ++place) {
    const std::optional<AtlasEntry>& known = pieces[place].card.known_as;
    (known && std::ranges::count(known->games, game) > 0 ? share.has : share.lacks).push_back(place);
  }
  return share;
}

}  // namespace

Lattice lattice_of(const LatticeOptions& options, const Variant& variant, const JobOptions& job) {
  Lattice result{.sampled = options.sample > 0};
  for (const std::string& piece : options.basis) result.basis.push_back(betza_for(piece));
  const Unions unions(result.basis, variant.board());
  const std::set<Parts> found = members_of(unions, options);
  std::vector<Parts> members(found.begin(), found.end());
  std::ranges::stable_sort(members, {}, [](Parts parts) { return std::popcount(parts); });

  std::vector<std::string> betzas(members.size());
  std::ranges::transform(members, betzas.begin(), [&](Parts parts) { return unions.betza(parts); });
  for (PieceCard& card : piece_cards(betzas, variant, job)) {
    const auto place = static_cast<int>(result.pieces.size());
    LatticePiece piece{.card = std::move(card), .covers = covered_by(members, place)};
    for (Parts left = members[place]; left != 0; left &= left - 1)
      piece.contains.push_back(std::countr_zero(left));
    result.pieces.push_back(std::move(piece));
  }
  for (const std::string& game : atlas_games()) {
    if (game != "fairy") result.games.push_back(share_of(game, result.pieces));
  }
  return result;
}

Lattice lattice(const LatticeOptions& options, const RuleOptions& rules, const JobOptions& job) {
  return lattice_of(options, resolve(rules), job);
}

}  // namespace ashta
