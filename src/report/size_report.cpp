#include "report/size_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "report/json.hpp"
#include "report/layout.hpp"
#include "report/svg.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

/// Such as "6.935e13". Doubles end at 1e308, so it works from the logarithm.
std::string scientific(double log10) {
  if (!std::isfinite(log10)) return "0";
  const double exponent = std::floor(log10 + 2.2e-5);
  return fmt::format("{:.3f}e{:.0f}", std::pow(10.0, log10 - exponent), exponent);
}

std::string size_sentence(const PlySize& last, const std::string& game) {
  const std::string after = fmt::format("After {} {}", last.ply, last.ply == 1 ? "ply" : "plies");
  if (!last.exact.empty())
    return fmt::format("{}, {} has exactly {} games.", after, game, with_commas(last.exact));
  if (!std::isfinite(last.log10))
    return fmt::format("{}, no sampled game of {} was still going.", after, game);
  return fmt::format("{}, {} has about {} games: an estimate, with a 95% interval from {} to {}.", after,
                     game, scientific(last.log10), scientific(last.log10_low), scientific(last.log10_high));
}

std::string comparison_text(const TreeSize& size) {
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
  constexpr std::size_t longest_exact = 18;
  const int last = size.plies.back().ply;
  const int stride = std::max(last / 40 * 2, 1);
  const double top = top_of_plot(size);
  std::vector<Row> rows{{"Ply", "Games", "95%", "Branching", "Shannon", "Log scale"}};
  for (const PlySize& ply : size.plies) {
    if (ply.ply > 10 && ply.ply % stride != 0 && ply.ply != last) continue;
    const bool is_spelt = !ply.exact.empty() && ply.exact.size() <= longest_exact;
    const std::string margin =
        std::isfinite(ply.log10)
            ? fmt::format("{:.2f}%", 100 * (std::pow(10.0, ply.log10_high - ply.log10) - 1))
            : "-";
    rows.push_back({std::to_string(ply.ply), is_spelt ? with_commas(ply.exact) : scientific(ply.log10),
                    ply.exact.empty() ? margin : "exact", fmt::format("{:.2f}", ply.branching),
                    fmt::format("10^{:g}", shannon_log10_a_ply * ply.ply), bar_text(ply, top)});
  }
  return table_text(">>>>><", rows) +
         fmt::format("\nS marks Shannon's figure{}.\n", top >= atoms_log10 ? ", and | the atoms" : "");
}

/// 1, 2 or 5 times a power of ten, for at most ten ticks.
int tick_step(double top) {
  for (int power = 1;; power *= 10) {
    for (const int step : {power, 2 * power, 5 * power}) {
      if (top <= 10 * step) return step;
    }
  }
}

}  // namespace

std::string size_text(const TreeSize& size, const std::string& game) {
  const std::string method = size.runs == 0
                                 ? ""
                                 : fmt::format("The estimates are unbiased, from {} of {} each.\n",
                                               counted(size.runs, "run"), counted(size.games_a_run, "game"));
  return fmt::format("{}{}\n{}{}", paragraph(size_sentence(size.plies.back(), game)), comparison_text(size),
                     size_table(size), method);
}

std::string size_json(const TreeSize& size, const std::string& game, const std::string& start) {
  const auto ply_json = [](const PlySize& ply) {
    Json json{{"ply", ply.ply},
              {"log10", ply.log10},
              {"log10_low", ply.log10_low},
              {"log10_high", ply.log10_high},
              {"branching", ply.branching},
              {"shannon_log10", shannon_log10_a_ply * ply.ply}};
    if (!ply.exact.empty()) json["exact"] = ply.exact;
    return json;
  };
  return json_line({{"variant", game},
                    {"fen", start},
                    {"runs", size.runs},
                    {"games_a_run", size.games_a_run},
                    {"atoms_log10", atoms_log10},
                    {"plies", json_list(size.plies, ply_json)}});
}

std::string size_svg(const TreeSize& size, const std::string& game) {
  constexpr Point origin{70, 400};
  constexpr Point extent{560, 340};
  const int last = size.plies.back().ply;
  const double top = top_of_plot(size) * 1.03;
  const auto at = [&](double ply, double log10) {
    return origin + Point{extent.x * ply / last, -extent.y * std::max(log10, 0.0) / top};
  };
  const std::string title = fmt::format("The games of {}, by ply", game);
  Svg svg;
  svg.text({origin.x, 24}, title, "title");
  for (int power = 0; power <= top; power += tick_step(top)) {
    svg.line({at(0, power), at(last, power)}, "grid");
    svg.text(at(0, power) + Point{-8, 0}, fmt::format("10^{}", power), "end small faint");
  }
  for (int ply = 0; ply <= last; ply += tick_step(last))
    svg.text(at(ply, 0) + Point{0, 14}, std::to_string(ply), "middle small faint");
  svg.text(origin + Point{extent.x / 2, 34}, "Plies", "middle");
  if (top >= atoms_log10) {
    svg.line({at(0, atoms_log10), at(last, atoms_log10)}, "frame");
    svg.text(at(0, atoms_log10) + Point{6, -9}, "Atoms in the observable universe", "small");
  }
  std::vector<Point> curve{origin};
  std::vector<Point> band;
  for (const PlySize& ply : size.plies) {
    curve.push_back(at(ply.ply, ply.log10));
    band.push_back(at(ply.ply, ply.log10_high));
    band.insert(band.begin(), at(ply.ply, ply.log10_low));
  }
  svg.polygon(band, "straight");
  svg.line({origin, at(last, shannon_log10_a_ply * last)}, "guess");
  svg.line(curve, "curve");
  Point item = origin + Point{0, 58};
  for (const auto& [look, label] :
       {std::pair("curve", "Measured, with its 95% interval"), {"guess", "Shannon's arithmetic for chess"}}) {
    svg.line({item, item + Point{30, 0}}, look);
    svg.text(item + Point{38, 0}, label);
    item.x += 290;
  }
  return svg.document({660, 480}, title);
}

}  // namespace ashta
