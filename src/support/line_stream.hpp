// Reads a text of any length, from a file or a pipe, as its lines arrive.
#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

namespace ashta {

class LineStream {
 public:
  /// A longer line may lose its middle, but stays longer than this.
  static constexpr std::size_t longest_line = 4096;

  /// "-" is standard input. Throws InputError.
  explicit LineStream(const std::filesystem::path& path);
  LineStream(const LineStream&) = delete;
  LineStream& operator=(const LineStream&) = delete;
  ~LineStream();

  /// Waits for at least one line, and gives those that have come, up to about a megabyte. They are decoded as
  /// a text file is, and last until the next call. Empty at the end. Throws InputError or Cancelled.
  [[nodiscard]] std::vector<std::string_view> next(const std::stop_token& stop);

 private:
  void read_more(const std::stop_token& stop);
  /// How many of the bytes make whole lines.
  [[nodiscard]] std::size_t whole_lines() const;
  [[noreturn]] void refuse(std::string_view cause) const;

  std::filesystem::path path_;
  int descriptor_;
  std::string bytes_;
  /// The byte-order mark of UTF-16, if the text began with one.
  std::string wide_mark_;
  std::string text_;
  bool has_begun_ = false;
  bool has_ended_ = false;
  bool is_after_return_ = false;
};

}  // namespace ashta
