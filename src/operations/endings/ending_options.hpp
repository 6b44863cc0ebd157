// What `solve`, `probe` and `find` have in common.
#pragma once

#include <array>

#include "ashta/probe.hpp"
#include "operations/common/letters.hpp"
#include "operations/common/rule_warnings.hpp"
#include "operations/common/shared_options.hpp"

namespace ashta::operations {

struct TableOptions {
  RuleOptions rules;
  Letters letters;
  bool is_helpmate = false;
  bool no_save = false;

  void declare_shared(Options& table) {
    letters.declare(table, rules);
    add_goal(table, is_helpmate, "In a helpmate, both sides play to have Black mated (default {})");
    add_tables_folder(table);
    add_threads_and_memory(table);
    table
        .add("--checkpoint S", table.job().checkpoint_seconds,
             "Seconds between checkpoints of a table's search (default {})")
        .command_range(0, 1e9)
        .command_only();
    add_no_save(table, no_save);
  }

  [[nodiscard]] TableRules rules_for(std::string_view material, const Context& context) const {
    return rules_for_goal(letters.rules_for(material, rules, context), is_helpmate);
  }
};

struct EndingOptions : TableOptions {
  bool plans = false;

  void declare(Options& table) {
    declare_shared(table);
    add_move_rule(table, rules);
    table.add("--plan", plans, "Solve nothing, but say how many tables are missing and what they need");
  }
};

/// The rules of a game that its tables do not keep.
[[nodiscard]] inline std::vector<std::string_view> rules_left_out(const TableRules& rules) {
  std::vector<std::string_view> names{"castling", "repetition"};
  if (!rules.metric().has_rule()) names.emplace_back("move count");
  if (rules.variant().end.counting != Counting::none) names.emplace_back("counting");
  if (rules.variant().end.tiebreak != Tiebreak::none) names.emplace_back("material counting");
  return names;
}

/// From words for each result, a loss first.
[[nodiscard]] inline const char* words_for(Wdl wdl, const std::array<const char*, 5>& words) {
  return words.at(static_cast<int>(wdl) - static_cast<int>(Wdl::loss));
}

[[nodiscard]] inline std::string_view category_name(Wdl wdl) {
  constexpr std::array names{"loss", "blessed-loss", "draw", "cursed-win", "win"};
  return words_for(wdl, names);
}

[[nodiscard]] inline std::string_view category_name(Category category) {
  constexpr std::array names{"loss", "draw", "win"};
  return names.at(static_cast<std::size_t>(category));
}

}  // namespace ashta::operations
