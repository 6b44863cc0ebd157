// libFuzzer's entry points. Usage: ashta_fuzz --parser=NAME [libFuzzer's arguments]
#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "ashta/errors.hpp"
#include "fuzz/parsers.hpp"
#include "kit/process.hpp"
#include "support/text.hpp"

namespace ashta::fuzz {
namespace {

Parser& chosen_parser() {
  static Parser parser;
  return parser;
}

Parser parser_named(const std::string& name) {
  Parsers parsers{
      {"table", table_files}, {"uci", uci_commands}, {"api", api_requests}, {"batch", position_lists}};
  parsers.merge(rule_parsers());
  parsers.merge(puzzle_parsers());
  require(parsers.contains(name), "the first argument is --parser=NAME");
  return parsers.at(name)();
}

/// Returns the folder.
std::string save_seeds(const std::vector<std::string>& seeds) {
  std::filesystem::path file;
  for (std::size_t seed = 0; seed < seeds.size(); ++seed)
    file = saved_as(fmt::format("seeds/{}", seed), seeds[seed]);
  return file.parent_path();
}

}  // namespace

void require(bool holds, std::string_view property) {
  if (holds) return;
  fmt::print(stderr, "This does not hold: {}\n", property);
  std::abort();
}

void attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    const std::string_view message = error.what();
    require(!message.empty() && message.size() < 2000 &&
                std::ranges::none_of(message, [](char c) { return c >= 0 && c < ' '; }),
            "an error is one short line: " + printable(message));
  }
}

std::vector<std::string> lines_of(std::string_view input, std::size_t least, std::string_view separator) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(input, separator)) lines.emplace_back(line);
  lines.resize(std::max(lines.size(), least));
  return lines;
}

std::filesystem::path saved_as(const std::string& name, std::string_view bytes) {
  static const test::ScratchFolder folder;
  std::filesystem::path file = folder.path() / name;
  std::filesystem::create_directories(file.parent_path());
  // Truncating a file waits for the disk.
  std::filesystem::remove(file);
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

std::filesystem::path few_words() {
  return saved_as("few.txt", "at\nas\ncat\ncats\nact\nsat\ntea\neat\nseat\ncast\nto\nso\noat\nquiz\n");
}

}  // namespace ashta::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  using namespace ashta::fuzz;
  static std::vector<char*> with_seeds(*arguments, *arguments + *count);
  const std::string first = *count > 1 ? with_seeds[1] : "";
  chosen_parser() = parser_named(first.substr(first.find('=') + 1));
  // libFuzzer only replays files, and cannot mix them with folders.
  if (std::filesystem::is_regular_file(with_seeds.back())) return 0;
  static std::string seeds = save_seeds(chosen_parser().seeds);
  with_seeds.push_back(seeds.data());
  *arguments = with_seeds.data();
  ++*count;
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  ashta::fuzz::attempt([&] { ashta::fuzz::chosen_parser().run({data, size}); });
  return 0;
}
// NOLINTEND(readability-identifier-naming)
