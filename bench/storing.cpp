#include <fmt/core.h>

#include <chrono>

#include <random>
#include <sstream>

#include "ashta/probe.hpp"
#include "ashta/tables.hpp"
#include "benchmarks.hpp"
#include "endgame/reference/legality.hpp"
#include "endgame/reference/position_text.hpp"
#include "support/bytes.hpp"
#include "support/file.hpp"

namespace ashta::bench {
namespace {

double megabytes(const std::filesystem::path& file) {
  return static_cast<double>(std::filesystem::file_size(file)) / 1e6;
}

/// Legal ones.
std::vector<Position> random_positions(std::string_view symbols, std::size_t count,
                                       Colour to_move = Colour::white) {
  const TableRules chess(resolve({}));
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a benchmark repeats
  std::vector<Position> positions;
  while (positions.size() < count) {
    Position position{.to_move = to_move};
    for (const char symbol : symbols)
      position.men.push_back({man_of(symbol), static_cast<Square>(random() % 64)});
    if (fault_of(chess, position).empty()) positions.push_back(position);
  }
  return positions;
}

bool reads_dtm(const Prober& prober, std::span<const Occupant> men, bool white) {
  return prober.score(men, white).has_value();
}
bool reads_dtz(const Prober& prober, std::span<const Occupant> men, bool white) {
  return prober.rule_score(men, white, 0).has_value();
}
bool reads_wdl(const Prober& prober, std::span<const Occupant> men, bool white) {
  return prober.wdl(men, white).has_value();
}

double probes_a_second(const Prober& prober, std::span<const Position> positions,
                       decltype(reads_dtm)* reads) {
  std::vector<Occupant> men;
  const auto start = std::chrono::steady_clock::now();
  for (const Position& position : positions) {
    men.clear();
    for (const PlacedMan placed : position.men) men.push_back({symbol_of(placed.man), placed.square});
    if (!reads(prober, men, position.to_move == Colour::white))
      throw std::runtime_error("a table is missing");
  }
  return static_cast<double>(positions.size()) /
         std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The same positions by each other way in, beside the C++ `Prober`.
void print_other_fronts(const std::filesystem::path& tables, std::span<const Position> positions) {
  const TableRules chess(resolve({}));
  const test::ScratchFolder folder;
  const std::string list = folder.path() / "list";
  std::string fens;
  Bytes squares;
  for (const Position& position : positions) {
    fens += to_fen(chess, position) + '\n';
    for (const PlacedMan placed : position.men) append(squares, std::int32_t{placed.square});
  }
  write_text_file(list, fens);
  write_text_file(list + ".squares", std::string(squares.begin(), squares.end()));
  const Prober prober(tables);
  probes_a_second(prober, positions, reads_dtm);
  const double own = probes_a_second(prober, positions, reads_dtm);
  const auto print_row = [&](const std::string& name, double rate) {
    fmt::print("| {} | {:.0f} | {:.2f} |\n", name, rate, rate / own);
  };
  fmt::print("\n");
  print_header({"Distance to mate, cached", "Probes a second", "Beside C++"});
  print_row("C++", own);
  std::istringstream rows(
      run_or_throw({.words = {"/usr/bin/python3", std::string(ASHTA_SOURCE) + "/bench/python_speed.py",
                              ASHTA_PROGRAM, tables, list},
                    .environment = {"PYTHONPATH=" ASHTA_SOURCE "/build/setuptools/lib"}})
          .out);
  double rate = 0;
  for (std::string name; std::getline(rows >> rate >> std::ws, name);) print_row(name, rate);
}

double gibibytes_in(const std::filesystem::path& folder) {
  double bytes = 0;
  for (const TableInfo& table : list_tables(folder)) bytes += static_cast<double>(table.bytes);
  return bytes / (1U << 30U);
}

/// On two threads.
test::Finished solve_into(const std::filesystem::path& folder, const std::filesystem::path& program,
                          std::vector<std::string> words) {
  words.insert(words.begin(), {program, "solve", "--threads", "2", "--tables", folder});
  return run_or_throw({.words = words});
}

void print_release_header() {
  print_header({"Work", "Seconds", "Peak MB", "Files, GiB", "First release: seconds", "Peak MB", "Files, GiB",
                "Times as fast"});
}

/// `work(folder, program)` fills an empty folder. The two programs take turns.
void print_beside_release(
    const std::string& name, const Release& release, int runs,
    const std::function<test::Finished(const std::filesystem::path&, const std::filesystem::path&)>& work) {
  std::vector<std::filesystem::path> programs{ASHTA_PROGRAM};
  if (!release.empty()) programs.push_back(release / "ashta");
  std::vector<std::vector<test::Finished>> finished(programs.size());
  std::vector<double> sizes(programs.size());
  for (std::size_t turn = 0; turn < runs * programs.size(); ++turn) {
    const test::ScratchFolder folder;
    finished[turn % programs.size()].push_back(work(folder.path(), programs[turn % programs.size()]));
    sizes[turn % programs.size()] = gibibytes_in(folder.path());
  }
  fmt::print("| {} |", name);
  for (std::size_t nth = 0; nth < programs.size(); ++nth) {
    const test::Finished median = median_of(finished[nth]);
    fmt::print(" {:.3g} | {:.0f} | {:.3g} |", median.seconds, median.peak_megabytes, sizes[nth]);
  }
  fmt::print("{}\n", release.empty() ? " | | | |"
                                     : fmt::format(" {:.2f} |", median_of(finished.back()).seconds /
                                                                    median_of(finished.front()).seconds));
}

}  // namespace

void saving(const Syzygy& syzygy) {
  print_header({"Table", "Solve, s", "Solve and save, s", "Syzygy's full run, s", "Times as fast", "File, MB",
                "Against Prophet TB"});
  for (const auto& each : {std::pair("KRBvKR", 14.3), {"KBBvKN", 30.5}, {"KQRvKR", 46.4}}) {
    const std::string material = each.first;
    double size = 0;
    const double solve =
        median_run([&] { return run_ashta({"solve", material, "--no-save", "--threads", "2"}); }).seconds;
    const double both = median_run([&] {
                          const test::ScratchFolder folder;
                          test::Finished finished =
                              run_ashta({"solve", material, "--tables", folder.path(), "--threads", "2"});
                          size = megabytes(table_file(folder.path(), material));
                          return finished;
                        }).seconds;
    const double theirs = syzygy.full_run(material).seconds;
    fmt::print("| {} | {:.2f} | {:.2f} | {:.1f} | {:.1f} | {:.1f} | {:.2f} |\n", material, solve, both,
               theirs, theirs / both, size, size / each.second);
  }
  const test::ScratchFolder folder;
  solve_into(folder.path(), ASHTA_PROGRAM, {"KRPvKR"});
  const std::filesystem::path file = table_file(folder.path(), "KRPvKR");
  const double ours = median_run([&] {
                        remove_table(file);
                        return solve_into(folder.path(), ASHTA_PROGRAM, {"KRPvKR"});
                      }).seconds;
  const double theirs = syzygy.full_run("KRPvKR").seconds;
  fmt::print("| KRPvKR, smaller tables given | | {:.2f} | {:.1f} | {:.1f} | {:.1f} | |\n", ours, theirs,
             theirs / ours, megabytes(file));
}

void probing(const Release& release) {
  const test::ScratchFolder folder;
  const std::vector<Position> positions = random_positions("KkRBr", 2000000);
  const auto probe_command = [&](const std::string& fen) {
    return 1000 *
           median_run([&] { return run_ashta({"probe", fen, "--tables", folder.path(), "--json"}); }).seconds;
  };
  const std::string solved = run_ashta({"solve", "KRBvKR", "--tables", folder.path()}).out;
  const std::size_t fen_end = solved.find(" w - - 0 1");
  const std::size_t fen_start = solved.rfind(' ', fen_end - 1) + 1;
  fmt::print("| KRBvKR | |\n|---|---|\n| `ashta probe`, start to exit, a random position | {:.1f} ms |\n",
             probe_command(to_fen(TableRules(resolve({})), positions.front())));
  fmt::print("| The same for the longest mate, with its line of 129 plies | {:.1f} ms |\n",
             probe_command(solved.substr(fen_start, fen_end - fen_start)));
  print_other_fronts(folder.path(), positions);
  run_ashta({"solve", "KRBvKR", "--move-rule", "50", "--tables", folder.path()});
  fmt::print("\n");
  print_header({"Random probes a second", "Blocks not cached", "Blocks cached"});
  for (const auto& [name, reads] : {std::pair("Distance to mate", &reads_dtm),
                                    {"Distance to zeroing", reads_dtz},
                                    {"Win, draw or loss", reads_wdl}}) {
    const double cold =
        probes_a_second(Prober(folder.path(), {}, 0), std::span(positions).first(50000), reads);
    const Prober prober(folder.path());
    probes_a_second(prober, positions, reads);
    fmt::print("| {} | {:.0f} | {:.0f} |\n", name, cold, probes_a_second(prober, positions, reads));
  }
  for (const TableInfo& table : list_tables(folder.path())) shrink_table(table.file);
  for (const Colour side : both_colours) {
    const std::vector<Position> few = random_positions("KkRBr", 5000, side);
    const double cold = probes_a_second(Prober(folder.path(), {}, 0), few, reads_dtm);
    const Prober prober(folder.path());
    probes_a_second(prober, few, reads_dtm);
    fmt::print("| Distance to mate, shrunk, {} to move | {:.0f} | {:.0f} |\n", colour_name(side), cold,
               probes_a_second(prober, few, reads_dtm));
  }
  if (!release.empty())
    fmt::print("\nThe first release:\n{}",
               run_or_throw({.words = {release / "bench" / "ashta_bench", "probe"}}).out);
}

void whole_set(const Release& release) {
  print_release_header();
  std::vector<std::string> endings;
  std::string shrinking;
  print_beside_release("All of three to five men", release, 1, [&](const auto& folder, const auto& program) {
    test::Finished all{};
    // The first release solves one ending at a time.
    for (const std::string& ending : endings) {
      const test::Finished one = solve_into(folder, program, {ending});
      all.seconds += one.seconds;
      all.peak_megabytes = std::max(all.peak_megabytes, one.peak_megabytes);
    }
    if (!endings.empty()) return all;
    all = solve_into(folder, program, {"--men", "5", "--json"});
    const nlohmann::json answer = nlohmann::json::parse(all.out);
    for (const nlohmann::json& ending : answer.at("endings")) endings.push_back(ending.at("material"));
    const test::ScratchFolder links;
    std::filesystem::copy(
        folder, links.path(),
        std::filesystem::copy_options::create_hard_links | std::filesystem::copy_options::recursive);
    const test::Finished shrunk = run_ashta({"tables", "shrink", "--all", "--tables", links.path()});
    shrinking = fmt::format("| Shrinking them | {:.3g} | {:.0f} | {:.3g} | | | | |\n", shrunk.seconds,
                            shrunk.peak_megabytes, gibibytes_in(links.path()));
    return all;
  });
  fmt::print("{}", shrinking);
  for (const std::string material : {"KQRvKR", "KRNvKN"})
    print_beside_release(material, release, 5, [&](const auto& folder, const auto& program) {
      return solve_into(folder, program, {material});
    });
  const test::Finished unsaved = run_ashta({"solve", "KPPvKP", "--no-save", "--threads", "2"});
  fmt::print("| KPPvKP, not saved | {:.3g} | {:.0f} | | | | | |\n", unsaved.seconds, unsaved.peak_megabytes);
}

void six_men(const Release& release) {
  print_release_header();
  print_beside_release("KRNvKNN", release, 1, [](const auto& folder, const auto& program) {
    return solve_into(folder, program, {"KRNvKNN", "--memory", "7G"});
  });
}

void six_men_with_a_pawn() {
  const std::string material = "KRRPvKR";
  const test::ScratchFolder folder;
  const test::Finished ours = solve_into(folder.path(), ASHTA_PROGRAM, {material, "--memory", "12G"});
  fmt::print(
      "{} and its smaller tables: {:.0f} s, {:.0f} MB and {:.2f} GiB of files, of which its own has {:.0f} "
      "MB\n",
      material, ours.seconds, ours.peak_megabytes, gibibytes_in(folder.path()),
      megabytes(table_file(folder.path(), material)));
  fmt::print("{}", run_ashta({"tables", "verify", material, "--deep", "--sample", "100000", "--tables",
                              folder.path()})
                       .out);
}

void ranks() {
  for (const int count : {1, 2, 3, 4}) {
    const test::ScratchFolder folder;
    const test::Finished ours =
        test::run(test::under_mpirun(count, {.words = {ASHTA_PROGRAM, "solve", "KRBvKR", "--board", "10x10",
                                                       "--threads", "1", "--tables", folder.path()}}));
    fmt::print("KRBvKR on 10x10, {} ranks: {:.1f} s, and {:.0f} MB in the largest process\n{}\n", count,
               ours.seconds, ours.peak_megabytes, ours.err);
  }
}

}  // namespace ashta::bench
