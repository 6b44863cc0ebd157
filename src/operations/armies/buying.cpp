// The `army` operations that play no games: `shop`, `list`, `check` and `setup`.
#include <fmt/core.h>

#include "notation/fen.hpp"
#include "operations/armies/army_options.hpp"
#include "operations/common/diagram.hpp"
#include "operations/common/meaning.hpp"
#include "operations/list.hpp"
#include "support/text.hpp"
#include "variant/resolve.hpp"

namespace ashta::operations {
namespace {

struct ArmyShopOperation {
  struct Result {
    Shop shop;
    Variant variant;
  };

  static Result run(Context& /*context*/) {
    const Shop shop;
    return {shop, resolve(shop.rules())};
  }

  static auto json(const Result& result) {
    const Variant& variant = result.variant;
    const auto offer_json = [&](const std::pair<char, int>& offer) {
      const auto [letter, price] = offer;
      return object(
          called_json(variant, meaning_of_letter(letter, variant.pieces.at(variant.slot_of(letter)).betza)),
          field<"price">(price));
    };
    return object(field<"variant">(variant.info.name), field<"budget">(result.shop.budget()),
                  field<"pieces">(list_of(result.shop.prices(), offer_json)));
  }
};

struct ArmyListOperation {
  ShopOptions shop;
  ArmyFilter filter;

  void declare(Options& table) {
    add_shop(table, shop);
    filter.declare(table);
  }

  std::vector<std::string> run(Context& /*context*/) const { return filter.armies_of(Shop(shop)); }

  [[nodiscard]] auto json(const std::vector<std::string>& armies) const {
    return object(field<"budget">(shop.budget), field<"count">(armies.size()), field<"armies">(armies));
  }

  [[nodiscard]] std::string text(const std::vector<std::string>& armies) const {
    return fmt::format("{} {} exactly {} points.\n\n{}{}", with_commas(armies.size()),
                       armies.size() == 1 ? "army spends" : "armies spend", shop.budget, joined(armies, "\n"),
                       armies.empty() ? "" : "\n");
  }
};

std::string fen_diagram(const Variant& variant, const std::string& fen) {
  std::string symbols(variant.board().squares(), '.');
  for (const Square hole : variant.holes.on(variant.board())) symbols[hole] = '*';
  for (const SetupMan& man : read_fen(variant, fen).men)
    symbols[man.square] = symbol_of({variant.pieces.at(man.piece.slot).letter, man.piece.colour});
  return grid_text(variant.board(), [&](Square square) { return std::string(1, symbols[square]); });
}

struct ArmyCheckOperation {
  ShopOptions options;
  std::string letters;

  void declare(Options& table) {
    add_shop(table, options);
    table.add("ARMY ...", letters, "Its letters in any order, with counts too").required_in(Front::command);
  }

  struct Result {
    Variant variant;
    std::string army;
    int cost = 0;
    /// Why it cannot be fielded, or else the position in which it faces the classic army.
    std::string fault;
    std::string fen;
  };

  Result run(Context& /*context*/) const {
    const Shop shop(options);
    const std::string army = shop.read(letters);
    const std::string fault = shop.fault(army);
    return {resolve(shop.rules()), army, shop.cost(army), fault,
            fault.empty() ? shop.set_up(army, classic_army) : ""};
  }

  [[nodiscard]] auto json(const Result& result) const {
    return object(field<"army">(result.army), field<"valid">(result.fault.empty()),
                  field<"cost">(result.cost), field<"budget">(options.budget),
                  field<"men">(result.army.size()), field<"fault">(text_or_null(result.fault)),
                  field<"fen">(text_or_null(result.fen)));
  }

  static std::string text(const Result& result) {
    const auto& [variant, army, cost, fault, fen] = result;
    if (!fault.empty())
      return fmt::format("{} cannot be fielded: it {}.\n", army.empty() ? "A lone king" : army, fault);
    return fmt::format(
        "{} can be fielded: it costs exactly {}. Here it faces the classic army:\n\n{}\n  {}\n", army, cost,
        fen_diagram(variant, fen), fen);
  }

  static Status status(const Result& result) {
    return result.fault.empty() ? Status::done : Status::check_failed;
  }
};

struct ArmySetupOperation {
  std::string army;
  std::string against = classic_army;
  std::vector<std::string> swaps;
  /// 0 is the usual placement.
  std::uint64_t seed = 0;

  void declare(Options& table) {
    table.add("army", army, "Its letters in any order, with counts too").required();
    table.add("against", against, "The other army (default: 'classic', that of chess)");
    table.add("swaps", swaps, "Pairs of squares whose men change places, such as 'd1-a2'");
    table.add("seed", seed, "Sets every random choice");
  }

  std::string run(Context& /*context*/) const {
    const Shop shop;
    in_option("against", [&] { return shop.set_up(classic_army, against); });
    return shop.set_up(army, against, seed, swaps);
  }

  static auto json(const std::string& fen) { return object(field<"fen">(fen)); }
};

}  // namespace

Operation army_shop_operation() {
  return operation<ArmyShopOperation>({.group = &army_group,
                                       .name = "shop",
                                       .summary = "Give the budget and the prices",
                                       .only_in = Front::request});
}

Operation army_list_operation() {
  return operation<ArmyListOperation>(
      {.group = &army_group, .name = "list", .summary = "Show the armies that spend the budget"});
}

Operation army_check_operation() {
  return operation<ArmyCheckOperation>(
      {.group = &army_group, .name = "check", .summary = "Say whether an army can be fielded, and place it"});
}

Operation army_setup_operation() {
  return operation<ArmySetupOperation>({.group = &army_group,
                                        .name = "setup",
                                        .summary = "Give the position in which two armies face each other",
                                        .only_in = Front::request});
}

}  // namespace ashta::operations
