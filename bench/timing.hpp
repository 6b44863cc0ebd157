// Times whole commands, ours and Syzygy's.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "kit/process.hpp"

namespace ashta::bench {

/// The run with the median time.
test::Finished median_of(std::vector<test::Finished> runs);

/// The same, of five new runs.
test::Finished median_run(const std::function<test::Finished()>& run);

/// Throws if it fails.
test::Finished run_ashta(std::vector<std::string> words);

/// The build folder of the first release, with its `ashta` and `bench/ashta_bench`. Empty if none is given.
using Release = std::filesystem::path;

/// Throws if it fails.
test::Finished run_or_throw(const test::Command& command);

nlohmann::json json_of(std::vector<std::string> words);

double least_milliseconds(int runs, const std::function<void()>& work);

/// Of a Markdown table.
void print_header(const std::vector<std::string>& columns);

/// Syzygy's generator (github.com/syzygy1/tb), built elsewhere, on two threads.
class Syzygy {
 public:
  /// `programs` holds rtbgen and rtbgenp. Its smaller tables are kept in `tables`, and made if missing.
  Syzygy(const std::filesystem::path& programs, const std::filesystem::path& tables);

  /// Its generator for chess, atomic, antichess or shatranj. The last three are atbgen, gtbgen and jtbgen.
  [[nodiscard]] Syzygy for_variant(const std::string& variant) const;

  /// With its smaller tables given, and nothing compressed or saved.
  [[nodiscard]] test::Finished solve_only(const std::string& material) const;

  /// The same, compressed and saved.
  [[nodiscard]] test::Finished full_run(const std::string& material) const;

 private:
  [[nodiscard]] test::Finished generate(const std::string& material, const std::filesystem::path& folder,
                                        bool saves) const;
  void provide_smaller_tables(const std::string& material) const;

  std::filesystem::path programs_;
  std::filesystem::path tables_;
  std::string variant_ = "chess";
  /// What the names of its programs, files and variables start with.
  std::string prefix_ = "rtb";
};

}  // namespace ashta::bench
