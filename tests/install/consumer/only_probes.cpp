// Looks a position up in a folder, as an engine would, and uses nothing else of the library.
#include <ashta/probe.hpp>
#include <iostream>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  // The first row of tests/data/probes.tsv.
  const auto score = ashta::Prober(argv[1]).score("5Q2/8/k7/8/8/8/8/6K1 w");
  std::cout << score.value_or(ashta::Score()).dtm << " plies\n";
}
