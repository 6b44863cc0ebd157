#include "census/family.hpp"

#include <fmt/core.h>
#include <gmpxx.h>

#include <algorithm>

#include "piece/betza.hpp"
#include "piece/orbits.hpp"
#include "support/bytes.hpp"
#include "support/option_error.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

constexpr std::uint64_t most_pieces = 5'000'000;
/// The limit on pieces times placements of three men. It is hours of work on the largest board.
constexpr std::uint64_t most_placements = 10'000'000'000'000;

unsigned choices_of(const Family::Atom& atom) { return atom.riding.empty() ? 2 : 3; }

}  // namespace

Family::Family(const CensusOptions& options)
    : board_(Board::parse(options.board)), sample_(options.sample), seed_(options.seed) {
  if (options.atoms.empty() && sample_ > 0) {
    for (const Orbit& orbit : orbits_on(board_))
      atoms_.push_back(
          {orbit.members, orbit.betza, orbit.rideable ? betza_of_orbit(board_, orbit.leap, true) : ""});
  } else {
    read_atoms(options.atoms.empty() ? usual_atoms : options.atoms);
  }
  set_size();
}

void Family::read_atoms(std::string_view text) {
  for (std::size_t at = 0, length = 0; at < text.size(); at += length) {
    length = text[at] == '(' ? std::min(text.find(')', at), text.size()) + 1 - at : 1;
    if (is_space(text[at]) || text[at] == ',') continue;
    try {
      if (length == 1 && !contains("WFDNAHCLZJG", to_upper(text[at]))) {
        throw InputError(character_at(text, at) +
                         " is not a single leap; use W F D N A H C Z G, or write one out as (4,1)");
      }
      add_atom(length == 1 ? std::string(1, to_upper(text[at])) : text.substr(at, length));
    } catch (const InputError& error) {
      throw InputError(fmt::format("atoms {}, column {}: {}", in_quotes(text), at + 1, error.what()));
    }
  }
  if (atoms_.empty())
    throw InputError(fmt::format("atoms {}: name at least one, as in WFN", in_quotes(text)));
}

void Family::add_atom(std::string_view text) {
  const Board largest(Board::longest_side, Board::longest_side);
  const Orbit orbit = orbit_of(largest, parse_betza(text).front().step);
  if (std::ranges::count(atoms_, orbit.betza, &Atom::leaping) > 0)
    throw InputError(
        fmt::format("{} is listed twice; each atom is tried both leaping and riding", orbit.betza));
  atoms_.push_back({orbit.members, orbit.betza, betza_of_leap(orbit.leap, true)});
  listed_atoms_ += orbit.betza;
}

void Family::set_size() {
  mpz_class population = 1;
  for (const Atom& atom : atoms_) population *= choices_of(atom);
  --population;
  population_ = population.get_str();

  const auto squares = static_cast<std::uint64_t>(board_.squares());
  const std::uint64_t limit = std::min(most_pieces, most_placements / (squares * squares * squares));
  const mpz_class wanted = sample_ > 0 ? mpz_class(sample_) : population;
  if (wanted > limit) {
    throw OptionError({.cause = fmt::format("this {} has {} pieces, and the limit on {} is {}",
                                            sample_ > 0 ? "sample" : "family", with_commas(wanted.get_str()),
                                            board_.name(), with_commas(limit)),
                       .advice = {"draw some with {} 10000", "sample"}});
  }
  size_ = wanted.get_ui();
}

std::uint64_t Family::fingerprint() const {
  return checksum(
      bytes_of(fmt::format("{} {} {} {}", board_.name(), listed_atoms_, sample_, sample_ > 0 ? seed_ : 0)));
}

Uses Family::member(std::size_t number) const {
  Uses uses(atoms_.size(), Use::absent);
  if (sample_ == 0) {
    for (std::size_t digits = number + 1, place = 0; digits > 0; digits /= 3)
      uses[place++] = static_cast<Use>(digits % 3);
    return uses;
  }
  Random random(seed_, number);
  while (std::ranges::count(uses, Use::absent) == std::ssize(uses)) {
    std::ranges::transform(atoms_, uses.begin(), [&](const Atom& atom) {
      return static_cast<Use>(random.below(choices_of(atom)));
    });
  }
  return uses;
}

std::string Family::betza(const Uses& uses) const {
  std::string text;
  for (std::size_t place = 0; place < atoms_.size(); ++place) {
    if (uses[place] != Use::absent)
      text += uses[place] == Use::rides ? atoms_[place].riding : atoms_[place].leaping;
  }
  return text.starts_with("RB") ? "Q" + text.substr(2) : text;
}

Rays Family::rays(const Uses& uses) const {
  Rays rays;
  for (std::size_t place = 0; place < atoms_.size(); ++place) {
    if (uses[place] == Use::absent) continue;
    for (const Offset step : atoms_[place].steps)
      rays.push_back({.step = step, .range = uses[place] == Use::rides ? Ray::unlimited : 1});
  }
  return rays;
}

}  // namespace ashta
