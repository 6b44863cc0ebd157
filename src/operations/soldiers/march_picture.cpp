#include "operations/soldiers/march_picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "ashta/errors.hpp"
#include "operations/common/svg.hpp"
#include "operations/soldiers/march_text.hpp"
#include "soldiers/geometry.hpp"

namespace ashta::operations {
namespace {

constexpr int most_cells_drawn = 20'000;
constexpr std::size_t most_jumps_drawn = 5000;

}  // namespace

MarchLayout::MarchLayout(const March& march, bool shows_jumps)
    : march_(march), least_(place_of(march.target)), most_(least_) {
  const auto include = [&](const SoldierCell& cell) {
    const auto [column, row, layer] = place_of(cell);
    least_ = {std::min(least_.column, column), std::min(least_.row, row), std::min(least_.layer, layer)};
    most_ = {std::max(most_.column, column), std::max(most_.row, row), std::max(most_.layer, layer)};
  };
  std::ranges::for_each(march.army, include);
  for (const SoldierJump& jump : march.moves) {
    if (shows_jumps) include(jump.to);
  }
  const int dimension = march.game.dimension;
  const double cells = (most_.column - least_.column + 2.0) / 2 * (most_.row - least_.row + 1.0) *
                       (most_.layer - least_.layer + 1.0);
  if (dimension > 3 || cells > most_cells_drawn) return;
  for (int layer = least_.layer; layer <= most_.layer; ++layer) {
    for (int row = least_.row; row <= most_.row; ++row) {
      const int slant = march.game.jumps == Jumps::hexagonal ? -row : 0;
      for (int column = least_.column + std::abs((least_.column - slant) % 2); column <= most_.column;
           column += 2) {
        SoldierCell& cell = cells_.emplace_back(SoldierCell{(column - slant) / 2, layer, 0});
        cell.resize(dimension);
        cell.back() = -row;
      }
    }
  }
}

MarchLayout::Place MarchLayout::place_of(const SoldierCell& cell) const {
  const int slant = march_.game.jumps == Jumps::hexagonal ? cell.back() : 0;
  return {(cell.size() > 1 ? 2 * cell[0] : 0) + slant, -cell.back(), cell.size() > 2 ? cell[1] : 0};
}

bool MarchLayout::is_in_view(Place place) const {
  return place.column >= least_.column && place.column <= most_.column && place.row >= least_.row &&
         place.row <= most_.row;
}

std::string MarchLayout::text(const std::set<SoldierCell>& men) const {
  if (cells_.empty()) return "";
  const int width = most_.column - least_.column + 4;
  const int abreast = std::max(94 / width, 1);
  std::map<std::pair<int, int>, std::string> lines;
  for (const SoldierCell& cell : cells_) {
    const auto [column, row, layer] = place_of(cell);
    std::string& line = lines[{(layer - least_.layer) / abreast, row}];
    line.resize(((layer - least_.layer) % abreast * width) + column - least_.column, ' ');
    const char empty = cell == march_.target ? 'x' : '.';
    line += men.contains(cell) ? 'o' : empty;
  }
  std::string text;
  for (const auto& [where, line] : lines) {
    const auto [band, row] = where;
    const int first = least_.layer + (band * abreast);
    if (row == least_.row && march_.game.dimension == 3)
      text += fmt::format("      Second coordinate from {} to {}\n", first,
                          std::min(first + abreast - 1, most_.layer));
    if (row == 0) text += "      " + std::string(line.size(), '-') + '\n';
    text += fmt::format("{:>4}  {}\n{}", -row, line, row == most_.row ? "\n" : "");
  }
  return text;
}

std::string MarchLayout::svg(const std::string& title) const {
  if (cells_.empty() || march_.moves.size() > most_jumps_drawn)
    throw InputError(fmt::format("a picture holds at most 3 dimensions, {} cells and {} jumps",
                                 most_cells_drawn, most_jumps_drawn));
  constexpr double pitch = 24;
  const int abreast = std::min(most_.layer - least_.layer + 1, 4);
  const Point panel{(most_.column - least_.column + 4) * pitch / 2, (most_.row - least_.row + 2.5) * pitch};
  const auto corner_of = [&](int layer) {
    const int band = (layer - least_.layer) / abreast;
    return Point{20 + ((layer - least_.layer) % abreast * panel.x), 56 + (band * panel.y)};
  };
  const auto centre_of = [&](const SoldierCell& cell) {
    const auto [column, row, layer] = place_of(cell);
    return corner_of(layer) +
           Point{(column - least_.column + 1) * pitch / 2, (row - least_.row + 0.5) * pitch};
  };
  Svg svg;
  svg.text({20, 22}, title, "title");
  for (int layer = least_.layer; layer <= most_.layer; ++layer) {
    const Point left = corner_of(layer) + Point{0, -least_.row * pitch};
    svg.line({left, left + Point{panel.x - pitch, 0}}, "curve");
    if (march_.game.dimension == 3)
      svg.text(corner_of(layer) + Point{0, -10}, fmt::format("Layer {}", layer), "small faint");
  }
  for (const SoldierCell& cell : cells_)
    svg.circle(centre_of(cell), cell == march_.target ? 11 : 2, cell == march_.target ? "capture" : "dark");

  // A man is drawn once for each stay on a cell: he slides in, and goes when he jumps or is jumped.
  const auto jumps = static_cast<double>(march_.moves.size());
  const double beat = std::clamp(40 / std::max(jumps, 1.0), 0.08, 0.7);
  const double period = 3 + (jumps * beat);
  std::map<SoldierCell, Svg::Stay> stays;
  for (const SoldierCell& man : march_.army) stays[man] = {.from = centre_of(man)};
  const auto end_stay = [&](const SoldierCell& cell, double seconds) {
    auto stay = stays.extract(cell);
    if (stay.empty()) return;
    stay.mapped().until = seconds;
    svg.passing_circle(centre_of(cell), 8, "man", stay.mapped(), period);
  };
  double now = 1;
  for (const auto& [from, to] : march_.moves) {
    end_stay(from, now);
    end_stay(soldiers::between(from, to), now + (beat / 2));
    if (is_in_view(place_of(to))) stays[to] = {centre_of(from), now, now + (0.8 * beat)};
    now += beat;
  }
  while (!stays.empty()) end_stay(SoldierCell(stays.begin()->first), period);
  const double title_width = 40 + (10.5 * static_cast<double>(title.size()));
  return svg.document(
      {std::max(20 + (abreast * panel.x), title_width), corner_of(most_.layer).y + panel.y - pitch}, title);
}

std::string march_svg(const March& march) {
  return MarchLayout(march).svg(
      fmt::format("{} to row {}", men_phrase(march.army.size()), march.target.back()));
}

}  // namespace ashta::operations
