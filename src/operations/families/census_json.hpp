#pragma once

#include "operations/families/census_text.hpp"
#include "operations/pieces/card_json.hpp"

namespace ashta::operations {

/// The summary and every piece, of which there may be millions. The result must outlive it.
[[nodiscard]] inline auto census_json(const Census& result) {
  const auto interval = [](const Share& share) {
    return object(field<"low">(share.low), field<"high">(share.high));
  };
  const Causes causes = causes_in(result);
  const auto summary =
      object(field<"board">(result.board), field<"atoms">(text_or_null(result.atoms)),
             field<"family">(Digits{result.family}), field<"sampled">(result.sampled),
             field<"total">(result.pieces.size()), field<"always">(result.always.count),
             field<"sometimes">(result.sometimes.count), field<"never">(result.never.count),
             field<"shares">(object(field<"always">(interval(result.always)),
                                    field<"sometimes">(interval(result.sometimes)),
                                    field<"never">(interval(result.never)))),
             field<"never_because">(object(
                 field<"keeps_colour">(causes.keeps_colour), field<"changes_colour">(causes.changes_colour),
                 field<"no_neighbours">(causes.no_neighbours), field<"no_attacks">(causes.no_attacks),
                 field<"other">(causes.other))),
             field<"slowest">(census_betzas(result, result.slowest)),
             field<"minimal">(census_betzas(result, result.minimal)));
  const auto piece_json = [](const CensusPiece& piece) {
    return object(field<"betza">(piece.betza), bare_king_json(piece.result), field<"mates">(piece.mates));
  };
  return streamed<"pieces", CensusPiece>(
      summary, piece_json, [&result](const auto& visit) { std::ranges::for_each(result.pieces, visit); });
}

}  // namespace ashta::operations
