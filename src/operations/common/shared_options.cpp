#include "operations/common/shared_options.hpp"

#include <fmt/core.h>

#include "ashta/tables.hpp"
#include "ashta/variants.hpp"
#include "operations/common/rule_warnings.hpp"
#include "support/memory.hpp"
#include "support/option_error.hpp"
#include "variant/resolve.hpp"

namespace ashta::operations {
namespace {

std::vector<std::string> built_in_names() {
  std::vector<std::string> names;
  for (const VariantInfo& variant : built_in_variants()) names.push_back(variant.name);
  return names;
}

/// The default of the option cannot be told from the same text as typed.
std::vector<std::string> unchanged_board_warnings(const RuleOptions& rules) {
  if (rules.board != RuleOptions().board || !names_a_variant(rules)) return {};
  return {"board 8x8 leaves a variant its own board; to resize it to 8x8, write just 8"};
}

}  // namespace

void add_board(Options& table, std::string& board, const std::function<void()>& on_given) {
  const auto set_board = [&board, on_given](const std::string& text) {
    // Checked at once, so that a slip in it is not blamed on an option that depends on it.
    static_cast<void>(Board::parse(text));
    board = text;
    if (on_given) on_given();
  };
  table.add("--board WxH", set_board, "Files by ranks, from 3x3 to 26x26 (default {})")
      .showing_default(board);
}

void add_rules(Options& table, RuleOptions& rules, bool* has_promote) {
  constexpr std::string_view set_by_a_variant = "--promote --stalemate";
  const auto set_stalemate = [&rules](const std::string& name) { rules.stalemate = parse_stalemate(name); };
  table.set_heading(rules_heading);
  const auto is_board_given = std::make_shared<bool>();
  add_board(table, rules.board, [is_board_given] { *is_board_given = true; });
  table.add_warnings([&rules, is_board_given] {
    return *is_board_given ? unchanged_board_warnings(rules) : std::vector<std::string>();
  });
  table.add("--piece LETTER=BETZA ...", rules.pieces, "Add or change a piece, such as X=BN; repeatable")
      .as_field("pieces");
  table.add_warnings([&rules] { return definition_warnings(rules); });
  table.add("--promote LETTERS", rules.promote, "What a pawn may become (default {})").is_given = has_promote;
  table.add("--stalemate draw|loss", set_stalemate, "The result for a stalemated side (default {})")
      .showing_default(stalemate_name(rules.stalemate));
  table.add("--variant NAME", rules.variant, "From 'ashta variants list'; --piece and --board may change it")
      .excluding(set_by_a_variant)
      .suggesting(built_in_names);
  table.add("--variants-file FILE", rules.variants_file, "More variants, in the format of variants.ini")
      .excluding(set_by_a_variant);
  table.add("variants", rules.variants_text, "The text of such a file, in its place");
  table.set_heading("");
}

void add_move_rule(Options& table, RuleOptions& rules, const char* help) {
  table.add("--move-rule N|variant", rules.move_rule, help);
}

void add_goal(Options& table, bool& is_helpmate, const char* help) {
  const auto set_goal = [&is_helpmate](const std::string& name) {
    is_helpmate = lower_case(name) == "helpmate";
    if (!is_helpmate && lower_case(name) != "mate")
      throw InputError(fmt::format("goal {}: write mate or helpmate", in_quotes(name)));
  };
  table.add("--goal mate|helpmate", set_goal, help).showing_default("mate");
}

TableRules rules_for_goal(const Variant& variant, bool is_helpmate) {
  if (!is_helpmate) return rules_as_asked(variant);
  if (!variant.options.move_rule.empty())
    throw OptionError({"move-rule", "helpmates know no move-count rule", {"leave out {}", "move-rule"}});
  return TableRules(variant, Metric(Counted::helpmates));
}

Option& add_seed(Options& table, std::uint64_t& seed) {
  return table.add("--seed", seed, "Sets every random choice (default {})");
}

void add_threads(Options& table) {
  table.add("--threads", table.job().threads, "The most threads to use (default: all cores)")
      .at_least(1)
      .command_only();
}

void add_threads_and_memory(Options& table) {
  const auto set_memory = [&job = table.job()](const std::string& text) {
    try {
      job.memory = parse_byte_size(text);
    } catch (const InputError& error) {
      throw InputError(fmt::format("--memory {}", error.what()));
    }
  };
  add_threads(table);
  table.add("--memory SIZE", set_memory, "The most memory to use, such as 8G (default: what is free)")
      .command_only();
}

void add_tables_folder(Options& table) {
  const auto set_folder = [&job = table.job()](const std::string& folder) {
    if (folder.empty()) throw InputError("--tables needs the name of a folder");
    job.tables = folder;
  };
  table
      .add("--tables DIR", set_folder,
           "Where tables are kept (default: $ASHTA_TABLES, else ~/.cache/ashta/tables)")
      .naming_files();
}

std::filesystem::path tables_folder(const Context& context) {
  return context.job.tables.empty() ? default_tables_folder() : context.job.tables;
}

void add_no_save(Options& table, bool& no_save) {
  table.add("--no-save", no_save, "Neither read nor keep stored tables").excluding("--tables").command_only();
}

const JobOptions& begin_saved_work(Context& context, bool no_save) {
  context.job.tables = no_save ? std::filesystem::path() : tables_folder(context);
  return context.begin_work();
}

}  // namespace ashta::operations
