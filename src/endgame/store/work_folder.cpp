#include "endgame/store/work_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "ashta/errors.hpp"

namespace ashta {

namespace fs = std::filesystem;

fs::path WorkFolder::journal(int rank, int ranks) const {
  return path_ / fmt::format("journal-{}-of-{}", rank + 1, ranks);
}

fs::path WorkFolder::records(int rank, int ranks) const {
  return path_ / fmt::format("records-{}-of-{}", rank + 1, ranks);
}

bool WorkFolder::try_lock() {
  make_folder(path_);
  try {
    File lock = File::open_to_write(path_ / "lock");
    if (lock.try_lock()) lock_ = std::move(lock);
  } catch (const ResourceError&) {
    // The last holder may have removed the folder just now.
    if (fs::exists(path_)) throw;
  }
  return lock_.has_value();
}

void WorkFolder::discard_checkpoints() const {
  std::error_code ignored;
  for (const fs::path& file : files_in(path_)) {
    if (file.filename() != "lock") fs::remove(file, ignored);
  }
}

WorkFolder::~WorkFolder() {
  const auto is_journal = [](const fs::path& file) {
    return file.filename().string().starts_with("journal");
  };
  if (!lock_ || std::ranges::any_of(files_in(path_), is_journal)) return;
  discard_checkpoints();
  std::error_code ignored;
  fs::remove(path_ / "lock", ignored);
  fs::remove(path_, ignored);
}

}  // namespace ashta
