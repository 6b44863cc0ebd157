#include "kit/process.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <fstream>
#include <sstream>

#include "support/file.hpp"

namespace ashta::test {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& each : strings) pointers.push_back(each.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

ScratchFolder::ScratchFolder() {
  std::string name = temporary_folder() / "ashta-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), name);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string contents(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

std::map<std::string, std::string> files_of(const std::filesystem::path& folder) {
  std::map<std::string, std::string> files;
  for (const std::filesystem::path& file : files_in(folder)) files[file.filename()] = contents(file);
  return files;
}

Command under_mpirun(int ranks, Command command) {
  command.words.insert(
      command.words.begin(),
      {"mpirun", "--allow-run-as-root", "--oversubscribe", "--bind-to", "none", "--mca", "pml", "ob1",
       "--mca", "btl", "self,vader", "--mca", "oob_tcp_if_include", "lo", "-np", std::to_string(ranks)});
  return command;
}

Finished run(const Command& command) {
  const ScratchFolder output;
  const std::filesystem::path out = output.path() / "out";
  const std::filesystem::path err = output.path() / "err";
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY | O_CREAT, 0600);
  if (!command.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, command.folder.c_str());
  std::vector<std::string> words = command.words;
  std::vector<std::string> environment = command.environment;
  for (char* const* variable = environ; *variable != nullptr; ++variable) environment.emplace_back(*variable);

  // A child's peak memory starts from its parent's, so bring that down first.
  malloc_trim(0);  // NOLINT(cert-err33-c): there may be nothing to give back
  std::ofstream("/proc/self/clear_refs") << "5";

  const auto start = std::chrono::steady_clock::now();
  pid_t process = 0;
  const int error = posix_spawnp(&process, words.front().c_str(), &actions, nullptr,
                                 pointers_to(words).data(), pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), words.front());
  if (command.meanwhile) command.meanwhile(process);
  int status = 0;
  rusage usage{};
  wait4(process, &status, 0, &usage);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  return {.code = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
          .out = contents(out),
          .err = contents(err),
          .seconds = elapsed.count(),
          .peak_megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

}  // namespace ashta::test
