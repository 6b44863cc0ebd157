// Runs a program and collects what it did. The benchmarks use it too.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace ashta::test {

struct Command {
  /// The program's path, then its arguments.
  std::vector<std::string> words;
  /// NAME=VALUE, added to this process's own.
  std::vector<std::string> environment;
  /// Empty for the current one.
  std::filesystem::path folder;
  /// Called with the process id once it has started.
  std::function<void(int)> meanwhile;
};

struct Finished {
  /// The exit code, or minus the signal that ended it.
  int code = 0;
  std::string out;
  std::string err;
  double seconds = 0;
  double peak_megabytes = 0;
};

Finished run(const Command& command);

/// The same command as several ranks on this machine, talking through loopback and shared memory.
Command under_mpirun(int ranks, Command command);

/// A new empty folder, removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

std::string contents(const std::filesystem::path& file);

/// Each name in a folder, with its contents.
std::map<std::string, std::string> files_of(const std::filesystem::path& folder);

}  // namespace ashta::test
