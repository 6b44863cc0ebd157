#include "piece/unions.hpp"

#include <fmt/core.h>
#include <gmpxx.h>

#include <algorithm>
#include <bit>

#include "piece/atlas.hpp"
#include "piece/betza.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

constexpr Unions::Parts part(std::size_t place) { return Unions::Parts{1} << place; }

bool has_move(const Behaviour& piece, const Reach& move) {
  return std::ranges::any_of(std::ranges::equal_range(piece.reaches(), move.to, {}, &Reach::to),
                             [&](const Reach& own) { return covers(own, move); });
}

/// Joins two Betza strings, with a space only where they would be misread: cR and R2 must not become cRR2.
std::string side_by_side(const std::string& first, const std::string& second) {
  if (first.empty()) return second;
  std::string spaced = first + " " + second;
  const Rays meant = parse_betza(spaced);
  try {
    return parse_betza(first + second) == meant ? first + second : spaced;
  } catch (const InputError&) {
    return spaced;
  }
}

}  // namespace

Unions::Unions(const std::vector<std::string>& basis, const Board& board) : basis_(basis) {
  if (basis.empty() || basis.size() > largest_basis)
    throw InputError(fmt::format("a basis has from 1 to {} pieces, not {}", largest_basis, basis.size()));
  std::vector<Behaviour> pieces;
  for (const std::string& betza : basis) {
    pieces.emplace_back(parse_betza(betza), board);
    if (pieces.back().reaches().empty())
      throw InputError(
          fmt::format("{} has no move on {}; leave it out of the basis", in_quotes(betza), board.name()));
  }
  for (const Behaviour& piece : pieces) {
    std::set<Parts>& suppliers = suppliers_.emplace_back();
    for (const Reach& move : piece.reaches()) {
      Parts having = 0;
      for (std::size_t other = 0; other < pieces.size(); ++other)
        having |= has_move(pieces[other], move) ? part(other) : 0;
      suppliers.insert(having);
    }
  }
}

Unions::Parts Unions::closed(Parts parts) const {
  Parts all = 0;
  for (std::size_t place = 0; place < basis_.size(); ++place) {
    if (std::ranges::all_of(suppliers_[place], [&](Parts having) { return (having & parts) != 0; }))
      all |= part(place);
  }
  return all;
}

std::set<Unions::Parts> Unions::all(Parts from, std::size_t limit) const {
  std::set<Parts> found;
  for (; from != 0 && found.size() <= limit; from &= from - 1) {
    const Parts added = part(std::countr_zero(from));
    for (const Parts earlier : std::vector(found.begin(), found.end())) found.insert(closed(earlier | added));
    found.insert(closed(added));
  }
  return found;
}

std::string Unions::size_in_words() const {
  constexpr std::size_t most_listed = 1U << 16U;
  // A piece that shares no move with another doubles the count, so only the rest need listing.
  Parts entangled = 0;
  for (const std::set<Parts>& suppliers : suppliers_) {
    for (const Parts having : suppliers) entangled |= std::has_single_bit(having) ? 0 : having;
  }
  const std::size_t found = all(entangled, most_listed).size();
  const auto alone = static_cast<unsigned>(std::popcount(whole_basis() & ~entangled));
  const mpz_class size = (mpz_class(found + 1) << alone) - 1;
  return (found > most_listed ? "at least " : "") + with_commas(size.get_str());
}

std::string Unions::betza(Parts parts) const {
  Parts needed = parts;
  for (std::size_t place = basis_.size(); place-- > 0;) {
    if (closed(needed & ~part(place)) == parts) needed &= ~part(place);
  }
  std::string text;
  for (; needed != 0; needed &= needed - 1) text = side_by_side(text, basis_[std::countr_zero(needed)]);
  const AtlasEntry* known = atlas_entry_of(parse_betza(text));
  return known == nullptr ? text : known->betza;
}

}  // namespace ashta
