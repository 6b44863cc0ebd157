#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <memory>

#include "cli/commands.hpp"
#include "endgame/store/identity.hpp"
#include "report/tables_report.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

struct TablesRequest {
  /// Materials under the rules, or names of files.
  std::vector<std::string> names;
  RuleOptions rules;
  JobOptions job;
  VerifyOptions verify;
  bool all = false;
  bool json = false;

  [[nodiscard]] std::filesystem::path folder() const {
    return job.tables.empty() ? default_tables_folder() : job.tables;
  }
};

/// Every table if none is named. Nothing is done unless each name is found.
std::vector<TableInfo> chosen_tables(const TablesRequest& request) {
  std::vector<TableInfo> stored = list_tables(request.folder());
  if (request.names.empty()) return stored;
  std::vector<TableInfo> chosen;
  for (const std::string& name : request.names) {
    const std::filesystem::path file = name.ends_with(table_extension)
                                           ? request.folder() / name
                                           : table_file(request.folder(), name, request.rules);
    const auto found = std::ranges::find_if(stored, [&](const TableInfo& table) {
      return std::filesystem::weakly_canonical(table.file) == std::filesystem::weakly_canonical(file);
    });
    if (found == stored.end()) {
      throw InputError(
          fmt::format("{} has no table {} under these rules; 'ashta tables list' shows what it has",
                      request.folder().string(), in_quotes(name)));
    }
    if (std::ranges::count(chosen, found->file, &TableInfo::file) == 0) chosen.push_back(*found);
  }
  return chosen;
}

void print_tables(const TablesRequest& request, const std::vector<TableInfo>& tables, std::string_view done) {
  print_result(request.json ? tables_json(request.folder(), tables) + "\n"
                            : tables_text(request.folder(), tables, done));
}

void verify_tables(const TablesRequest& request) {
  std::vector<TableInfo> tables = chosen_tables(request);
  run_watched(request.job, [&](const JobOptions& job) {
    for (TableInfo& table : tables) table = verify_table(table.file, request.verify, job);
  });
  print_tables(request, tables, "verified");
  if (std::ranges::count(tables, TableState::damaged, &TableInfo::state) > 0)
    throw CLI::RuntimeError(exit_no_room_or_damage);
  if (std::ranges::count(tables, TableState::unconfirmed, &TableInfo::state) > 0)
    throw CLI::RuntimeError(exit_check_failed);
}

void remove_tables(const TablesRequest& request) {
  if (request.names.empty() && !request.all) throw InputError("name the tables to remove, or give --all");
  const std::vector<TableInfo> tables = chosen_tables(request);
  for (const TableInfo& table : tables) remove_table(table.file);
  print_tables(request, tables, "removed");
}

}  // namespace

void add_tables_command(CLI::App& app) {
  const auto request = std::make_shared<TablesRequest>();
  CLI::App& command = *app.add_subcommand("tables", "List, verify or remove stored tables");
  command.require_subcommand(1);
  command.footer(R"(Examples:
  ashta tables list
  ashta tables verify
  ashta tables verify KXvK --piece X=WfF --board 9x9 --deep --sample 5000
  ashta tables remove KQvKR
  ashta tables remove --all)");
  const auto add_action = [&](const std::string& name, const std::string& help) -> CLI::App& {
    CLI::App& action = *command.add_subcommand(name, help);
    action.add_option("TABLE", request->names, "Materials under the rules, or file names from the list")
        ->type_name("");
    add_rule_flags(action, request->rules);
    add_tables_flag(action, request->job);
    add_json_flag(action, request->json);
    return action;
  };

  add_action("list", "Show the stored tables").callback([request] {
    print_tables(*request, chosen_tables(*request), "");
  });

  CLI::App& verify = add_action("verify", "Check every checksum of the named tables, or of all");
  verify.add_flag("--deep", request->verify.deep,
                  "Also work each value out again from the positions after it");
  add_count_flag(verify, "--sample", "Check only so many random positions deeply", request->verify.sample);
  add_resource_flags(verify, request->job);
  add_seed_flag(verify, request->verify.seed);
  verify.callback([request] {
    request->verify.deep |= request->verify.sample > 0;
    verify_tables(*request);
  });

  CLI::App& remove = add_action("remove", "Remove tables, with their checkpoints");
  remove.add_flag("--all", request->all, "Every table in the folder")->excludes("TABLE");
  remove.callback([request] { remove_tables(*request); });
}

}  // namespace ashta
