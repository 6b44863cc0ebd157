#include "ashta/census.hpp"

#include <fmt/core.h>

#include <ctime>

#include "ashta/solve.hpp"
#include "benchmarks.hpp"

namespace ashta::bench {
namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace

void census_against_separate_calls() {
  const JobOptions one_thread{.threads = 1};
  const double start = cpu_seconds();
  const Census result = census({}, one_thread);
  const double together = cpu_seconds() - start;
  for (const CensusPiece& piece : result.pieces) {
    const SideToMove white = solve("KXvK", {.pieces = {"X=" + piece.betza}}, one_thread).white;
    if (white.all.legal != piece.result.legal || white.all.won != piece.result.won ||
        white.longest_win != piece.result.longest_win)
      throw std::runtime_error("the census and the solver differ on " + piece.betza);
  }
  const double apart = cpu_seconds() - start - together;
  print_header({"Pieces", "Census, CPU s", "Separate calls, CPU s", "Times as fast"});
  fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} |\n", result.pieces.size(), together, apart, apart / together);
}

}  // namespace ashta::bench
