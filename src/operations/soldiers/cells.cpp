// `soldiers cells`: the part of the endless board that the page shows.
#include "operations/list.hpp"
#include "operations/soldiers/soldier_parts.hpp"

namespace ashta::operations {
namespace {

struct SoldiersCellsOperation {
  int row = 4;
  SoldierGame game;
  /// How far the view goes to each side of the target, and below the line.
  int reach = 6;
  int depth = 5;
  /// The second coordinate, in three dimensions.
  int layer = 0;

  void declare(Options& table) {
    add_row_to_reach(table, row).request_range(1, 30);
    add_soldier_game(table, game);
    table.add("reach", reach, "Columns on each side of the target (default {})").request_range(1, 30);
    table.add("depth", depth, "Rows behind the line (default {})").request_range(0, 30);
    table.add("layer", layer, "Which plane, in three dimensions (default {})").request_range(-30, 30);
  }

  struct ShownCell {
    SoldierCell cell;
    /// From the target. Nothing if a man here can never reach it or help one that does.
    std::optional<int> distance;
  };
  using Rows = std::vector<std::vector<ShownCell>>;

  Rows run(Context& /*context*/) const {
    check_dimension(game);
    if (game.dimension < 2 || game.dimension > 3)
      throw OptionError({.option = "dimension", .cause = "a board is shown in 2 or 3 dimensions"});
    const SoldierCell target = soldiers::target_of(game, row);
    Rows rows;
    for (int height = target.back(); height >= -depth; --height) {
      std::vector<ShownCell>& cells = rows.emplace_back();
      // Each row of hexagons starts half a cell to the left of the one above.
      const int middle = game.jumps == Jumps::hexagonal ? (target.back() - height + 1) / 2 : 0;
      for (int x = middle - reach; x <= middle + reach; ++x) {
        auto& [cell, distance] = cells.emplace_back();
        cell = game.dimension == 3 ? SoldierCell{x, layer, height} : SoldierCell{x, height};
        if (soldiers::can_meet(game.jumps, cell, target)) distance = soldier_distance(game, cell, target);
      }
    }
    return rows;
  }

  static auto json(const Rows& rows) {
    const auto cell_json = [](const ShownCell& shown) {
      return object(field<"cell">(shown.cell), field<"distance">(shown.distance));
    };
    return object(field<"rows">(
        list_of(rows, [&](const std::vector<ShownCell>& cells) { return list_of(cells, cell_json); })));
  }
};

}  // namespace

Operation soldiers_cells_operation() {
  return operation<SoldiersCellsOperation>(
      {.group = &soldiers_group,
       .name = "cells",
       .summary = "Give each cell's distance from the target, in a view of the board",
       .only_in = Front::request});
}

}  // namespace ashta::operations
