#include "timing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "endgame/plan.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace ashta::bench {
namespace {

/// Syzygy puts the side with more men first, then the side with the stronger men.
std::string syzygy_name(const Material& men) {
  constexpr std::string_view order = "KQRBNP";
  ByColour<std::vector<std::size_t>> sides;
  for (const Man man : men) sides[man.colour].push_back(order.find(man.letter));
  for (const Colour colour : both_colours) std::ranges::sort(sides[colour]);
  if (std::pair(sides.black.size(), sides.white) > std::pair(sides.white.size(), sides.black))
    std::swap(sides.white, sides.black);
  std::string name;
  for (const std::size_t kind : sides.white) name += order[kind];
  name += 'v';
  for (const std::size_t kind : sides.black) name += order[kind];
  return name;
}

}  // namespace

test::Finished run_or_throw(const test::Command& command) {
  test::Finished finished = test::run(command);
  if (finished.code != 0)
    throw std::runtime_error(command.words.front() + " failed: " + finished.err + finished.out);
  return finished;
}

test::Finished median_of(std::vector<test::Finished> runs) {
  std::ranges::sort(runs, {}, &test::Finished::seconds);
  return runs[runs.size() / 2];
}

test::Finished median_run(const std::function<test::Finished()>& run) {
  std::vector<test::Finished> runs(5);
  std::ranges::generate(runs, run);
  return median_of(runs);
}

test::Finished run_ashta(std::vector<std::string> words) {
  words.insert(words.begin(), ASHTA_PROGRAM);
  return run_or_throw({.words = words});
}

double least_milliseconds(int runs, const std::function<void()>& work) {
  double least = std::numeric_limits<double>::infinity();
  for (int run = 0; run < runs; ++run) {
    const Stopwatch watch;
    work();
    least = std::min(least, 1000 * watch.seconds());
  }
  return least;
}

nlohmann::json json_of(std::vector<std::string> words) {
  words.emplace_back("--json");
  return nlohmann::json::parse(run_ashta(words).out);
}

void print_header(const std::vector<std::string>& columns) {
  fmt::print("| {} |\n|{}|\n", joined(columns, " | "),
             joined(std::vector<std::string>(columns.size(), "---"), "|"));
}

Syzygy::Syzygy(const std::filesystem::path& programs, const std::filesystem::path& tables)
    : programs_(std::filesystem::absolute(programs)), tables_(std::filesystem::absolute(tables)) {
  std::filesystem::create_directories(tables_);
}

Syzygy Syzygy::for_variant(const std::string& variant) const {
  const std::map<std::string, std::string> prefixes{
      {"chess", "rtb"}, {"atomic", "atb"}, {"antichess", "gtb"}, {"shatranj", "jtb"}};
  Syzygy other = *this;
  other.variant_ = variant;
  other.prefix_ = prefixes.at(variant);
  return other;
}

test::Finished Syzygy::generate(const std::string& material, const std::filesystem::path& folder,
                                bool saves) const {
  std::vector<std::string> words{programs_ / (prefix_ + (contains(material, 'P') ? "genp" : "gen")), "-t",
                                 "2", material};
  if (!saves) words.insert(words.begin() + 1, "-g");
  std::string variable = prefix_;
  std::ranges::transform(variable, variable.begin(), to_upper);
  return run_or_throw(
      {.words = words,
       .environment = {variable + "PATH=" + tables_.string(), variable + "WDIR=" + tables_.string()},
       .folder = folder});
}

void Syzygy::provide_smaller_tables(const std::string& material) const {
  const TableRules rules(resolve({.variant = variant_}));
  std::vector<Layout> plan = plan_tables(
      rules, canonical(rules, parse_material(rules, material)).men, [](const Material&) { return false; },
      Job({}));
  plan.pop_back();
  for (const Layout& layout : plan) {
    const std::string name = syzygy_name(layout.men);
    const bool is_built_in =
        variant_ == "shatranj" ? name.ends_with("vK") : name == "KvK" && variant_ != "antichess";
    if (!is_built_in && !std::filesystem::exists(tables_ / (name + "." + prefix_ + "w")))
      static_cast<void>(generate(name, tables_, true));
  }
}

test::Finished Syzygy::solve_only(const std::string& material) const {
  provide_smaller_tables(material);
  return generate(material, tables_, false);
}

test::Finished Syzygy::full_run(const std::string& material) const {
  provide_smaller_tables(material);
  return generate(material, test::ScratchFolder().path(), true);
}

}  // namespace ashta::bench
