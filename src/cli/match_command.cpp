#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <fstream>
#include <memory>

#include "cli/commands.hpp"
#include "cli/player_settings.hpp"
#include "report/play_report.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

struct MatchRequest {
  RuleOptions rules;
  JobOptions job;
  MatchOptions match;
  std::string fen;
  std::string pgn;
  bool json = false;
};

void run_match(MatchRequest& request) {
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

void add_match_command(CLI::App& app) {
  const auto request = std::make_shared<MatchRequest>();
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

}  // namespace ashta
