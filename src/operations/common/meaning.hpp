#pragma once

#include "ashta/solve.hpp"
#include "operations/common/game_words.hpp"
#include "operations/json.hpp"
#include "piece/atlas.hpp"
#include "piece/betza.hpp"

namespace ashta::operations {

/// With its name, if the atlas has one.
[[nodiscard]] inline PieceMeaning meaning_of_letter(char letter, const std::string& betza) {
  return {letter, betza, std::string(name_of(parse_betza(betza)))};
}

[[nodiscard]] inline auto meaning_json(const PieceMeaning& piece) {
  return object(field<"letter">(piece.letter), field<"betza">(piece.betza),
                field<"name">(text_or_null(piece.name)));
}

/// The same, with what the game calls it.
[[nodiscard]] inline auto called_json(const Variant& variant, const PieceMeaning& piece) {
  return object(meaning_json(piece), field<"called">(piece_noun(variant, piece.letter)));
}

[[nodiscard]] inline auto pieces_json(const Variant& variant, std::string_view letters) {
  return list_of(letters, [&](char letter) {
    return called_json(variant, meaning_of_letter(letter, variant.pieces.at(variant.slot_of(letter)).betza));
  });
}

}  // namespace ashta::operations
