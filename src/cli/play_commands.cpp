// `uci`, `match` and `value`: the engine at work.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <fstream>
#include <iostream>
#include <memory>

#include "ashta/tables.hpp"
#include "cli/commands.hpp"
#include "cli/player_settings.hpp"
#include "play/uci.hpp"
#include "report/play_report.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

struct PlayRequest {
  RuleOptions rules;
  JobOptions job;
  MatchOptions match;
  ValueOptions value;
  std::vector<std::string> words;
  std::string fen;
  std::string pgn;
  bool json = false;
};

void run_uci(const PlayRequest& request) {
  EngineOptions options{.tables = request.job.tables};
  try {
    if (options.tables.empty()) options.tables = default_tables_folder();
  } catch (const InputError&) {
    // With no home folder, it plays without tables.
    options.tables.clear();
  }
  play::UciSession session(request.rules, options, [](const std::string& line) {
    std::cout << line << '\n' << std::flush;
  });
  constexpr std::streamsize longest_line = 1 << 20;
  for (std::string line(longest_line + 1, '\0'); !std::cin.eof() && !std::cin.bad();) {
    if (std::cin.getline(line.data(), std::ssize(line))) {
      if (!session.hear(std::string_view(line).substr(0, line.find('\0')))) return;
    } else if (!std::cin.eof() && !std::cin.bad()) {
      std::cin.clear();
      std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
      session.say("info string a line over 1 MiB was skipped");
    }
  }
  session.finish();
}

void run_match(PlayRequest& request) {
  const Game start(request.rules, request.fen);
  std::ofstream pgn;
  const auto check_pgn = [&] {
    if (!pgn)
      throw ResourceError(
          fmt::format("cannot write {}: {}", printable(request.pgn), std::generic_category().message(errno)));
  };
  if (!request.pgn.empty()) pgn.open(request.pgn, std::ios::app);
  check_pgn();
  Match match;
  run_watched(request.job, [&](const JobOptions& job) {
    request.match.on_game = [&](const GameRecord& game) {
      if (game.is_forfeit) {
        job.on_notice(
            fmt::format("game {}: {} loses by {}: {}", game.round,
                        printable(game.outcome.result == GameResult::white_wins ? game.black : game.white),
                        game.outcome.reason, game.detail));
      }
      if (pgn.is_open()) pgn << game_pgn(game, start.variant(), request.match.time) << std::flush;
      check_pgn();
    };
    match = play_match(start, request.match, job);
  });
  print_result(request.json ? match_json(match, start.variant()) + "\n" : match_text(match));
}

}  // namespace

void add_uci_command(CLI::App& app) {
  const auto request = std::make_shared<PlayRequest>();
  CLI::App& command = *app.add_subcommand("uci", "Be an engine for a GUI, by the UCI protocol");
  add_rule_flags(command, request->rules);
  add_tables_flag(command, request->job);
  command.footer(R"(Examples:
  ashta uci
  printf 'position startpos moves e2e4\ngo movetime 1000\n' | ashta uci --variant capablanca)");
  command.callback([request] { run_uci(*request); });
}

void add_match_command(CLI::App& app) {
  const auto request = std::make_shared<PlayRequest>();
  MatchOptions& match = request->match;
  CLI::App& command = *app.add_subcommand("match", "Play two settings or two UCI engines against each other");
  const auto add_text = [&](const std::string& name, const std::string& type, const std::string& help,
                            const std::function<void(const std::string&)>& read) {
    command.add_option_function<std::string>(name, read, help)->type_name(type);
  };
  add_text("--first", "SETTINGS",
           "With commas: cmd=PROGRAM, option.NAME=VALUE, name, depth, nodes, hash, threads, tables, values",
           [&match](const std::string& text) { match.first = read_player(text); });
  add_text("--second", "SETTINGS", "The same; without cmd, a side is our engine",
           [&match](const std::string& text) { match.second = read_player(text); });
  add_text("--time", "S+INC", "Each side's seconds and increment, or none (default 1+0.01)",
           [&match](const std::string& text) { match.time = read_clock(text); });
  add_count_flag(command, "--games", "How many (default 100)", match.games);
  add_int_flag(command, "--opening-plies", "Random plies that start each pair of games (default 6)",
               match.opening_plies);
  add_int_flag(command, "--most-plies", "A longer game is a draw (default 400)", match.most_plies);
  command
      .add_option("--patience", match.patience_seconds,
                  "How long to wait for a program off the clock (default 10)")
      ->type_name("S");
  command.add_option("--pgn", request->pgn, "Add each game to this file as it ends")->type_name("FILE");
  add_rule_flags(command, request->rules);
  command.add_option("--fen", request->fen, "The position to start from (default: the variant's)")
      ->type_name("FEN");
  add_threads_flag(command, request->job);
  add_seed_flag(command, match.seed);
  add_json_flag(command, request->json);
  command.footer(R"(Examples:
  ashta match --first depth=6 --second depth=4 --time none
  ashta match --variant xiangqi --second cmd=fairy-stockfish,depth=8 --time 5+0.05 --pgn games.pgn)");
  command.callback([request] { run_match(*request); });
}

void add_value_flags(CLI::App& command, ValueOptions& value) {
  command.add_option("--seconds", value.seconds, "About how long to take (default 60)")->type_name("S");
  add_count_flag(command, "--games", "Play so many games instead, for a result that can be repeated",
                 value.games);
  command.get_option("--games")->excludes("--seconds");
  add_count_flag(command, "--nodes", fmt::format("The engine's effort on a move (default {})", value.nodes),
                 value.nodes);
  command
      .add_option_function<std::string>(
          "--values", [&value](const std::string& text) { value.values = read_letter_numbers(text); },
          "What the engine believes at first, such as N=5,Q=6")
      ->type_name("VALUES");
  add_seed_flag(command, value.seed);
}

void add_value_command(CLI::App& app) {
  const auto request = std::make_shared<PlayRequest>();
  CLI::App& command = *app.add_subcommand("value", "Measure what a piece is worth in pawns, by self-play");
  command
      .add_option("PIECE", request->words, "Betza, a name or a variant's letter; without one, all the pieces")
      ->type_name("");
  add_value_flags(command, request->value);
  add_rule_flags(command, request->rules);
  add_threads_flag(command, request->job);
  add_json_flag(command, request->json);
  command.footer(R"(Examples:
  ashta value BN --seconds 120
  ashta value nightrider --board 10x8
  ashta value --variant capablanca --seconds 600)");
  command.callback([request] {
    request->value.piece = joined(request->words, " ");
    Values values;
    run_watched(request->job,
                [&](const JobOptions& job) { values = measure_values(request->rules, request->value, job); });
    const bool is_one = !request->words.empty();
    print_result(request->json ? values_json(values, is_one) + "\n" : values_text(values, is_one));
  });
}

}  // namespace ashta
