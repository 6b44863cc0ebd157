// `army duel` and `army best`.
#include <fmt/core.h>

#include "operations/armies/army_options.hpp"
#include "operations/common/layout.hpp"
#include "operations/list.hpp"
#include "operations/play/measuring.hpp"
#include "operations/play/play_text.hpp"
#include "support/option_error.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

void add_duel_effort(Options& table, DuelOptions& options) {
  table.add("--nodes", options.nodes, "The engine's effort on a move (default {})")
      .at_least(1)
      .command_only();
  add_piece_values(table, options.values, "What the engine takes pieces to be worth, such as A=8.5")
      .command_only();
  add_seed(table, options.seed);
  add_threads(table);
}

/// "classic", or the letters in their usual order. Throws InputError.
std::string army_name(const Shop& shop, std::string_view text) {
  return lower_case(text) == classic_army ? classic_army : shop.read(text);
}

struct ArmyDuelOperation {
  ShopOptions shop_options;
  std::string army;
  std::string against = classic_army;
  DuelOptions options;

  void declare(Options& table) {
    const auto set_both = [this](const std::vector<std::string>& both) {
      army = both.at(0);
      against = both.at(1);
    };
    add_shop(table, shop_options);
    table.add("ARMY ...", set_both, "Two armies; 'classic' is that of chess")
        .exactly(2)
        .required()
        .command_only()
        .not_in_python();
    table.add("army", army, "Its letters in any order, with counts too").required();
    table.add("against", against, "The other army (default: 'classic', that of chess)");
    table.add("--games", options.games, "How many, rounded up to even (default {})")
        .at_least(1)
        .request_range(1, 100'000);
    add_duel_effort(table, options);
  }

  struct Result {
    std::string first;
    std::string second;
    MatchScore score;
  };

  Result run(Context& context) const {
    const Shop shop(shop_options);
    const std::string first = army_name(shop, army);
    const std::string second = in_option("against", [&] { return army_name(shop, against); });
    return {first, second, duel(shop, first, second, options, context.begin_work())};
  }

  static auto json(const Result& result) {
    return object(field<"first">(result.first), field<"second">(result.second), score_json(result.score));
  }

  static std::string text(const Result& result) {
    return paragraph(
        fmt::format("Against {}, {} scored {}.", result.second, result.first, score_phrase(result.score)));
  }
};

struct ArmyBestOperation {
  ShopOptions shop_options;
  ArmyFilter filter;
  DuelOptions options;

  void declare(Options& table) {
    add_shop(table, shop_options);
    table.add("--seconds S", options.seconds, "About how long to take (default {})");
    filter.declare(table);
    add_duel_effort(table, options);
  }

  struct Result {
    /// How many passed the filter. The time may allow fewer into the race.
    std::size_t armies = 0;
    Race race;
  };

  Result run(Context& context) const {
    const Shop shop(shop_options);
    const std::vector<std::string> armies = filter.armies_of(shop);
    return {armies.size(), race_armies(shop, armies, options, context.begin_work())};
  }

  static auto json(const Result& result) {
    const auto& [armies, race] = result;
    const auto finalist_json = [](const Finalist& finalist) {
      return object(field<"army">(finalist.army), score_json(finalist.score));
    };
    return object(field<"best">(race.finalists.front().army), field<"count">(armies),
                  field<"entrants">(race.entrants), field<"games">(Digits{std::to_string(race.games)}),
                  field<"finalists">(list_of(race.finalists, finalist_json)));
  }

  static std::string text(const Result& result) {
    const auto& [armies, race] = result;
    std::vector<Row> rows{{"Army", "Score in the final", "95% interval", "Games"}};
    for (const auto& [army, tally] : race.finalists) {
      rows.push_back({army, fmt::format("{:.1f}%", 100 * tally.score.value),
                      fmt::format("{:.1f}% to {:.1f}%", 100 * tally.score.low, 100 * tally.score.high),
                      std::to_string(tally.wins + tally.draws + tally.losses)});
    }
    const std::string choice =
        race.entrants == armies
            ? ""
            : fmt::format(" The time allowed only those of the {} that the engine values most.",
                          with_commas(armies));
    return fmt::format("{}\n{}",
                       paragraph(fmt::format("{} is the best army found, in {} among {} armies.{}",
                                             race.finalists.front().army, counted(race.games, "game"),
                                             with_commas(race.entrants), choice)),
                       table_text("<>>>", rows));
  }
};

}  // namespace

Operation army_duel_operation() {
  return operation<ArmyDuelOperation>({.group = &army_group,
                                       .name = "duel",
                                       .summary = "Play two armies against each other",
                                       .is_long = true});
}

Operation army_best_operation() {
  return operation<ArmyBestOperation>({.group = &army_group,
                                       .name = "best",
                                       .summary = "Race the armies within a time",
                                       .only_in = Front::command});
}

}  // namespace ashta::operations
