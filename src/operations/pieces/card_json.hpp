// The JSON of a piece's card and of its diagram.
#pragma once

#include "operations/json.hpp"
#include "operations/pieces/card_sentences.hpp"
#include "operations/pieces/move_legend.hpp"
#include "operations/pieces/piece_text.hpp"
#include "piece/orbits.hpp"

namespace ashta::operations {

[[nodiscard]] inline std::pair<int, int> offset_json(Offset offset) { return {offset.x, offset.y}; }

[[nodiscard]] inline auto diagram_json(const MoveDiagram& diagram) {
  std::vector<Square> marked;
  for (Square square = 0; square < diagram.board.squares(); ++square) {
    if (diagram.marks[square] != Mark{}) marked.push_back(square);
  }
  const auto square_json = [&](Square square) {
    const Mark mark = diagram.marks[square];
    return object(field<"square">(diagram.board.square_name(square)), field<"moves">(way_name(mark.moves)),
                  field<"captures">(way_name(mark.captures)), field<"role">(role_name(mark.role)));
  };
  return object(field<"from">(diagram.board.square_name(diagram.from)),
                field<"squares">(list_of(marked, square_json)));
}

[[nodiscard]] inline auto bare_king_json(const BareKingResult& result) {
  return object(field<"legal">(result.legal), field<"won">(result.won),
                field<"longest_win">(result.longest_win), field<"wins">(wins_name(result.wins())),
                field<"proof">(if_present(result.proof, proof_name)));
}

[[nodiscard]] inline auto card_json(const PieceCard& card) {
  const AtlasEntry known = card.known_as.value_or(AtlasEntry());
  const Mobility& mobility = card.mobility;
  const auto use_json = [](const OrbitUse& use) {
    return object(field<"leap">(offset_json(use.orbit.leap)), field<"kind">(kind_name(use.orbit.kind)),
                  field<"size">(use.orbit.members.size()), field<"directions">(use.directions),
                  field<"rides">(use.rides), field<"range">(only_if(use.range > 0, use.range)),
                  field<"hops">(use.hops));
  };
  return object(
      field<"betza">(card.betza), field<"name">(text_or_null(known.name)),
      field<"origin">(text_or_null(known.origin)), field<"games">(known.games),
      field<"aliases">(known.aliases), field<"board">(card.board),
      field<"orbits">(list_of(card.orbits, use_json)), field<"symmetries">(card.symmetries),
      field<"mobility">(object(field<"mean">(mobility.mean), field<"min">(mobility.min),
                               field<"max">(mobility.max), field<"by_square">(mobility.by_square))),
      field<"regions">(card.regions), field<"diameter">(card.diameter),
      field<"colour_bound">(card.colour_bound), field<"colour_switching">(card.colour_switching),
      field<"bare_king">(if_present(card.bare_king, bare_king_json)),
      field<"unsolved">(text_or_null(card.unsolved)),
      field<"reachable">(object(field<"min">(card.fewest_reachable), field<"max">(card.most_reachable))),
      field<"one_way">(card.one_way), field<"needs_other_men">(card.needs_other_men),
      field<"called">(text_or_null(card.called)));
}

[[nodiscard]] inline auto sentences_json(const PieceCard& card) {
  return object(field<"verdict">(verdict_sentences(card)), field<"reach">(reach_phrase(card)),
                field<"colour">(colour_phrase(card)), field<"proof">(no_mate_steps(card)),
                field<"no_proof">(text_or_null(no_proof_sentence(card))));
}

}  // namespace ashta::operations
