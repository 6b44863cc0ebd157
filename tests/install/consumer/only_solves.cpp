// Solves an ending into a folder, and uses nothing else of the library.
#include <ashta/solve.hpp>
#include <iostream>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::cout << ashta::solve("KQvK", {}, {.tables = argv[1]}).white.longest_win << " moves\n";
}
