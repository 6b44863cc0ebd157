#include "piece/betza.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <string>
#include <utility>

#include "ashta/errors.hpp"
#include "piece/directions.hpp"
#include "piece/legs.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

struct Atom {
  char letter;
  Offset leap;
  /// K and Q add the diagonal step to the straight one.
  bool compound = false;
  bool rides = false;
};

constexpr std::array<Atom, 15> atoms{{{'W', {1, 0}},
                                      {'F', {1, 1}},
                                      {'D', {2, 0}},
                                      {'N', {2, 1}},
                                      {'A', {2, 2}},
                                      {'H', {3, 0}},
                                      {'C', {3, 1}},
                                      {'L', {3, 1}},
                                      {'Z', {3, 2}},
                                      {'J', {3, 2}},
                                      {'G', {3, 3}},
                                      {'K', {1, 0}, true},
                                      {'R', {1, 0}, false, true},
                                      {'B', {1, 1}, false, true},
                                      {'Q', {1, 0}, true, true}}};

/// XBetza's other modifiers, with what each stands for.
constexpr std::array<std::pair<char, std::string_view>, 8> refused_modifiers{
    {{'d', "capturing one's own men"},
     {'j', "skipping a square"},
     {'k', "capturing only a king"},
     {'o', "wrapping round the board"},
     {'t', "sparing a king"},
     {'u', "unloading a man"},
     {'w', "a move that depends on another man"},
     {'x', "lending a move to another man"}}};

/// Those of one leg.
struct Modifiers : Leg {
  struct Direction {
    std::size_t start;
    std::string_view letters;
  };

  std::size_t start = 0;
  /// Only the first leg has these; a later one has turns.
  std::vector<Direction> directions;

