#include <fmt/core.h>

#include "operations/armies/army_options.hpp"
#include "operations/common/layout.hpp"
#include "operations/list.hpp"
#include "operations/play/measuring.hpp"
#include "operations/play/play_text.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

struct PricedPiece {
  char letter = 0;
  std::string name;
  int price = 0;
  Estimate pawns{1, 1, 1};
  /// The pawn, in which the others are measured.
  bool is_unit = true;
};

struct Prices {
  std::uint64_t games = 0;
  std::vector<PricedPiece> pieces;
};

Prices prices_beside(const Shop& shop, const Values& values) {
  Prices prices{values.games};
  for (const auto& [letter, price] : shop.prices()) {
    const auto found = std::ranges::find(values.pieces, letter, &PieceValue::letter);
    if (found == values.pieces.end()) {
      prices.pieces.push_back({letter, "pawn", price});
    } else {
      prices.pieces.push_back(
          {letter, found->name.empty() ? printable(found->betza) : found->name, price, found->pawns, false});
    }
  }
  return prices;
}

struct ArmyPricesOperation {
  ShopOptions shop_options;
  ValueOptions options;

  void declare(Options& table) {
    add_shop(table, shop_options);
    add_value_effort(table, options);
    add_threads(table);
  }

  static auto json(const Prices& prices) {
    const auto piece_json = [](const PricedPiece& piece) {
      return object(field<"letter">(piece.letter), field<"name">(piece.name), field<"price">(piece.price),
                    pawns_json(piece.pawns));
    };
    return object(field<"games">(Digits{std::to_string(prices.games)}),
                  field<"pieces">(list_of(prices.pieces, piece_json)));
  }

  Prices run(Context& context) const {
    const Shop shop(shop_options);
    ValueOptions of_all = options;
    for (const auto& [letter, price] : shop.prices()) of_all.also += letter;
    if (context.on_partial)
      of_all.on_round = [&](const Values& values) {
        context.on_partial(json_text(json(prices_beside(shop, values))));
      };
    return prices_beside(shop, measure_values(shop.rules(), of_all, context.begin_work()));
  }

  static std::string text(const Prices& prices) {
    std::vector<Row> rows{{"", "Piece", "Price", "Pawns", "95% interval", "Pawns a point"}};
    std::pair<double, std::string> bargain;
    for (const auto& [letter, name, price, pawns, is_unit] : prices.pieces) {
      const double yield = pawns.value / price;
      bargain = std::max(bargain, {yield, name});
      rows.push_back({std::string(1, letter), name, std::to_string(price), fmt::format("{:.2f}", pawns.value),
                      is_unit ? "the unit" : interval_phrase(pawns), fmt::format("{:.2f}", yield)});
    }
    return fmt::format("The {} gives most for its price, by an estimate from {}.\n\n{}", bargain.second,
                       counted(prices.games, "game"), table_text("<<>>>>", rows));
  }
};

}  // namespace

Operation army_prices_operation() {
  return operation<ArmyPricesOperation>({.group = &army_group,
                                         .name = "prices",
                                         .summary = "Set each price beside the piece's measured value",
                                         .is_long = true});
}

}  // namespace ashta::operations
