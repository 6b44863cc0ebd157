#include "endgame/store/folder.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <set>

#include "endgame/store/identity.hpp"
#include "endgame/store/work_folder.hpp"
#include "support/decoding.hpp"

namespace ashta {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? fs::path() : fs::path(value);
}

std::uint64_t bytes_in(const fs::path& file) {
  std::error_code error;
  const std::uint64_t size = fs::file_size(file, error);
  return error ? 0 : size;
}

}  // namespace

TableInfo inspect_table(const fs::path& file,
                        const std::function<void(const TableFile&, TableInfo&)>& check) {
  TableInfo info{.file = file, .bytes = bytes_in(file)};
  const auto note = [&](TableState state, std::string problem) {
    info.state = state;
    info.problem = std::move(problem);
  };
  try {
    if (const std::optional<TableFile> opened = TableFile::open(file)) {
      info.material = material_name(opened->header().men);
      info.rules = opened->header().rules;
      info.board = opened->header().board;
      info.is_helpmate = opened->header().counted == Counted::helpmates;
      info.is_shrunk = opened->header().left_out.has_value();
      if (const Terms& terms = opened->header().men.terms; terms.checks_left.white > 0)
        info.checks_left = fmt::format("{}+{}", terms.checks_left.white, terms.checks_left.black);
      check(*opened, info);
    } else if (const WorkFolder work(file); fs::exists(work.path())) {
      info.state = TableState::unfinished;
      for (const fs::path& part : files_in(work.path())) info.bytes += bytes_in(part);
    } else {
      note(TableState::damaged, path_text(file) + " does not exist");
    }
  } catch (const ResourceError& error) {
    note(TableState::damaged, error.what());
  }
  return info;
}

fs::path default_tables_folder() {
  if (fs::path chosen = from_environment("ASHTA_TABLES"); !chosen.empty()) return chosen;
  // The XDG specification says to ignore a relative path.
  if (const fs::path cache = from_environment("XDG_CACHE_HOME"); cache.is_absolute())
    return cache / "ashta" / "tables";
  if (const fs::path home = from_environment("HOME"); !home.empty())
    return home / ".cache" / "ashta" / "tables";
  throw OptionError({.cause = "there is no home folder to keep tables in",
                     .advice = {"give {} DIR or set ASHTA_TABLES", "tables"}});
}

fs::path table_file(const fs::path& folder, std::string_view material, const RuleOptions& rules) {
  return folder / file_name_for(rules_as_asked(resolve(rules)), material);
}

std::vector<TableInfo> list_tables(const fs::path& folder) {
  if (std::error_code error; fs::exists(folder, error) && (fs::directory_iterator(folder, error), error)) {
    throw InputError(fmt::format("cannot read the folder {}: {}", path_text(folder), error.message()));
  }
  std::set<fs::path> files;
  for (fs::path file : files_in(folder)) {
    const bool is_work = file.extension() == WorkFolder::extension && fs::exists(file / "lock");
    if (file.extension() == table_extension || is_work) files.insert(file.replace_extension(table_extension));
  }
  std::vector<TableInfo> tables;
  tables.reserve(files.size());
  for (const fs::path& file : files)
    tables.push_back(inspect_table(file, [](const TableFile& /*opened*/, TableInfo& /*info*/) {}));
  return tables;
}

void remove_table(const fs::path& file) {
  if (file.extension() != table_extension)
    throw InputError(
        fmt::format("{} is not a table: its name does not end in {}", path_text(file), table_extension));
  WorkFolder work(file);
  // Without checkpoints no lock is needed, so a full disk can still be cleared.
  if (fs::exists(work.path())) {
    if (work.try_lock() == Lock::busy)
      throw ResourceError(fmt::format("a job is solving {}; stop it first", path_text(file)));
    work.discard_checkpoints();
  }
  std::error_code error;
  fs::remove(file, error);
  if (error) throw ResourceError(fmt::format("cannot remove {}: {}", path_text(file), error.message()));
}

}  // namespace ashta
