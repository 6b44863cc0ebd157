// Phrases that several parts of a report use.
#pragma once

#include <functional>

#include "ashta/match.hpp"
#include "survey/survey.hpp"

namespace ashta::operations::report {

using survey::Survey;

/// "knight (N)"; or for a piece that the game does not name, "X (nightrider)" or just "X".
[[nodiscard]] std::string piece_label(const Variant& variant, char letter);

/// With a capital and a full stop.
[[nodiscard]] std::string as_sentence(std::string words);

/// Such as "rank 8", "ranks 7 to 9", "d1 to f3" or "a1, c3 and e5".
[[nodiscard]] std::string squares_phrase(const Board& board, std::vector<Square> squares);

/// A side as it is described. If it is mirrored, its squares are named as if it were White.
struct Viewpoint {
  Colour colour;
  bool is_mirrored = false;

  [[nodiscard]] std::vector<Square> seen(const Board& board, std::vector<Square> squares) const;
};

/// What `describe` says of White, if it says the same of Black when mirrored. Otherwise what it says of each,
/// after "for White, " and "for Black, ". Empty words are dropped.
[[nodiscard]] std::vector<std::string> for_each_side(const std::function<std::string(Viewpoint)>& describe);

/// "52%", and "52% (48% to 56%)".
[[nodiscard]] std::string whole_percent(double share);
[[nodiscard]] std::string percent_with_interval(const Estimate& share);

/// The first few, and then how many more there are.
[[nodiscard]] std::string some_of(std::vector<std::string> items, std::size_t most);

/// Such as "the 50-move rule", or "the count against a bare king".
[[nodiscard]] std::string move_rule_name(const Variant& variant);

}  // namespace ashta::operations::report
