#include "endgame/index/material.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ashta/errors.hpp"

#include "endgame/reference/moves.hpp"
#include "support/decoding.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

struct Gap {
  std::size_t start;
  std::size_t end;
};

/// Where White's men end and Black's begin.
Gap find_gap(const TableRules& rules, std::string_view text) {
  constexpr auto none = std::string_view::npos;
  for (const std::string_view dash : {"-", "–", "—"}) {
    if (const std::size_t at = text.find(dash); at != none) return {at, at + dash.size()};
  }
  const char king = rules.goal().king() == 0 ? royal_letter : rules.goal().king();
  const std::string kings{king, to_lower(king)};
  const std::size_t first_king = text.find_first_of(kings);
  const std::size_t second_king =
      first_king == none || rules.goal().king() == 0 ? none : text.find_first_of(kings, first_king + 1);
  // If V is a piece too, only a small v next to Black's king parts the sides.
  const std::size_t versus = rules.defines('V') ? text.rfind('v', second_king) : text.find_first_of("vV");
  if (versus == none) return {std::min(second_king, text.size()), std::min(second_king, text.size())};
  std::size_t end = versus + 1;
  if (end < text.size() && (text[end] == 's' || (text[end] == 'S' && !rules.defines('S')))) ++end;
  if (end < text.size() && text[end] == '.') ++end;
  return {versus, end};
}

/// What is wrong with a side's kings, or an empty string.
std::string king_fault(const TableRules& rules, const Material& men, Colour colour) {
  const Goal& goal = rules.goal();
  const auto kings = std::ranges::count(men, Man{goal.king(), colour});
  if (kings == 1 || (kings == 0 && !goal.needs_king(colour))) return {};
  return fmt::format("{} has {}; each side needs one {}{}", colour_name(colour),
                     kings == 0 ? "no king" : fmt::format("{} kings", kings), goal.king(),
                     goal.king() == royal_letter ? ", as in KRBvKR" : "");
}

/// En passant makes a move worth less than the position that it reaches, which only a pawn's move can be.
std::string en_passant_obstacle(const TableRules& rules, const Material& men) {
  Material all;
  for (const Colour colour : both_colours) {
    Material own;
    std::ranges::copy_if(men, std::back_inserter(own), [&](Man man) { return man.colour == colour; });
    for (const char letter : letters_in_play(rules, own)) all.push_back({letter, colour});
  }
  for (const Man man : all) {
    if (rules.is_pawn(man) || !allows_en_passant(rules, all, man)) continue;
    return fmt::format(
        "piece {}: {} can be taken en passant after an initial move ('i'), which endgames "
        "allow only for a man who moves only forward and never hops",
        man.letter, in_quotes(rules.piece(man.letter).betza));
  }
  return {};
}

std::string obstacle_among(const TableRules& rules, const Material& men) {
  for (const char letter : letters_in_play(rules, men)) {
    if (const std::string& obstacle = rules.piece(letter).obstacle; !obstacle.empty()) return obstacle;
  }
  return en_passant_obstacle(rules, men);
}

void check_royals(const TableRules& rules, const Material& men) {
  for (const Man man : men) {
    const auto is_fellow = [&](Man other) {
      return other.colour == man.colour && rules.goal().can_be_royal(other);
    };
    if (rules.variant().extinction.duple_check && std::ranges::count_if(men, is_fellow) > 1)
      throw InputError(
          fmt::format("{} has two royal men, and a table cannot express their duple check (dupleCheck)",
                      colour_name(man.colour)));
    if (rules.variant().blasts && rules.goal().can_be_royal(man) && std::ranges::count(men, man) > 1)
      throw InputError(
          fmt::format("{} has more than one {}, and a table with explosions allows one royal man a side",
                      colour_name(man.colour), man.letter));
  }
}

/// Royal men come first, then pieces, then pawns.
int class_of(const TableRules& rules, Man man) {
  if (rules.goal().can_be_royal(man)) return 0;
  return rules.is_pawn(man) ? 2 : 1;
}

bool stands_before(const TableRules& rules, Man a, Man b) {
  return std::tuple(class_of(rules, a), a.colour, rules.piece(b.letter).order, a.letter) <
         std::tuple(class_of(rules, b), b.colour, rules.piece(a.letter).order, b.letter);
}

/// Which side is stored as White. Total mobility decides. The rest breaks every tie between two sides that
/// differ, so that a material and its colour swap always share a table.
auto strength(const TableRules& rules, const Material& men, Colour colour) {
  int mobility = 0;
  std::vector<std::pair<int, int>> kinds;
  std::string letters;
  for (const Man man : men) {
    if (man.colour != colour) continue;
    kinds.emplace_back(class_of(rules, man), rules.piece(man.letter).order);
    mobility += rules.piece(man.letter).behaviour.mobility();
    letters += man.letter;
  }
  std::ranges::sort(kinds);
  std::ranges::sort(letters);
  return std::tuple(mobility, kinds, letters, men.terms.checks_left[colour],
                    men.terms.has_standard_army[colour]);
}

