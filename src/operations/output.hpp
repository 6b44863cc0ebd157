// Where a result is written, piece by piece, since it may have millions of lines.
#pragma once

#include <string>
#include <string_view>

namespace ashta::operations {

class Output {
 public:
  Output() = default;
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  virtual ~Output() = default;

  virtual void write(std::string_view piece) = 0;
  /// For a person, but not for a program that reads the result.
  virtual void remark(std::string_view /*text*/) {}
  /// Waits until the person, if there is one, has read so far. False if they want no more.
  [[nodiscard]] virtual bool pause() { return true; }
};

struct TextOutput final : Output {
  void write(std::string_view piece) override { text += piece; }

  std::string text;
};

}  // namespace ashta::operations
