// Solves an ending into a folder, probes it, and touches each other part so that all of them must link.
#include <ashta/ashta.hpp>
#include <iostream>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const ashta::RuleOptions rules{.pieces = {"X=BN"}};
  const ashta::Ending ending = ashta::solve("KXvK", rules, {.tables = argv[1]});
  const auto score = ashta::Prober(argv[1], rules).score(ending.white.longest_win_fen);
  std::cout << ending.white.longest_win << ' ' << score.value_or(ashta::Score()).dtm << ' '
            << ashta::perft(ashta::Game(), {.depth = 2}).nodes << ' ' << ashta::Shop().armies().size() << ' '
            << ashta::describe_piece("knight").mobility.max << ' '
            << ashta::WordGame(ashta::WordList(), {.size = 15}, {.hand = "EEINOST"}).count().all.placements
            << ' ' << ashta::solve_soldiers({}, 2).march.army.size() << '\n';
}
