// The manual's measured answers, each beside what others have published.
#include <fmt/format.h>

#include <cmath>

#include "ashta/soldiers.hpp"
#include "benchmarks.hpp"
#include "soldiers/geometry.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace ashta::bench {

void tree_sizes() {
  const nlohmann::json plies = json_of({"size", "80", "--seconds", "30"}).at("plies");
  print_header({"Plies", "Games", "95% interval", "Known", "Shannon"});
  for (const int ply : {10, 40, 80}) {
    const double log10 = plies.at(ply - 1).at("log10");
    const double high = plies.at(ply - 1).at("log10_high");
    fmt::print("| {} | {:.3f} x 10^{:.0f} | {:.1f}% | {} | 10^{} |\n", ply,
               std::pow(10, log10 - std::floor(log10)), std::floor(log10),
               100 * (std::pow(10, high - log10) - 1), ply == 10 ? "69,352,859,712,417" : "", 3 * ply / 2);
  }
  fmt::print("\n{}", run_ashta({"words", "size", "--compare", "--seconds", "90"}).out);
}

void piece_values() {
  const auto values_by = [](const std::vector<std::string>& words) {
    std::map<std::string, std::pair<double, double>> values;
    const nlohmann::json pieces = json_of(words).at("pieces");
    for (const nlohmann::json& piece : pieces)
      values[piece.at("letter")] = {piece.at("pawns"),
                                    piece.at("high").get<double>() - piece.at("pawns").get<double>()};
    return values;
  };
  const auto in_chess = values_by({"value", "--games", "7000", "--values", "N=6,B=1.5,R=3,Q=5"});
  const auto in_armies =
      values_by({"army", "prices", "--games", "14000", "--values", "N=6,B=1.5,R=3,Q=5,A=4,C=13,M=8"});
  print_header(
      {"Piece", "Among chess men", "Among Maharajah's", "The same, with Q at 9.5", "Price", "Muller"});
  for (const auto& [letter, others] :
       std::vector<std::pair<std::string, std::string>>{{"N", "3 |"},
                                                        {"B", "3 |"},
                                                        {"R", "5 |"},
                                                        {"A", "6 | 8.75"},
                                                        {"C", "8 | 9.0"},
                                                        {"Q", "9 | 9.5"},
                                                        {"M", "13 | Queen plus knight"}}) {
    const auto cell = [](const auto& values, const std::string& piece) {
      return values.contains(piece)
                 ? fmt::format("{:.2f} ± {:.2f}", values.at(piece).first, values.at(piece).second)
                 : "";
    };
    fmt::print("| {} | {} | {} | {:.1f} | {} |\n", letter, cell(in_chess, letter), cell(in_armies, letter),
               9.5 * in_armies.at(letter).first / in_armies.at("Q").first, others);
  }
}

void engine_strength() {
  print_header({"Opponent", "Games", "Our score", "By variant", "Forfeits"});
  for (const auto& [name, limit] : {std::pair("Limited to depth 8", ",depth=8"), {"No limit", ""}}) {
    constexpr int games = 10;
    std::vector<double> scores;
    std::size_t forfeits = 0;
    for (const char* variant : {"chess", "capablanca", "shatranj", "xiangqi"}) {
      const nlohmann::json match =
          json_of({"match", "--variant", variant, "--games", std::to_string(games), "--time", "2+0.03",
                   "--second", std::string("cmd=/usr/games/fairy-stockfish,option.Move Overhead=5") + limit});
      scores.push_back(100 * match.at("score").at("value").get<double>());
      forfeits += match.at("forfeits").size();
    }
    fmt::print("| {} | {} | {:.0f}% | {:.0f}% | {} |\n", name, 4 * games,
               std::reduce(scores.begin(), scores.end()) / 4, fmt::join(scores, "%, "), forfeits);
  }
}

void soldier_armies() {
  struct Rows {
    SoldierGame game;
    int first;
    int last;
    /// In the OEIS: A014225, A125730 and A014227.
    std::string published;
  };
  print_header({"Jumps", "Dimension", "Rows", "Men", "Published", "Proved least", "Seconds"});
  for (const Rows& rows : std::vector<Rows>{{{}, 1, 4, "2, 4, 8, 20"},
                                            {{Jumps::diagonal}, 1, 8, "2, 3, 5, 8, 13, 23, 46, 123"},
                                            {{Jumps::hexagonal}, 1, 7, "2, 3, 5, 9, 17, 36, 145"},
                                            {{Jumps::skew}, 1, 6},
                                            {{.dimension = 3}, 7, 7},
                                            {{.dimension = 4}, 10, 10},
                                            {{.dimension = 5}, 13, 13}}) {
    const Stopwatch watch;
    std::vector<std::string> men;
    std::vector<std::string> doubts;
    for (int row = rows.first; row <= rows.last; ++row) {
      const SoldierSolution found = solve_soldiers(rows.game, row);
      if (!first_fault(found.march).empty()) throw std::runtime_error(first_fault(found.march));
      men.push_back(std::to_string(found.march.army.size()));
      if (!found.is_optimal())
        doubts.push_back(fmt::format("row {} needs at least {}", row, found.lower_bound));
    }
    fmt::print(
        "| {} | {} | {} | {} | {} | {} | {:.0f} |\n", jumps_name(rows.game.jumps), rows.game.dimension,
        rows.first == rows.last ? std::to_string(rows.last) : fmt::format("{} to {}", rows.first, rows.last),
        joined(men, ", "), rows.published, doubts.empty() ? "yes" : joined(doubts, "; "), watch.seconds());
  }
}

}  // namespace ashta::bench
