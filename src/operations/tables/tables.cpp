// `tables list`, `tables verify`, `tables shrink` and `tables remove`.
#include <fmt/core.h>

#include <map>

#include "endgame/store/identity.hpp"
#include "operations/common/diagram.hpp"
#include "operations/common/game_words.hpp"
#include "operations/common/layout.hpp"
#include "operations/common/letters.hpp"
#include "operations/common/shared_options.hpp"
#include "operations/list.hpp"
#include "operations/tables/tables_text.hpp"
#include "support/decoding.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

/// Under the rules that the table's own header gives.
ListedTable with_its_rules(const TableInfo& table) {
  ListedTable listed{.info = table,
                     .pieces = table.rules.pieces,
                     .promote = table.rules.promote,
                     .stalemate = stalemate_name(table.rules.stalemate)};
  try {
    const TableRules rules(resolve(table.rules));
    if (table.rules.variant.empty()) {
      if (!rules.has_usual_pawn_ranks()) listed.pawn_ranks = pawn_ranks_phrase(rules);
      return listed;
    }
    listed.pieces.clear();
    for (const auto& [letter, piece] : rules.pieces())
      listed.pieces.push_back(fmt::format("{}={}", letter, piece.betza));
    listed.promote = rules.promotions();
    listed.stalemate = stalemate_result(rules);
    return listed;
  } catch (const InputError&) {
    // A header that makes no sense must not hide the list. `tables verify` reports it.
    return listed;
  }
}

TableListing listing_of(const Context& context, const std::vector<TableInfo>& tables, std::string_view done) {
  TableListing listing{.folder = tables_folder(context), .done = done};
  // Resolving a variant takes milliseconds, and a folder may have thousands of its tables.
  std::map<std::string, ListedTable> by_rules;
  for (const TableInfo& table : tables) {
    const std::string rules =
        table.rules.variant + table.rules.variants_text + joined(changes_in(table.rules), "\n");
    const auto [known, is_new] = by_rules.try_emplace(rules);
    if (is_new) known->second = with_its_rules(table);
    listing.tables.emplace_back(known->second).info = table;
  }
  return listing;
}

/// These operations choose their tables alike, and show them alike.
struct ChosenTables {
  std::vector<std::string> names;
  RuleOptions options;
  Letters letters;
  bool is_helpmate = false;

  void declare_choice(Options& table) {
    table.add("TABLE ...", names, "Materials under the rules, or file names from the list").naming_files();
    letters.declare(table, options);

    add_move_rule(table, options, "Only the tables under this move-count rule");

    add_goal(table, is_helpmate, "With helpmate, only those tables");
    add_tables_folder(table);
  }

  /// If none is named, every table, or all those of a move-count rule or a goal that is given. Throws
  /// InputError unless each name is found.
  [[nodiscard]] std::vector<TableInfo> chosen(const Context& context) const {
    const std::filesystem::path folder = tables_folder(context);
    std::vector<TableInfo> stored = list_tables(folder);
    if (names.empty() && !options.move_rule.empty()) {
      const std::string moves = std::to_string(resolve(options).end.move_limit);
      std::erase_if(stored, [&](const TableInfo& table) { return table.rules.move_rule != moves; });
    }
    if (names.empty() && is_helpmate) std::erase_if(stored, std::not_fn(&TableInfo::is_helpmate));
    if (names.empty()) return stored;
    std::optional<TableRules> rules;
    const auto file_of_material = [&](const std::string& material) {
      // In composers' letters the promotions depend on the men.
      if (!rules || letters.are_composers)
        rules.emplace(rules_for_goal(letters.rules_for(material, options, context), is_helpmate));
      return file_name_for(*rules, material);
    };
    std::vector<TableInfo> tables;
    for (const std::string& name : names) {
      const std::filesystem::path file =
          folder / (name.ends_with(table_extension) ? name : file_of_material(decoded(name)));
      const auto found = std::ranges::find_if(stored, [&](const TableInfo& table) {
        return std::filesystem::weakly_canonical(table.file) == std::filesystem::weakly_canonical(file);
      });
      if (found == stored.end()) {
        throw InputError(
            fmt::format("{} has no table {} under these rules; 'ashta tables list' shows what it has",
                        path_text(folder), in_quotes(decoded(name))));
      }
      if (std::ranges::count(tables, found->file, &TableInfo::file) == 0) tables.push_back(*found);
    }
    return tables;
  }

  static auto json(const TableListing& listing) {
    const auto table_json = [](const ListedTable& listed) {
      const TableInfo& table = listed.info;
      const auto header = object(
          field<"material">(table.material), field<"board">(table.board),
          field<"variant">(text_or_null(table.rules.variant)),
          field<"checks_left">(text_or_null(table.checks_left)), field<"pieces">(listed.pieces),
          field<"promote">(listed.promote), field<"stalemate">(listed.stalemate),
          field<"rule_moves">(parse_whole_number(table.rules.move_rule)), field<"shrunk">(table.is_shrunk),
          field<"goal">(std::string_view(table.is_helpmate ? "helpmate" : "mate")));
      return object(field<"file">(path_text(table.file.filename())), field<"bytes">(table.bytes),
                    field<"state">(state_name(table.state)), field<"problem">(text_or_null(table.problem)),
                    field<"positions_checked">(table.positions_checked),
                    only_if(!table.material.empty(), header));
    };
    return object(field<"folder">(path_text(listing.folder)),
                  field<"tables">(list_of(listing.tables, table_json)));
  }

