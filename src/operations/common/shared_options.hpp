// The rows that several operations have.
#pragma once

#include "ashta/rules.hpp"
#include "endgame/rules/table_rules.hpp"
#include "operations/operation.hpp"

namespace ashta::operations {

inline constexpr std::string_view rules_heading = "Rules";

void add_board(Options& table, std::string& board, const std::function<void()>& on_given = {});
/// `run` resolves them, once. `has_promote`, if it is given, is set when that option is.
void add_rules(Options& table, RuleOptions& rules, bool* has_promote = nullptr);
Option& add_seed(Options& table, std::uint64_t& seed);

void add_move_rule(
    Options& table, RuleOptions& rules,
    const char* help = "Draw after N moves with no capture or pawn move, or by the game's own such rule");
void add_goal(Options& table, bool& is_helpmate, const char* help);
/// With the metric that those two ask for.
[[nodiscard]] TableRules rules_for_goal(const Variant& variant, bool is_helpmate);

// These set the call's job. A server has its own settings for that, so requests lack them.

void add_threads(Options& table);
void add_threads_and_memory(Options& table);
void add_tables_folder(Options& table);

/// That of --tables, or else the usual one.
[[nodiscard]] std::filesystem::path tables_folder(const Context& context);

/// For `begin_saved_work`.
void add_no_save(Options& table, bool& no_save);

/// `Context::begin_work`, for work that keeps its tables unless `no_save`.
const JobOptions& begin_saved_work(Context& context, bool no_save);

}  // namespace ashta::operations
