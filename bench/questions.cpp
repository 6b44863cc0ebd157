// Helpmate tables, `find` and `problem`.
#include <fmt/core.h>

#include <regex>
#include <set>

#include "benchmarks.hpp"
#include "kit/known_answers.hpp"
#include "support/file.hpp"
#include "support/text.hpp"

namespace ashta::bench {
namespace {

/// Into an empty folder, or nowhere.
test::Finished solve_for(const std::string& goal, const std::string& material, bool saves) {
  const test::ScratchFolder folder;
  return run_ashta({"solve", material, "--goal", goal, "--threads", "2",
                    saves ? "--tables=" + folder.path().string() : "--no-save"});
}

/// The median seconds of two commands, which take turns.
std::pair<double, double> in_turns(const std::function<test::Finished()>& first,
                                   const std::function<test::Finished()>& second) {
  std::vector<test::Finished> firsts;
  const double seconds = median_run([&] {
                           firsts.push_back(first());
                           return second();
                         }).seconds;
  return {median_of(firsts).seconds, seconds};
}

struct Keys {
  std::set<std::string> uci;
  std::size_t solutions = 0;

  friend bool operator==(const Keys&, const Keys&) = default;
};

/// Popeye starts a solution with a line such as "1.Bh6-c1 !" or "1...Pd7*e8=Q +". A try has "?" for the "!".
Keys keys_from_popeye(const std::string& output, bool is_helpmate) {
  const std::regex first_move(R"(^ *1\.(?:\.\.)?[A-Z]?([a-h][1-8])[-*]([a-h][1-8])(?:=([A-Z]))?(.*))");
  Keys keys;
  for (const std::string& line : test::fields_of(output, '\n')) {
    std::smatch parts;
    const bool is_defence = !is_helpmate && line.find("1...") != std::string::npos;
    if (is_defence || !std::regex_match(line, parts, first_move) ||
        (!is_helpmate && !contains(parts.str(4), '!')))
      continue;
    keys.uci.insert(parts.str(1) + parts.str(2) + lower_case(parts.str(3)));
    ++keys.solutions;
  }
  return keys;
}

}  // namespace

void helpmates(const Release& release) {
  print_header(
      {"Table", "Mates, s", "Helpmates, s", "Ratio", "Both saved: mates, s", "Helpmates, s", "Ratio"});
  for (const std::string material : {"KRBvKR", "KBBvKN", "KQRvKR", "KNvKNB", "KRvKRB"}) {
    fmt::print("| {} |", material);
    for (const bool saves : {false, true}) {
      const auto [mates, helps] = in_turns([&] { return solve_for("mate", material, saves); },
                                           [&] { return solve_for("helpmate", material, saves); });
      fmt::print(" {:.2f} | {:.2f} | {:.2f} |", mates, helps, helps / mates);
    }
    fmt::print("\n");
  }
  fmt::print("\n");
  print_header(
      {"Table", "Solve unsaved, s", "`find --zugzwang`, s", "Ratio", "`find --longest --unique`, s"});
  for (const std::string material : {"KRBvKR", "KBBvKN", "KQRvKR", "KRPvKR"}) {
    const test::ScratchFolder folder;
    const auto find = [&](std::vector<std::string> words) {
      words.insert(words.end(), {material, "--threads", "2", "--tables", folder.path()});
      return run_ashta(words);
    };
    find({"solve"});
    const auto [solve, zugzwang] = in_turns([&] { return solve_for("mate", material, false); },
                                            [&] { return find({"find", "--zugzwang"}); });
    fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} |\n", material, solve, zugzwang, zugzwang / solve,
               find({"find", "--longest", "--unique"}).seconds);
  }
  fmt::print("\n");
  print_header({"Six men, saved", "Seconds", "Peak MB"});
  const auto print_six = [](const char* name, std::vector<std::string> words) {
    const test::ScratchFolder folder;
    words.insert(words.end(), {"--threads", "2", "--memory", "12G", "--tables", folder.path()});
    const test::Finished finished = run_or_throw({.words = words});
    fmt::print("| {} | {:.0f} | {:.0f} |\n", name, finished.seconds, finished.peak_megabytes);
  };
  print_six("KBvKQRB, helpmates", {ASHTA_PROGRAM, "solve", "KBvKQRB", "--goal", "helpmate"});
  if (!release.empty())
    print_six("KRNvKNN, mates, by the first release", {release / "ashta", "solve", "KRNvKNN"});
}

void problems_against_popeye(const std::filesystem::path& popeye) {
  std::map<std::string, std::array<double, 4>> totals;
  const test::ScratchFolder folder;
  for (const test::KnownRow& row : test::known_answers("../../bench/problems.tsv")) {
    const std::string& stipulation = row.at("stipulation");
    const bool is_helpmate = stipulation.starts_with('h');
    write_text_file(folder.path() / "problem",
                    fmt::format("begin\noption noboard{}\nstipulation {}\npieces {}\nend\n",
                                is_helpmate ? "" : " variation try", stipulation, row.at("men")));
    const test::Finished theirs =
        run_or_throw({.words = {popeye, "-maxmem", "256M", folder.path() / "problem"}});
    const auto ours = [&](const char* threads) {
      return run_ashta({"problem", stipulation, row.at("men"), "--composer", "--no-tables", "--json",
                        "--threads", threads});
    };
    const test::Finished on_two = ours("2");
    const nlohmann::json answer = nlohmann::json::parse(on_two.out);
    if (Keys{answer.at("keys"), answer.at("solutions")} != keys_from_popeye(theirs.out, is_helpmate))
      throw std::runtime_error(
          fmt::format("the keys differ in {} {}:\n{}{}", stipulation, row.at("men"), theirs.out, on_two.out));
    const std::array figures{1.0, theirs.seconds, ours("1").seconds, on_two.seconds};
    for (const std::string& kind :
         {stipulation.substr(0, stipulation.find('#') + 1) + "n", std::string("together")})
      std::ranges::transform(totals[kind], figures, totals[kind].begin(), std::plus());
  }
  print_header({"Kind", "Problems", "Popeye, s", "Ours on one thread, s", "Times as fast", "On two, s",
                "Times as fast"});
  for (const auto& [kind, total] : totals) {
    const auto [count, theirs, on_one, on_two] = total;
    fmt::print("| {} | {} | {:.2f} | {:.2f} | {:.1f} | {:.2f} | {:.1f} |\n", kind, count, theirs, on_one,
               theirs / on_one, on_two, theirs / on_two);
  }
}

}  // namespace ashta::bench
