// Another program, spoken to in lines of text.
#pragma once

#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

namespace ashta {

class ChildProcess {
 public:
  enum class Status : std::uint8_t { line, silent, gone };

  /// The program is looked for on the PATH, and no shell is involved. Throws InputError if it cannot be
  /// started.
  explicit ChildProcess(const std::vector<std::string>& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  /// Ends it, and whatever it has started.
  ~ChildProcess();

  /// Never waits. If the program does not read, the line is lost, and its silence will show that.
  void send(const std::string& line) const;
  /// Waits at most so long for a whole line. Throws Cancelled.
  Status receive(std::string& line, double seconds, const std::stop_token& stop);

 private:
  int socket_ = -1;
  int id_ = 0;
  std::string received_;
};

}  // namespace ashta
