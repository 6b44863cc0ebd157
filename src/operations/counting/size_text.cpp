#include "operations/counting/size_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "operations/common/layout.hpp"
#include "operations/counting/size_parts.hpp"

namespace ashta::operations {
namespace {

std::string shannon_text(const TreeSize& size) {
  const int plies = size.plies.back().ply;
  const auto past_atoms =
      std::ranges::find_if(size.plies, [](const PlySize& ply) { return ply.log10 > atoms_log10; });
  return paragraph(fmt::format(
      "Shannon's arithmetic for chess, 1,000 choices for a move by each side, gives 10^{:g} for {} plies. "
      "The count {} the 10^80 atoms of the observable universe{}.",
      shannon_log10_a_ply * plies, plies, past_atoms == size.plies.end() ? "stays below" : "passes",
      past_atoms == size.plies.end() ? "" : fmt::format(" at ply {}", past_atoms->ply)));
}

double top_of_plot(const TreeSize& size) {
  return std::max(std::ranges::max(size.plies, {}, &PlySize::log10_high).log10_high,
                  shannon_log10_a_ply * size.plies.back().ply);
}

std::string bar_text(const PlySize& ply, double top) {
  constexpr int width = 36;
  const auto column = [&](double log10) {
    return static_cast<std::size_t>(std::lround(width * std::max(log10, 0.0) / top));
  };
  std::string bar(column(ply.log10), '#');
  bar.resize(width + 1, ' ');
  if (top >= atoms_log10) bar[column(atoms_log10)] = '|';
  bar[column(shannon_log10_a_ply * ply.ply)] = 'S';
  return bar;
}

std::string size_table(const TreeSize& size) {
  const int last = size.plies.back().ply;
  const double top = top_of_plot(size);
  std::vector<Row> rows{{"Ply", "Games", "95%", "Branching", "Shannon", "Log scale"}};
  for (const PlySize& ply : size.plies) {
    if (!is_tabled(ply.ply, last)) continue;
    const std::string margin =
        std::isfinite(ply.log10)
            ? fmt::format("{:.2f}%", 100 * (std::pow(10.0, ply.log10_high - ply.log10) - 1))
            : "-";
    rows.push_back({std::to_string(ply.ply), games_text(ply), ply.exact.empty() ? margin : "exact",
                    fmt::format("{:.2f}", ply.branching),
                    fmt::format("10^{:g}", shannon_log10_a_ply * ply.ply), bar_text(ply, top)});
  }
  return table_text(">>>>><", rows) +
         fmt::format("\nS marks Shannon's figure{}.\n", top >= atoms_log10 ? ", and | the atoms" : "");
}

}  // namespace

std::string size_text(const TreeSize& size, const std::string& game) {
  return fmt::format("{}{}\n{}{}", paragraph(size_sentence(size.plies.back(), game)), shannon_text(size),
                     size_table(size), size_method(size));
}

std::string size_svg(const TreeSize& size, const std::string& game) {
  return size_chart({{&size, "Measured, with its 95% interval"}},
                    fmt::format("The games of {}, by ply", game));
}

}  // namespace ashta::operations
