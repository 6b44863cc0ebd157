// The JSON at the start of a table's file. It has the full rules, so a file can be checked with nothing else
// at hand, and the counts, so a stored ending's summary needs no pass over its blocks.
#pragma once

#include "endgame/store/block.hpp"
#include "endgame/table/table.hpp"

namespace ashta {

struct TableHeader {
  /// Enough to solve or check the table with nothing else at hand.
  RuleOptions rules;
  Counted counted = Counted::nothing;
  /// The true board, since the `board` of a variant's options may stand for the variant's own.
  std::string board;
  Material men;
  int keyed_men = 0;
  /// For each side to move, the first man of each axis, in the file's order.
  ByColour<std::vector<ManId>> axes;
  /// For each side to move. Format 1 has none.
  std::optional<ByColour<Coding>> codings;
  /// The same for the result blocks of a table with a move-count rule.
  std::optional<ByColour<Coding>> result_codings;
  std::uint32_t block_positions = 0;
  std::uint64_t blocks = 0;
  ByColour<Tally> tallies;
  /// In a shrunk table, the side to move whose blocks are empty.
  std::optional<Colour> left_out;
};

/// The part of the rules that bears on a material.
[[nodiscard]] RuleOptions rules_for(const TableRules& rules, const Material& men);

/// Throws InputError.
[[nodiscard]] TableRules rules_in(const TableHeader& header);

[[nodiscard]] std::string header_json(const TableHeader& header);

/// Throws some std::exception if it is malformed.
[[nodiscard]] TableHeader parse_header(std::string_view json);

}  // namespace ashta