bool is_same_for_both_colours(const TableRules& rules, const Material& men) {
  constexpr Symmetry half_turn{.mirrors_files = true, .mirrors_ranks = true};
  const Board& board = rules.board();
  const Goal& goal = rules.goal();
  const FlagRules& flag = rules.variant().flag;
  const auto is_same = [&](char letter) {
    const ByColour<Habits>& habits = rules.piece(letter).habits;
    return habits.white.image(half_turn, board) == habits.black;
  };
  const bool has_same_flag =
      !goal.has_flag() || (!flag.allows_reply && flag.piece.white == flag.piece.black &&
                           image_of(squares_of(flag.region.white, board), half_turn, board) ==
                               squares_of(flag.region.black, board));
  const ByColour<bool> passes = rules.variant().pass.always;
  return has_same_flag && passes.white == passes.black &&
         goal.needs_king(Colour::white) == goal.needs_king(Colour::black) &&
         image_of(rules.holes(), half_turn, board) == rules.holes() &&
         std::ranges::all_of(letters_in_play(rules, men), is_same);
}

/// Terms that can make no difference are the same for all, so that they share a table.
Terms telling_terms(const TableRules& rules, const Material& men) {
  Terms terms = men.terms;
  for (const Colour colour : both_colours) {
    const auto none_of_its_men = [&](auto holds) {
      return std::ranges::none_of(men, [&](Man man) { return man.colour == colour && holds(man); });
    };
    if (none_of_its_men([&](Man man) { return rules.piece(man.letter).promotes(colour); }))
      terms.has_standard_army[colour] = false;
    // An orthodox king cannot attack his like without being attacked himself.
    const auto can_check = [&](Man man) {
      return man.letter != rules.goal().king() || !rules.piece(man.letter).is_orthodox;
    };
    if (terms.checks_left[colour] > 1 && none_of_its_men(can_check)) terms.checks_left[colour] = 1;
  }
  return terms;
}

}  // namespace

Material parse_material(const TableRules& rules, std::string_view text) {
  const auto refuse = [&](const std::string& cause, const Advice& advice = {}) {
    throw OptionError(Fault{.cause = cause, .advice = advice}.within("material " + in_quotes(text)));
  };
  check_solvable(rules, {});
  const auto is_ending = [&](std::string_view word) {
    return std::ranges::count(lower_case(word), 'k') == 2 &&
           (rules.goal().king() != 0 || contains(word, 'v'));
  };
  if (const auto endings = std::ranges::count_if(words_of(text, " ,;\t\r\n"), is_ending); endings > 1)
    refuse(fmt::format("it names {} endings; give one at a time", endings));
  const Gap gap = find_gap(rules, text);
  Material men;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((at >= gap.start && at < gap.end) || is_space(text[at]) || text[at] == '+') continue;
    if (!is_letter(text[at]))
      refuse(character_at(text, at) + " is not a piece's letter; write it like KRBvKR");
    const Slot slot = rules.variant().slot_of(text[at]);
    if (slot == no_slot) {
      const Fault fault = rules.explain_undefined(to_upper(text[at]));
      refuse(fault.cause, fault.advice);
    }
    men.push_back({rules.variant().pieces.at(slot).letter, at < gap.start ? Colour::white : Colour::black});
  }
  for (const Colour colour : both_colours) {
    if (const std::string fault = king_fault(rules, men, colour); !fault.empty()) refuse(fault);
    if (std::ranges::count(men, colour, &Man::colour) == 0)
      refuse(fmt::format("{} has no men; write v between the sides, as in RvN", colour_name(colour)));
  }
  std::ranges::stable_partition(men, [&](Man man) { return rules.goal().can_be_royal(man); });
  men.terms = rules.first_terms();
  return men;
}

void check_men(const TableRules& rules, const Material& men) {
  for (const Man man : men) {
    if (!is_upper(man.letter)) throw InputError(in_quotes(decoded({&man.letter, 1})) + " is not a piece");
    if (!rules.defines(man.letter)) throw InputError(rules.explain_undefined(man.letter).cause);
  }
  for (const Colour colour : both_colours) {
    if (const std::string fault = king_fault(rules, men, colour); !fault.empty()) throw InputError(fault);
  }
}

void check_solvable(const TableRules& rules, const Material& men) {
  if (men.size() > most_men) {
    throw InputError(fmt::format("{} men are too many: an ending has at most {}", men.size(), most_men));
  }
  if (!rules.obstacle().empty()) in_option("variant", [&] { throw InputError(rules.obstacle()); });
  if (rules.goal().is_over(men)) return;
  if (const std::string obstacle = obstacle_among(rules, men); !obstacle.empty()) throw InputError(obstacle);
  for (const Man man : men) {
    if (!rules.is_pawn(man) && rules.habits(man).region.none())
      throw InputError(
          fmt::format("{}'s {} has no square on this board", colour_name(man.colour), man.letter));
  }
  check_royals(rules, men);
}

