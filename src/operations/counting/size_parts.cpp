#include "operations/counting/size_parts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "operations/common/svg.hpp"
#include "operations/counting/size_text.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

/// 1, 2 or 5 times a power of ten, for at most ten ticks.
int tick_step(double top) {
  for (int power = 1;; power *= 10) {
    for (const int step : {power, 2 * power, 5 * power}) {
      if (top <= 10 * step) return step;
    }
  }
}

}  // namespace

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

std::string size_method(const TreeSize& size) {
  if (size.runs == 0) return "";
  return fmt::format("The estimates are unbiased, from {} of {} each.\n", counted(size.runs, "run"),
                     counted(size.games_a_run, "game"));
}

bool is_tabled(int ply, int last) {
  return ply <= 10 || ply == last || ply % std::max(last / 40 * 2, 1) == 0;
}

std::string games_text(const PlySize& ply) {
  constexpr std::size_t longest_exact = 18;
  return !ply.exact.empty() && ply.exact.size() <= longest_exact ? with_commas(ply.exact)
                                                                 : scientific(ply.log10);
}

std::string size_chart(const std::vector<SizeCurve>& curves, const std::string& title) {
  constexpr Point origin{70, 400};
  constexpr Point extent{560, 340};
  constexpr std::array looks{"curve", "curve dotted", "curve thin"};
  const int last = curves.front().size->plies.back().ply;
  double top = shannon_log10_a_ply * last;
  for (const SizeCurve& curve : curves)
    top = std::max(top, std::ranges::max(curve.size->plies, {}, &PlySize::log10_high).log10_high);
  top *= 1.03;
  const auto at = [&](double ply, double log10) {
    return origin + Point{extent.x * ply / last, -extent.y * std::max(log10, 0.0) / top};
  };
  Svg svg;
  svg.text({origin.x, 24}, title, "title");
  const int power_step = tick_step(top);
  for (int power = 0; power <= top; power += power_step) {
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
  int entries = 0;
  const auto add_line = [&](const std::vector<Point>& points, std::string_view look, std::string_view label) {
    const int row = entries / 2;
    const Point key = origin + Point{290.0 * (entries++ % 2), 58.0 + (20 * row)};
    svg.line(points, look);
    svg.line({key, key + Point{30, 0}}, look);
    svg.text(key + Point{38, 0}, label);
  };
  for (const SizeCurve& curve : curves) {
    std::vector<Point> middle{origin};
    std::vector<Point> band;
    for (const PlySize& ply : curve.size->plies) {
      middle.push_back(at(ply.ply, ply.log10));
      band.push_back(at(ply.ply, ply.log10_high));
      band.insert(band.begin(), at(ply.ply, ply.log10_low));
    }
    svg.polygon(band, "straight");
    add_line(middle, looks.at(entries), curve.label);
  }
  add_line({origin, at(last, shannon_log10_a_ply * last)}, "guess", "Shannon's arithmetic for chess");
  return svg.document({660, entries > 2 ? 500.0 : 480.0}, title);
}

}  // namespace ashta::operations
