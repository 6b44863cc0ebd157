#include "endgame/store/identity.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <set>

#include "piece/betza.hpp"
#include "piece/letters.hpp"
#include "support/bytes.hpp"

namespace ashta {
namespace {

std::string describe(const Behaviour& behaviour) {
  std::string text;
  for (const Reach& reach : behaviour.reaches()) {
    text += fmt::format("{},{}{}{}{}", reach.to.x, reach.to.y, reach.captures ? "c" : "m",
                        reach.initial_only ? "i" : "", reach.en_passant ? "e" : "");
    if (reach.hop != Hop::none) text += reach.hop == Hop::cannon ? 'p' : 'g';
    for (const Offset passed : reach.path) text += fmt::format("/{},{}", passed.x, passed.y);
    text += ';';
  }
  return text;
}

char role_of(Man man) { return man.letter == royal_letter || is_pawn(man) ? man.letter : 'X'; }

char usual_letter(const TableRules& rules, Man man) {
  if (role_of(man) != 'X') return man.letter;
  for (const NamedPiece& piece : standard_pieces) {
    if (role_of({piece.letter, man.colour}) == 'X' &&
        Behaviour(parse_betza(piece.betza), rules.board()) == rules.piece(man.letter).behaviour) {
      return piece.letter;
    }
  }
  return 'X';
}

}  // namespace

std::string signature_of(const TableRules& rules, const Material& men) {
  std::string text = fmt::format("{} {}\n", rules.board().name(), stalemate_name(rules.stalemate()));
  for (const Man man : men)
    text += fmt::format("{} {}\n", symbol_of({role_of(man), man.colour}),
                        describe(rules.piece(man.letter).behaviour));
  if (std::ranges::none_of(men, is_pawn)) return text;
  if (!rules.has_usual_pawn_ranks())
    text += fmt::format("ranks {} {}\n", rules.double_step_rank(), rules.promotion_rank());
  std::set<std::string> promotions;
  for (const char letter : rules.promotions()) promotions.insert(describe(rules.piece(letter).behaviour));
  for (const std::string& promotion : promotions) text += fmt::format("= {}\n", promotion);
  return text;
}

std::string file_name_of(const TableRules& rules, const Material& men) {
  assert(is_canonical(rules, men));
  Material usual;
  for (const Man man : men) usual.push_back({usual_letter(rules, man), man.colour});
  return fmt::format("{}-{}-{:016x}{}", material_name(usual), rules.board().name(),
                     checksum(bytes_of(signature_of(rules, men))), table_extension);
}

std::string file_name_for(const TableRules& rules, std::string_view material) {
  const Material men = parse_material(rules, material);
  check_solvable(rules, men);
  return file_name_of(rules, canonical(rules, men).men);
}

}  // namespace ashta
