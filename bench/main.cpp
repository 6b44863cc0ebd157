#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "benchmarks.hpp"
#include "endgame/kernels/kernels.hpp"

namespace {

int run(std::vector<std::string> arguments) {
  using namespace ashta::bench;
  std::optional<Syzygy> given;
  if (arguments.size() >= 3 && arguments[0] == "--syzygy") {
    given.emplace(arguments[1], arguments[2]);
    arguments.erase(arguments.begin(), arguments.begin() + 3);
  }
  std::map<std::string, std::filesystem::path> peers{{"--felicity", ""}, {"--popeye", ""}, {"--release", ""}};
  while (arguments.size() >= 2 && peers.contains(arguments[0])) {
    peers[arguments[0]] = std::filesystem::absolute(arguments[1]);
    arguments.erase(arguments.begin(), arguments.begin() + 2);
  }
  const Release release = peers["--release"];
  const auto peer = [&](const std::string& flag) {
    if (peers[flag].empty())
      throw std::runtime_error("this needs " + flag + " PROGRAM; see docs/performance.md");
    return peers[flag];
  };
  const auto syzygy = [&]() -> const Syzygy& {
    if (!given) throw std::runtime_error("this needs --syzygy PROGRAMS TABLES; see docs/performance.md");
    return *given;
  };
  using Benchmark = std::pair<std::string, std::function<void()>>;
  const std::vector<Benchmark> benchmarks{{"solve", [&] { against_syzygy(syzygy()); }},
                                          {"rule", [&] { move_rule_against_syzygy(syzygy()); }},
                                          {"games", [&] { games_against_syzygy(syzygy()); }},
                                          {"xiangqi", [&] { xiangqi_against_felicity(peer("--felicity")); }},
                                          {"memory", memory_bandwidth},
                                          {"fairy", cost_of_generality},
                                          {"save", [&] { saving(syzygy()); }},
                                          {"set", [&] { whole_set(release); }},
                                          {"probe", [&] { probing(release); }},
                                          {"census", census_against_separate_calls},
                                          {"perft", perft_against_engines},
                                          {"variants", [&] { perft_by_variant(release); }},
                                          {"words", word_counts},
                                          {"six", [&] { six_men(release); }},
                                          {"pawn", six_men_with_a_pawn},
                                          {"helpmates", [&] { helpmates(release); }},
                                          {"problems", [&] { problems_against_popeye(peer("--popeye")); }},
                                          {"ranks", ranks},
                                          {"scaling", scaling},
                                          {"endings", common_endings},
                                          {"results", known_results},
                                          {"size", tree_sizes},
                                          {"values", piece_values},
                                          {"strength", engine_strength},
                                          {"soldiers", soldier_armies}};
  for (const std::string& name : arguments) {
    if (std::ranges::count(benchmarks, name, &Benchmark::first) == 0)
      throw std::runtime_error("no benchmark is named " + name + "; see docs/performance.md");
  }
  fmt::print("Vector target: {}\n", ashta::best_kernels().target);
  for (const auto& [name, benchmark] : benchmarks) {
    if (!arguments.empty() && std::ranges::count(arguments, name) == 0) continue;
    fmt::print("\n## {}\n\n", name);
    benchmark();
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    static_cast<void>(std::setvbuf(stdout, nullptr, _IOLBF, 0));
    return run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 1;
  }
}
