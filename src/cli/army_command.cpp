#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <memory>

#include "cli/commands.hpp"
#include "cli/player_settings.hpp"
#include "report/army_report.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

struct ArmyRequest {
  ShopOptions shop;
  DuelOptions duel;
  ValueOptions value;
  JobOptions job;
  std::vector<std::string> words;
  std::string with;
  std::string without;
  int least_men = 0;
  int most_men = Shop::most_men;
  bool json = false;
};

std::vector<std::string> chosen_armies(const Shop& shop, const ArmyRequest& request) {
  const std::string needed = shop.read(request.with);
  const std::string barred = shop.read(request.without);
  std::vector<std::string> armies = shop.armies();
  std::erase_if(armies, [&](const std::string& army) {
    const auto is_short_of = [&](char letter) {
      return std::ranges::count(army, letter) < std::ranges::count(needed, letter);
    };
    return std::ssize(army) < request.least_men || std::ssize(army) > request.most_men ||
           army.find_first_of(barred) != std::string::npos || std::ranges::any_of(needed, is_short_of);
  });
  return armies;
}

CLI::App& add_army_action(CLI::App& command, ArmyRequest& request, const std::string& name,
                          const std::string& help) {
  CLI::App& action = *command.add_subcommand(name, help);
  add_int_flag(action, "--budget", "The points to spend (default 39)", request.shop.budget);
  const auto set_prices = [&request](const std::vector<std::string>& texts) {
    for (const auto& [letter, price] : read_letter_numbers(joined(texts, ","))) {
      if (price != std::floor(price) || price > 1e6)
        throw InputError(fmt::format("--price {}={}: write a whole number of points", letter, price));
      request.shop.prices[letter] = static_cast<int>(price);
    }
  };
  action
      .add_option_function<std::vector<std::string>>("--price", set_prices,
                                                     "Change prices, such as A=8; 0 takes a piece off sale")
      ->type_name("LETTER=N")
      ->allow_extra_args(false);
  action.add_option("--piece", request.shop.pieces, "Add or change a piece, such as X=NN; repeatable")
      ->type_name("LETTER=BETZA")
      ->allow_extra_args(false);
  add_json_flag(action, request.json);
  return action;
}

void add_army_filters(CLI::App& action, ArmyRequest& request) {
  action.add_option("--with", request.with, "Only armies that have these men, such as 2A")->type_name("MEN");
  action.add_option("--without", request.without, "Only armies that have none of these")
      ->type_name("LETTERS");
  add_int_flag(action, "--least-men", "Only armies of at least so many, besides the king", request.least_men);
  add_int_flag(action, "--most-men", "Only armies of at most so many", request.most_men);
}

void add_duel_flags(CLI::App& action, ArmyRequest& request) {
  add_count_flag(action, "--nodes", "The engine's effort on a move (default 2000)", request.duel.nodes);
  action
      .add_option_function<std::string>(
          "--values",
          [&request](const std::string& text) { request.duel.values = read_letter_numbers(text); },
          "What the engine takes pieces to be worth, such as A=8.5")
      ->type_name("VALUES");
  add_seed_flag(action, request.duel.seed);
  add_threads_flag(action, request.job);
}

void run_duel(const ArmyRequest& request) {
  const Shop shop(request.shop);
  std::vector<std::string> names;
  for (const std::string& text : request.words) names.push_back(army_name(shop, text));
  MatchScore score;
  run_watched(request.job,
              [&](const JobOptions& job) { score = duel(shop, names[0], names[1], request.duel, job); });
  print_result(duel_report(names[0], names[1], score, request.json));
}

}  // namespace

void add_army_command(CLI::App& app) {
  const auto request = std::make_shared<ArmyRequest>();
  CLI::App& command = *app.add_subcommand("army", "List, check and test the bought armies of Maharajah");
  command.require_subcommand(1);
  command.footer(R"(Examples:
  ashta army list --without P
  ashta army check M Q R A 6P
  ashta army duel 6A3P classic
  ashta army best --seconds 600
  ashta army prices --piece X=NN --price X=5)");

  CLI::App& list = add_army_action(command, *request, "list", "Show the armies that spend the budget");
  add_army_filters(list, *request);
  list.callback([request] {
    const Shop shop(request->shop);
    print_result(armies_report(shop, chosen_armies(shop, *request), request->json));
  });

  CLI::App& check =
      add_army_action(command, *request, "check", "Say whether an army can be fielded, and place it");
  check.add_option("ARMY", request->words, "Its letters in any order, with counts too")
      ->required()
      ->type_name("");
  check.callback([request] {
    const Shop shop(request->shop);
    const std::string army = shop.read(joined(request->words, " "));
    print_result(army_check_report(shop, army, request->json));
    if (!shop.fault(army).empty()) throw CLI::RuntimeError(exit_check_failed);
  });

  CLI::App& fight = add_army_action(command, *request, "duel", "Play two armies against each other");
  fight.add_option("ARMY", request->words, "Two armies; 'classic' is that of chess")
      ->required()
      ->expected(2)
      ->type_name("");
  add_count_flag(fight, "--games", "How many, rounded up to even (default 200)", request->duel.games);
  add_duel_flags(fight, *request);
  fight.callback([request] { run_duel(*request); });

  CLI::App& best = add_army_action(command, *request, "best", "Race the armies within a time");
  best.add_option("--seconds", request->duel.seconds, "About how long to take (default 60)")->type_name("S");
  add_army_filters(best, *request);
  add_duel_flags(best, *request);
  best.callback([request] {
    const Shop shop(request->shop);
    const std::vector<std::string> armies = chosen_armies(shop, *request);
    Race race;
    run_watched(request->job,
                [&](const JobOptions& job) { race = race_armies(shop, armies, request->duel, job); });
    print_result(race_report(race, armies.size(), request->json));
  });

  CLI::App& prices =
      add_army_action(command, *request, "prices", "Set each price beside the piece's measured value");
  add_value_flags(prices, request->value);
  add_threads_flag(prices, request->job);
  prices.callback([request] {
    const Shop shop(request->shop);
    for (const auto& [letter, price] : shop.prices()) request->value.also += letter;
    Values values;
    run_watched(request->job,
                [&](const JobOptions& job) { values = measure_values(shop.rules(), request->value, job); });
    print_result(prices_report(shop, values, request->json));
  });
}

}  // namespace ashta