  static std::string text(const TableListing& listing) { return tables_text(listing); }
};

struct TablesListOperation : ChosenTables {
  void declare(Options& table) { declare_choice(table); }

  TableListing run(Context& context) const { return listing_of(context, chosen(context), ""); }

  static std::string csv(const TableListing& listing) {
    std::string text = "file,material,board,variant,goal,rule_moves,shrunk,bytes,state,problem\n";
    for (const ListedTable& listed : listing.tables) {
      const TableInfo& table = listed.info;
      text += csv_row({path_text(table.file.filename()), table.material, table.board, table.rules.variant,
                       table.is_helpmate ? "helpmate" : "mate", table.rules.move_rule,
                       table.is_shrunk ? "true" : "false", std::to_string(table.bytes),
                       std::string(state_name(table.state)), table.problem});
    }
    return text;
  }
};

struct TablesVerifyOperation : ChosenTables {
  VerifyOptions verify;

  void declare(Options& table) {
    declare_choice(table);
    table.add("--deep", verify.deep, "Also work each value out again from the positions after it");
    table.add("--sample", verify.sample, "Check only so many random positions deeply").at_least(1);
    add_threads_and_memory(table);
    add_seed(table, verify.seed);
  }

  TableListing run(Context& context) {
    verify.deep |= verify.sample > 0;
    std::vector<TableInfo> tables = chosen(context);
    for (TableInfo& table : tables) table = verify_table(table.file, verify, context.begin_work());
    return listing_of(context, tables, "verified");
  }

  static Status status(const TableListing& listing) {
    const auto has = [&](TableState state) {
      return std::ranges::any_of(listing.tables,
                                 [&](const ListedTable& table) { return table.info.state == state; });
    };
    if (has(TableState::damaged)) return Status::found_damage;
    return has(TableState::unconfirmed) ? Status::check_failed : Status::done;
  }
};

/// Changes the named tables, or all. One that cannot be changed does not stop the rest.
struct TablesChange : ChosenTables {
  bool all = false;

  void declare(Options& table) {
    declare_choice(table);
    table.add("--all", all, "Every table in the folder").excluding("TABLE");
  }

  TableListing change_each(Context& context, std::string_view verb, std::string_view done,
                           const std::function<TableInfo(const TableInfo&)>& change) const {
    if (names.empty() && !all) throw InputError(fmt::format("name the tables to {}, or give --all", verb));
    std::vector<TableInfo> changed;
    std::vector<std::string> kept;
    for (const TableInfo& table : chosen(context)) {
      try {
        changed.push_back(change(table));
      } catch (const ResourceError& error) {
        kept.emplace_back(error.what());
      }
    }
    if (changed.empty() && kept.size() == 1) throw ResourceError(kept.front());
    TableListing listing = listing_of(context, changed, done);
    listing.kept = kept;
    return listing;
  }

  static auto json(const TableListing& listing) {
    return object(ChosenTables::json(listing), field<"kept">(listing.kept));
  }

  static Status status(const TableListing& listing) {
    return listing.kept.empty() ? Status::done : Status::found_damage;
  }
};

struct TablesShrinkOperation : TablesChange {
  TableListing run(Context& context) const {
    return change_each(context, "shrink", "shrunk", [&](const TableInfo& table) {
      return shrink_table(table.file, context.begin_work());
    });
  }
};

struct TablesRemoveOperation : TablesChange {
  TableListing run(Context& context) const {
    return change_each(context, "remove", "removed", [](const TableInfo& table) {
      remove_table(table.file);
      return table;
    });
  }
};

}  // namespace

Operation tables_list_operation() {
  return operation<TablesListOperation>({.group = &tables_group,
                                         .name = "list",
                                         .summary = "Show the stored tables",
                                         .only_in = Front::command,
                                         .csv = "Print a row for each table"});
}

Operation tables_verify_operation() {
  return operation<TablesVerifyOperation>({.group = &tables_group,
                                           .name = "verify",
                                           .summary = "Check every checksum of the named tables, or of all",
                                           .only_in = Front::command});
}

Operation tables_shrink_operation() {
  return operation<TablesShrinkOperation>(
      {.group = &tables_group,
       .name = "shrink",
       .summary = "Keep one side to move: about half the size, but slower to probe",
       .only_in = Front::command});
}

Operation tables_remove_operation() {
  return operation<TablesRemoveOperation>({.group = &tables_group,
                                           .name = "remove",
                                           .summary = "Remove tables, with their checkpoints",
                                           .only_in = Front::command});
}

}  // namespace ashta::operations
