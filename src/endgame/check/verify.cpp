// `verify_table`: a file's checksums and, if asked for, the deep check of its values.
#include <fmt/core.h>

#include "endgame/check/deep_check.hpp"
#include "endgame/store/folder.hpp"
#include "endgame/store/identity.hpp"
#include "endgame/store/stored_table.hpp"
#include "support/decoding.hpp"

namespace ashta {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t checking_cache_bytes = std::size_t{512} << 20U;

/// The material under the header's own rules.
Material men_of(const TableFile& file) {
  try {
    const TableRules rules = rules_in(file.header());
    const Material& men = file.header().men;
    check_men(rules, men);
    check_solvable(rules, men);
    return canonical(rules, men).men;
  } catch (const InputError& error) {
    file.fail(fmt::format("its header is malformed ({})", error.what()));
  }
}

}  // namespace

TableInfo verify_table(const fs::path& file, const VerifyOptions& options, const JobOptions& job) {
  const Job running(job);
  return inspect_table(file, [&](const TableFile& opened, TableInfo& info) {
    const Material men = men_of(opened);
    const std::size_t cache =
        job.memory == 0 ? checking_cache_bytes : std::min<std::size_t>(checking_cache_bytes, job.memory / 2);
    const Tablebase tables(rules_in(opened.header()), fs::absolute(file).parent_path(), cache);
    const std::string name = file_name_of(tables.rules(), men);
    if (file.filename() != name) opened.fail("it holds another table than its name says, " + name);
    running.run([&] {
      dynamic_cast<const StoredTable&>(tables.table(men)).check_blocks(running);
      if (!options.deep) return;
      try {
        const DeepCheck check = check_deeply(tables, men, options, running);
        info.positions_checked = check.positions;
        if (!check.fault.empty()) info.problem = fmt::format("{} is wrong: {}", path_text(file), check.fault);
      } catch (const ResourceError& smaller) {
        info.problem = fmt::format("{} cannot be checked deeply, as {}; solve {} again", path_text(file),
                                   smaller.what(), info.material);
      }
      if (!info.problem.empty()) info.state = TableState::unconfirmed;
    });
  });
}

}  // namespace ashta
