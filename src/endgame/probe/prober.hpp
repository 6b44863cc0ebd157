// The look-up behind `Prober` and the engine. It reads stored tables, and never solves.
#pragma once

#include "ashta/probe.hpp"
#include "endgame/probe/tablebase.hpp"

namespace ashta {

/// A value as the public interface states it.
[[nodiscard]] Score score_of(Value value);
/// The same for a distance to zeroing, if the clock stands at so many plies.
[[nodiscard]] RuleScore rule_score_of(Value value, Metric metric, int clock);

/// The result of a score that knows no move-count rule.
[[nodiscard]] std::optional<Wdl> wdl_of(std::optional<Score> score);

/// Throws InputError, so that a slip in a folder's name is not taken for a lack of tables.
void check_is_folder(const std::filesystem::path& tables);

/// Throws InputError unless it is legal.
[[nodiscard]] Position position_with(const TableRules& rules, std::span<const Occupant> men,
                                     bool white_to_move, std::optional<int> en_passant);

/// For a legal position. Nothing if its table is not stored. They throw DamagedTable.
[[nodiscard]] std::optional<Value> stored_value(const Tablebase& tables, const Position& position);
[[nodiscard]] std::optional<Score> stored_score(const Tablebase& tables, const Position& position);
[[nodiscard]] std::optional<Wdl> stored_wdl(const Tablebase& tables, const Position& position);

}  // namespace ashta
