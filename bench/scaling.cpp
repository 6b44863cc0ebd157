// How time and memory grow with each kind of input, and how soon one past its limit is refused.
#include <fmt/core.h>

#include <array>
#include <fstream>

#include "benchmarks.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace ashta::bench {
namespace {

struct Input {
  std::string name;
  /// For the shell, with the program as $0 and the input's file as $1.
  std::string command;
  std::function<std::string(int size)> text;
  int usual;
  int too_large;
};

std::string repeated(int times, const std::function<std::string(int)>& item) {
  std::string text;
  for (int number = 0; number < times; ++number) text += item(number);
  return text;
}

std::string random_words(int count) {
  Random random(1, 0);
  return repeated(count, [&](int word) {
    return repeated(
               5 + (word % 7),
               [&](int /*place*/) { return std::string(1, static_cast<char>('a' + random.below(26))); }) +
           '\n';
  });
}

/// Pairs side by side, each of which jumps once.
std::string march_of(int jumps) {
  const auto list = [&](const char* pattern) {
    return repeated(
        jumps, [&](int x) { return (x > 0 ? "," : "") + fmt::format(fmt::runtime(pattern), x % 1'000'000); });
  };
  return fmt::format(R"({{"jumps":"orthogonal","dimension":2,"row":1,"army":[{}],"moves":[{}]}})",
                     list("[{0},0],[{0},-1]"), list("[[{0},-1],[{0},1]]"));
}

/// A UCI command in which the knights go out and back.
std::string knight_shuffle(int plies) {
  constexpr std::array moves{" g1f3", " g8f6", " f3g1", " f6g8"};
  return "position startpos moves" + repeated(plies, [&](int ply) { return moves.at(ply % moves.size()); }) +
         '\n';
}

std::vector<Input> all_inputs() {
  const auto copies = [](const std::string& start, const std::string& item) {
    return [=](int count) { return start + repeated(count, [&](int /*number*/) { return item; }) + '\n'; };
  };
  const auto variants = [](int count) {
    return repeated(count,
                    [](int number) { return fmt::format("[v{}:chess]\ncustomPiece1 = s:NN\n", number); });
  };
  const auto number = [](int value) { return std::to_string(value); };
  return {{"Words in a list", R"(words count --words "$1")", random_words, 200'000, 11'000'000},
          {"Variants in a file", R"(variants check "$1")", variants, 200, 2001},
          {"Jumps in a march", R"(soldiers verify "$1")", march_of, 20'000, 1'600'000},
          {"Plies in a UCI line", R"(uci < "$1")", knight_shuffle, 2000, 240'000},
          {"Tens of characters of Betza", R"sh(solve KXvK --no-save --piece "X=$(cat "$1")")sh",
           copies("", "fmWcFsR2bN"), 10, 101},
          {"Pieces in a census", R"sh(census --no-save --sample "$(cat "$1")")sh", number, 1280, 5'000'001},
          {"Plies of a game tree", R"sh(size "$(cat "$1")" --sample 2400)sh", number, 40, 1001}};
}

}  // namespace

void scaling() {
  const test::ScratchFolder folder;
  const std::string file = folder.path() / "input";
  print_header({"Input", "Usual", "ms", "MB", "Ten times that: ms", "MB", "Too many", "Refused in, ms"});
  for (const Input& input : all_inputs()) {
    const auto run_with = [&](int size, bool is_refused) {
      std::ofstream(file) << input.text(size);
      const test::Finished finished =
          test::run({.words = {"/bin/sh", "-c", R"(exec "$0" )" + input.command, ASHTA_PROGRAM, file}});
      if (is_refused != (finished.code == 2 || finished.out.starts_with("info string")))
        throw std::runtime_error(fmt::format("{}, {}: {}", input.name, size, finished.err));
      return finished;
    };
    const test::Finished usual = median_run([&] { return run_with(input.usual, false); });
    const test::Finished large = run_with(10 * input.usual, false);
    fmt::print("| {} | {} | {:.0f} | {:.0f} | {:.0f} | {:.0f} | {} | {:.0f} |\n", input.name,
               with_commas(input.usual), 1000 * usual.seconds, usual.peak_megabytes, 1000 * large.seconds,
               large.peak_megabytes, with_commas(input.too_large),
               1000 * run_with(input.too_large, true).seconds);
  }
}

}  // namespace ashta::bench