std::string first_obstacle(const TableRules& rules) {
  if (!rules.obstacle().empty()) return rules.obstacle();
  Material all;
  for (const auto& [letter, piece] : rules.pieces()) {
    for (const Colour colour : both_colours) all.push_back({letter, colour});
  }
  return obstacle_among(rules, all);
}

std::string material_name(const Material& men) {
  ByColour<std::string> sides;
  for (const Man man : men) sides[man.colour] += man.letter;
  return sides.white + "v" + sides.black;
}

Material material_of(const TableRules& rules, const Position& position) {
  Material men(position.men.size());
  std::ranges::transform(position.men, men.begin(), &PlacedMan::man);
  men.terms = filed_terms(rules, position);
  return men;
}

Terms filed_terms(const TableRules& rules, const Position& position) {
  Terms terms = position.terms;
  if (rules.goal().counts_checks() && in_check(rules, position, position.to_move))
    ++terms.checks_left[opponent(position.to_move)];
  return terms;
}

Position position_of(const TableRules& rules, const Material& men, const ManSquares& squares,
                     Colour to_move) {
  Position position{.to_move = to_move, .terms = men.terms};
  for (const ManId man : men.ids()) position.men.push_back({men[man], squares[man]});
  if (rules.goal().counts_checks() && in_check(rules, position, to_move))
    --position.terms.checks_left[opponent(to_move)];
  return position;
}

std::string promotions_of(const TableRules& rules, const Material& men, Man man) {
  std::string letters;
  if (!rules.piece(man.letter).promotes(man.colour)) return letters;
  if (rules.piece(man.letter).promotes_in_a_turn) return rules.open_crowns(man, men, men.terms);
  const Habits& habits = rules.habits(man);
  for (const Square square : listed_squares(habits.crowning | habits.zone, rules.board())) {
    for (const char letter : rules.arrival(man, square, square, true, men, men.terms).becomes) {
      if (!contains(letters, letter)) letters += letter;
    }
  }
  return letters;
}

std::string letters_in_play(const TableRules& rules, const Material& men) {
  std::vector<Man> found(men.begin(), men.end());
  std::string letters;
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Man man = found[next];
    if (!contains(letters, man.letter)) letters += man.letter;
    for (const char letter : rules.piece(man.letter).promotions(man.colour)) {
      if (std::ranges::count(found, Man{letter, man.colour}) == 0) found.push_back({letter, man.colour});
    }
  }
  return letters;
}

bool allows_en_passant(const TableRules& rules, const Material& men, Man stepper) {
  return rules.habits(stepper).initial.any() && std::ranges::any_of(men, [&](Man taker) {
           return taker.colour != stepper.colour && rules.habits(taker).en_passant.any();
         });
}

bool is_orthodox(const TableRules& rules, const Material& men) {
  return rules.is_orthodox() && std::ranges::count(men, royal_letter, &Man::letter) == 2 &&
         std::ranges::all_of(letters_in_play(rules, men),
                             [&](char letter) { return rules.piece(letter).is_orthodox; });
}

IdVector<ManId, ManId> counterparts(const TableRules& rules, const Material& men) {
  Material swapped = men;
  for (Man& man : swapped) man.colour = opponent(man.colour);
  std::swap(swapped.terms.checks_left.white, swapped.terms.checks_left.black);
  std::swap(swapped.terms.has_standard_army.white, swapped.terms.has_standard_army.black);
  const Canonical again = canonical(rules, swapped);
  const bool is_mirrored =
      again.men == men && !again.flipped && (is_orthodox(rules, men) || is_same_for_both_colours(rules, men));
  return is_mirrored ? again.origin : IdVector<ManId, ManId>();
}

Canonical canonical(const TableRules& rules, const Material& men) {
  const bool shares_letters = is_orthodox(rules, men);
  Material renamed = men;
  renamed.terms = telling_terms(rules, men);
  for (Man& man : renamed) man.letter = shares_letters ? rules.piece(man.letter).shared_letter : man.letter;
  Canonical result{.flipped =
                       !rules.metric().is_helpmate() &&
                       strength(rules, renamed, Colour::white) < strength(rules, renamed, Colour::black) &&
                       (shares_letters || is_same_for_both_colours(rules, men))};
  for (Man& man : renamed) man.colour = result.side(man.colour);
  for (const Colour colour : both_colours) {
    result.men.terms.checks_left[result.side(colour)] = renamed.terms.checks_left[colour];
    result.men.terms.has_standard_army[result.side(colour)] = renamed.terms.has_standard_army[colour];
  }
  for (const ManId man : men.ids()) result.origin.push_back(man);
  std::ranges::stable_sort(result.origin,
                           [&](ManId a, ManId b) { return stands_before(rules, renamed[a], renamed[b]); });
  for (const ManId place : result.origin) result.men.push_back(renamed[place]);
  return result;
}

}  // namespace ashta