  [[nodiscard]] bool curves() const { return has('q') || has('z'); }
};

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) {}

  Rays parse() {
    if (text_.size() > longest_betza) fail(longest_betza, fmt::format("over {} characters", longest_betza));
    if (trimmed(text_) == no_moves) return {};
    skip_spaces();
    if (at_end()) fail(0, "no moves given; write atoms such as WF or BN");
    for (; !at_end(); skip_spaces()) parse_group();
    std::ranges::sort(rays_);
    rays_.erase(std::ranges::unique(rays_).begin(), rays_.end());
    return rays_;
  }

  /// After `parse`.
  [[nodiscard]] const std::vector<BetzaGroup>& groups() const { return groups_; }

 private:
  [[noreturn]] void fail(std::size_t at, std::string_view cause) const {
    throw InputError(fmt::format("Betza {}, column {}: {}", in_quotes(text_), at + 1, cause));
  }

  [[nodiscard]] bool at_end() const { return at_ >= text_.size(); }
  [[nodiscard]] char peek() const { return at_end() ? '\0' : text_[at_]; }

  void skip_spaces() {
    while (is_space(peek())) ++at_;
  }

  void parse_group() {
    std::vector<Modifiers> legs{parse_modifiers(true)};
    while (peek() == 'a') {
      ++at_;
      legs.push_back(parse_modifiers(false));
    }
    check_legs(legs);
    const Modifiers& first = legs.front();
    const bool is_straight = legs.size() == 1 && !first.curves();
    const std::size_t atom_start = at_;
    const Atom atom = parse_atom();
    const bool rides = atom.rides || first.has('q') || (legs.size() == 1 && first.hops());
    const int range = parse_range(text_.substr(atom_start, at_ - atom_start), rides);
    if (is_straight) {
      add_rays(first, atom.leap, atom.compound, range);
      if (atom.compound) add_rays(first, {1, 1}, true, range);
    } else {
      add_bent_rays(legs, atom, range);
    }
    groups_.push_back({.text = text_.substr(first.start, at_ - first.start),
                       .modes = first.modes,
                       .directions = {},
                       .atom = text_.substr(atom_start, at_ - atom_start),
                       .is_straight = is_straight});
    for (const auto& direction : first.directions) groups_.back().directions.push_back(direction.letters);
  }

  Modifiers parse_modifiers(bool is_first_leg) {
    Modifiers modifiers;
    modifiers.start = at_;
    while (is_lower(peek()) && peek() != 'a') {
      const std::size_t start = at_++;
      const char letter = text_[start];
      if (is_first_leg && is_direction_letter(letter)) {
        if (directions_pair(letter, peek())) ++at_;
        modifiers.directions.push_back({start, text_.substr(start, at_ - start)});
      } else if (!is_first_leg && is_turn_letter(letter)) {
        if (letter == 'h') fail(start, "'h' widens the turn before it, as in afhK");
        if (turns_pair(letter, peek())) ++at_;
        modifiers.turns.push_back(text_.substr(start, at_ - start));
      } else if (contains("mcienpgyqz", letter)) {
        modifiers.modes += letter;
      } else {
        refuse_modifier(start);
      }
    }
    return modifiers;
  }

  [[noreturn]] void refuse_modifier(std::size_t at) const {
    const auto known =
        std::ranges::find(refused_modifiers, text_[at], &std::pair<char, std::string_view>::first);
    assert(known != refused_modifiers.end());
    fail(at, fmt::format("the modifier '{}' ({}) is not supported; modifiers are m c i e n p g a y q z and "
                         "f b l r v s h, and atoms are capitals",
                         known->first, known->second));
  }

  void check_leg(const Modifiers& leg, bool is_last, bool is_initial) const {
    const auto forbid = [&](char mode, std::string_view cause) {
      if (leg.has(mode)) fail(text_.find(mode, leg.start), cause);
    };
    if (is_last && leg.has('n') && leg.hops())
      fail(leg.start, "a move cannot be both lame ('n') and a hop ('p' or 'g'); drop one");
    if (is_initial && leg.has('c') && (!leg.has('m') || !is_last))
      fail(leg.start, "an initial move ('i') never captures, so 'c' leaves it nothing; drop one");
    if (is_last) forbid('y', "'y' changes the leg after it, so it needs an 'a', as in yafsF");
    if (!is_last) forbid('e', "only the last leg can capture en passant ('e')");
    if (leg.has('q')) forbid('z', "a move cannot be both circular ('q') and crooked ('z'); drop one");
    for (const char curve : is_last ? "" : std::string_view("qz"))
      forbid(curve, "a circular ('q') or crooked ('z') move has only one leg");
  }

  void check_legs(const std::vector<Modifiers>& legs) const {
    const bool is_initial = std::ranges::any_of(legs, [](const Leg& leg) { return leg.has('i'); });
    bool meets_a_man = false;
    for (const Modifiers& leg : legs) {
      const bool is_last = &leg == &legs.back();
      check_leg(leg, is_last, is_initial);
      if (is_last ? !leg.hops() : !leg.has('c') && (!leg.hops() || leg.has('m'))) continue;
      if (std::exchange(meets_a_man, true))
        fail(leg.start, "a move may hop or capture only one man before the square on which it ends");
    }
  }

  void add_bent_rays(const std::vector<Modifiers>& legs, const Atom& atom, int range) {
    const Modifiers& first = legs.front();
    if (first.has('z') && (range == 1 || (atom.leap.y != 0 && atom.leap.y != atom.leap.x)))
      fail(text_.find('z', first.start),
           "a crooked move ('z') needs a straight or diagonal rider, as in zB; write any other leg by leg");
    BentMove move{.atom = atom.leap,
                  .is_compound = atom.compound,
                  .range = range,
                  .first_steps = steps_of(first, atom.leap, atom.compound),
                  .legs = {legs.begin(), legs.end()},
                  .initial_only = std::ranges::any_of(legs, [](const Leg& leg) { return leg.has('i'); })};
    if (atom.compound) std::ranges::copy(steps_of(first, {1, 1}, true), std::back_inserter(move.first_steps));
    std::ranges::sort(move.first_steps);
    move.first_steps.erase(std::ranges::unique(move.first_steps).begin(), move.first_steps.end());
    const std::optional<Rays> rays = trace(move, most_bent_paths - bent_paths_);
    if (!rays)
      fail(first.start, fmt::format("the piece has over {} bent paths; give it fewer legs, turns or a range",
                                    with_commas(most_bent_paths)));
    if (rays->empty()) fail(first.start, "no board has a position in which this move can be made");
    bent_paths_ += rays->size();
    rays_.insert(rays_.end(), rays->begin(), rays->end());
  }

  Atom parse_atom() {
    if (peek() == '(') return parse_written_leap();
    if (at_end() || is_space(peek()))
      fail(at_, "a modifier needs an atom after it; atoms are capitals, as in fW");
    if (is_digit(peek())) fail(at_, "a range needs an atom before it, as in R4");
    if (peek() == 'O')
      fail(at_, "castling ('O') is a rule of the variant; drop it, and set castlingRookPieces");
    if (peek() == '[')
      fail(at_, "legs in square brackets are not supported; join them with 'a', as in FyafsF for [F?R]");
    const auto atom = std::ranges::find(atoms, peek(), &Atom::letter);
    if (atom == atoms.end()) {
      fail(at_, fmt::format(
                    "unknown atom {}; expected one of W F D N A H C L Z J G K R B Q, or a leap such as (4,1)",
                    character_at(text_, at_)));
    }
    ++at_;
    return *atom;
  }

  Atom parse_written_leap() {
    const std::size_t start = at_++;
    if (is_lower(peek()))
      fail(start, "repeated modifiers in brackets are not supported; write out each number of legs");
    const auto side_before = [&](char closer) {
      skip_spaces();
      const auto side = parse_whole_number(take_digits());
      skip_spaces();
      if (!side || peek() != closer) fail(at_, "a leap is two whole numbers in brackets, such as (4,1)");
      ++at_;
      return *side;
    };
    const int first = side_before(',');
    const int second = side_before(')');
    const Offset leap{std::max(first, second), std::min(first, second)};
    if (leap.x == 0 || leap.x >= Board::longest_side) {
      fail(start, fmt::format("a leap's long side must be from 1 to {}", Board::longest_side - 1));
    }
    return {.letter = '(', .leap = leap};
  }

  std::string_view take_digits() {
    const std::size_t start = at_;
    while (is_digit(peek())) ++at_;
    return text_.substr(start, at_ - start);
  }

  int parse_range(std::string_view atom, bool rides) {
    if (text_.substr(at_).starts_with(atom)) {
      at_ += atom.size();
      rides = true;
    }
    const std::string_view digits = take_digits();
    if (digits.empty()) return rides ? Ray::unlimited : 1;
    const int range = parse_whole_number(digits).value_or(Ray::unlimited);
    return range == 0 ? Ray::unlimited : std::min(range, Ray::unlimited);
  }

  [[nodiscard]] std::vector<Offset> steps_of(const Modifiers& modifiers, Offset leap, bool compound) const {
    if (modifiers.directions.empty()) return select_steps(leap, {}, compound);
    std::vector<Offset> steps;
    for (const auto& [start, letters] : modifiers.directions) {
      const std::vector<Offset> selected = select_steps(leap, letters, compound);
      if (selected.empty()) {
        fail(start,
             fmt::format("direction '{}' selects no move of this atom; a pair starts with f, b, l or r, "
                         "as in fs, rv or fh",
                         letters));
      }
      steps.insert(steps.end(), selected.begin(), selected.end());
    }
    return steps;
  }

  void add_rays(const Modifiers& modifiers, Offset leap, bool compound, int range) {
    std::vector<Hop> hops;
    if (modifiers.has('p')) hops.push_back(Hop::cannon);
    if (modifiers.has('g')) hops.push_back(Hop::grasshopper);
    if (hops.empty()) hops.push_back(Hop::none);
    const bool captures = (modifiers.has('c') || !modifiers.has('m')) && !modifiers.has('i');
    for (const Offset step : steps_of(modifiers, leap, compound)) {
      for (const Hop hop : hops) {
        rays_.push_back({.step = step,
                         .range = range,
                         .moves = modifiers.has('m') || !modifiers.has('c'),
                         .captures = captures,
                         .lame = modifiers.has('n') && leap.x > 1,
                         .hop = hop,
                         .initial_only = modifiers.has('i'),
                         .en_passant = modifiers.has('e')});
      }
    }
  }

  std::string_view text_;
  std::size_t at_ = 0;
  Rays rays_;
  std::size_t bent_paths_ = 0;
  std::vector<BetzaGroup> groups_;
};

}  // namespace

Rays parse_betza(std::string_view betza) { return Parser(betza).parse(); }

std::vector<BetzaGroup> betza_groups(std::string_view betza) {
  Parser parser(betza);
  parser.parse();
  return parser.groups();
}

std::string betza_of_leap(Offset leap, bool rides) {
  const auto atom = std::ranges::find_if(
      atoms, [&](const Atom& each) { return each.leap == leap && !each.compound && each.rides == rides; });
  if (atom != atoms.end()) return {atom->letter};
  return rides ? betza_of_leap(leap, false) + betza_of_leap(leap, false)
               : fmt::format("({},{})", leap.x, leap.y);
}

}  // namespace ashta
