#include "support/child_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <system_error>

#include "ashta/errors.hpp"
#include "support/decoding.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

/// In a process group of its own, with no signal blocked. Returns an error number.
int spawn(std::vector<std::string> command, int socket, pid_t& id) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, socket, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
  const int error = posix_spawnp(&id, words.front(), &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error;
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command) {
  // Unlike a pipe, a socket can be written to without a signal when its reader is gone.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw ResourceError("cannot open a socket: " + std::generic_category().message(errno));
  const int error = spawn(command, ends[1], id_);
  close(ends[1]);
  socket_ = ends[0];
  if (error == 0) return;
  close(socket_);
  throw InputError(fmt::format("cannot start {}: {}", in_quotes(decoded(command.front())),
                               std::generic_category().message(error)));
}

ChildProcess::~ChildProcess() {
  close(socket_);
  kill(-id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

void ChildProcess::send(const std::string& line) const {
  const std::string whole = line + '\n';
  ::send(socket_, whole.data(), whole.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

ChildProcess::Status ChildProcess::receive(std::string& line, double seconds, const std::stop_token& stop) {
  constexpr std::size_t longest_line = 1U << 20U;
  const Stopwatch watch;
  while (!contains(received_, '\n')) {
    if (stop.stop_requested()) throw Cancelled();
    const double left = seconds - watch.seconds();
    if (left <= 0) return Status::silent;
    pollfd waiting{.fd = socket_, .events = POLLIN, .revents = 0};
    if (poll(&waiting, 1, static_cast<int>(std::ceil(1000 * std::min(left, 0.2)))) <= 0) continue;
    std::array<char, 4096> chunk{};
    const ssize_t size = read(socket_, chunk.data(), chunk.size());
    if (size <= 0 || received_.size() > longest_line) return Status::gone;
    received_.append(chunk.data(), static_cast<std::size_t>(size));
  }
  const std::size_t end = received_.find('\n');
  line = decoded(trimmed(std::string_view(received_).substr(0, end)));
  received_.erase(0, end + 1);
  return Status::line;
}

}  // namespace ashta
