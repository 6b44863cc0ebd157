#include "cli/options.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "ashta/errors.hpp"
#include "endgame/rules/table_rules.hpp"
#include "support/memory.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

void add_number_flag(CLI::App& command, const std::string& name, std::uint64_t least, const std::string& help,
                     const std::function<void(std::uint64_t)>& set) {
  const auto parse = [=](const std::string& text) {
    const auto count = parse_whole_number<std::uint64_t>(text);
    if (!count || *count < least)
      throw InputError(fmt::format("{} {}: write a whole number from {}", name, in_quotes(text), least));
    set(*count);
  };
  command.add_option_function<std::string>(name, parse, help)->type_name("N");
}

}  // namespace

void add_board_flag(CLI::App& command, std::string& board) {
  command.add_option("--board", board, "Files by ranks, from 3x3 to 26x26 (default 8x8)")->type_name("WxH");
}

void add_rule_flags(CLI::App& command, RuleOptions& rules) {
  add_board_flag(command, rules.board);
  command.add_option("--piece", rules.pieces, "Add or change a piece, such as X=BN; repeatable")
      ->type_name("LETTER=BETZA")
      ->allow_extra_args(false);
  command.add_option("--promote", rules.promote, "What a pawn may become (default QRBN)")
      ->type_name("LETTERS");
  const auto set_stalemate = [&rules](const std::string& result) {
    rules.stalemate = parse_stalemate(result);
  };
  command
      .add_option_function<std::string>("--stalemate", set_stalemate,
                                        "The result for a stalemated side (default draw)")
      ->type_name("draw|loss");
  for (CLI::Option* option :
       {command
            .add_option("--variant", rules.variant, "From 'ashta variants list'; only --piece may change it")
            ->type_name("NAME"),
        command
            .add_option("--variants-file", rules.variants_file,
                        "More variants, in the format of variants.ini")
            ->type_name("FILE")}) {
    option->excludes("--board", "--promote", "--stalemate");
  }
  for (const char* name : {"--board", "--piece", "--promote", "--stalemate", "--variant", "--variants-file"})
    command.get_option(name)->group("Rules");
}

void add_count_flag(CLI::App& command, const std::string& name, const std::string& help, std::uint64_t& count,
                    std::uint64_t least) {
  add_number_flag(command, name, least, help, [&count](std::uint64_t given) { count = given; });
}

void add_tables_flag(CLI::App& command, JobOptions& job) {
  const auto set_tables = [&job](const std::string& folder) {
    if (folder.empty()) throw InputError("--tables needs the name of a folder");
    job.tables = folder;
  };
  command
      .add_option_function<std::string>(
          "--tables", set_tables,
          "Where tables are kept (default: $ASHTA_TABLES, else ~/.cache/ashta/tables)")
      ->type_name("DIR");
}

void add_job_flags(CLI::App& command, JobOptions& job) {
  add_tables_flag(command, job);
  add_resource_flags(command, job);
}

void add_threads_flag(CLI::App& command, JobOptions& job) {
  add_int_flag(command, "--threads", "The most threads to use (default: all cores)", job.threads, 1);
}

void add_resource_flags(CLI::App& command, JobOptions& job) {
  add_threads_flag(command, job);
  const auto set_memory = [&job](const std::string& text) {
    try {
      job.memory = parse_byte_size(text);
    } catch (const InputError& error) {
      throw InputError(fmt::format("--memory {}", error.what()));
    }
  };
  command
      .add_option_function<std::string>("--memory", set_memory,
                                        "The most memory to use, such as 8G (default: what is free)")
      ->type_name("SIZE");
}

void add_int_flag(CLI::App& command, const std::string& name, const std::string& help, int& number,
                  std::uint64_t least) {
  add_number_flag(command, name, least, help, [&number](std::uint64_t count) {
    number = static_cast<int>(std::min<std::uint64_t>(count, std::numeric_limits<int>::max()));
  });
}

void add_plies_argument(CLI::App& command, const std::string& name, int& plies) {
  add_int_flag(command, name, "In plies: a move by one side is one", plies);
  command.get_option(name)->required()->type_name("");
}

void add_seed_flag(CLI::App& command, std::uint64_t& seed) {
  add_count_flag(command, "--seed", "Sets every random choice (default 1)", seed, 0);
}

void add_json_flag(CLI::App& command, bool& json) {
  command.add_flag("--json", json, "Print one JSON object");
}

void add_output_flags(CLI::App& command, Output& output, const std::string& picture) {
  add_json_flag(command, output.json);
  command
      .add_option_function<std::string>(
          "--svg", [&output](const std::string& file) { output.svg = file; },
          fmt::format("Draw {}, to a file or else to stdout", picture))
      ->type_name("[FILE]")
      ->expected(0, 1);
}

}  // namespace ashta
