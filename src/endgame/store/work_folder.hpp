// The folder beside a table's file in which it is made. It holds the checkpoints, the draft of the file, and
// a lock, so that two jobs that need the same table solve it once.
#pragma once

#include <optional>

#include "support/file.hpp"

namespace ashta {

class WorkFolder {
 public:
  static constexpr std::string_view extension = ".work";

  explicit WorkFolder(std::filesystem::path table_file)
      : path_(std::move(table_file.replace_extension(extension))) {}
  WorkFolder(const WorkFolder&) = delete;
  WorkFolder& operator=(const WorkFolder&) = delete;
  /// Removes the folder if it is locked and has no checkpoint.
  ~WorkFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path draft() const { return path_ / "draft"; }
  [[nodiscard]] std::filesystem::path journal(int rank, int ranks) const;
  [[nodiscard]] std::filesystem::path records(int rank, int ranks) const;

  /// False if another job holds the lock. It is held until this object goes, or the process dies.
  [[nodiscard]] bool try_lock();
  /// For the lock's holder.
  void discard_checkpoints() const;

 private:
  std::filesystem::path path_;
  std::optional<File> lock_;
};

}  // namespace ashta
