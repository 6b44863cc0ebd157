// Looks after a folder of stored tables.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "ashta/errors.hpp"
#include "ashta/job.hpp"
#include "ashta/rules.hpp"

namespace ashta {

/// $ASHTA_TABLES, else ashta/tables in the XDG cache folder. Throws InputError if neither is known.
[[nodiscard]] std::filesystem::path default_tables_folder();

/// Where an ending's table is kept, whether or not it is there.
[[nodiscard]] std::filesystem::path table_file(const std::filesystem::path& folder, std::string_view material,
                                               const RuleOptions& rules = {});

enum class TableState : std::uint8_t {
  sound,
  /// A job has begun it, and will go on from its checkpoint.
  unfinished,
  /// It cannot be read, or fails a checksum.
  damaged,
  /// A deep check found a wrong value, or lacked a smaller table.
  unconfirmed,
};

struct TableInfo {
  std::filesystem::path file;
  std::uint64_t bytes = 0;
  TableState state = TableState::sound;
  /// Why it is damaged or unconfirmed.
  std::string problem;
  /// As the table was first solved. Empty if its header cannot be read.
  std::string material;
  RuleOptions rules;
  /// By a deep check.
  std::uint64_t positions_checked = 0;
  /// Such as "9x10". A variant's own board is not in `rules`.
  std::string board;
  /// Where checks are counted, those that White and Black still have to give, such as "3+2".
  std::string checks_left;
  /// See `shrink_table`.
  bool is_shrunk = false;
  /// It has the shortest helpmates, and not the forced mates.
  bool is_helpmate = false;
};

/// Sorted by file name. It reads only the headers.
[[nodiscard]] std::vector<TableInfo> list_tables(const std::filesystem::path& folder);

struct VerifyOptions {
  /// Also works each value out again from those of the positions after it.
  bool deep = false;
  /// If not 0, only so many random positions are checked deeply.
  std::uint64_t sample = 0;
  std::uint64_t seed = 1;
};

/// Reads the whole file. A fault is returned, not thrown.
[[nodiscard]] TableInfo verify_table(const std::filesystem::path& file, const VerifyOptions& options = {},
                                     const JobOptions& job = {});

/// Rewrites a table without the side to move that takes more room. A probe then works that side's values out
/// from its moves. Throws ResourceError, and leaves the file as it was, if it is missing, damaged or being
/// written.
TableInfo shrink_table(const std::filesystem::path& file, const JobOptions& job = {});

/// Removes a table and any checkpoint of it. Throws ResourceError while a job is solving it.
void remove_table(const std::filesystem::path& file);

}  // namespace ashta
