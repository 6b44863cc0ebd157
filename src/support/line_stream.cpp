#include "support/line_stream.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <utility>

#include "ashta/errors.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

namespace ashta {

LineStream::LineStream(const std::filesystem::path& path)
    : path_(path), descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) refuse(std::generic_category().message(errno));
}

LineStream::~LineStream() { close(descriptor_); }

void LineStream::refuse(std::string_view cause) const {
  throw InputError(fmt::format("cannot read {}: {}",
                               path_ == "-" ? "standard input" : printable(path_text(path_)), cause));
}

void LineStream::read_more(const std::stop_token& stop) {
  constexpr std::size_t chunk = 1U << 20U;
  constexpr int milliseconds = 100;
  for (pollfd waiting{descriptor_, POLLIN, 0}; poll(&waiting, 1, milliseconds) == 0;) {
    if (stop.stop_requested()) throw Cancelled();
  }
  // UTF-16 has up to two bytes for one of text, and its pairs must stay in step.
  if (const std::size_t kept = 4 * longest_line; bytes_.size() > chunk)
    bytes_.erase(kept, (bytes_.size() - kept) & ~std::size_t{1});
  const std::size_t had = bytes_.size();
  bytes_.resize(had + chunk);
  const ssize_t got = read(descriptor_, &bytes_[had], chunk);
  if (got < 0) refuse(std::generic_category().message(errno));
  bytes_.resize(had + static_cast<std::size_t>(got));
  has_ended_ = got == 0;
  if (has_begun_ || bytes_.size() < 2) return;
  has_begun_ = true;
  if (has_utf16_mark(bytes_)) wide_mark_ = bytes_.substr(0, 2);
  bytes_.erase(0, wide_mark_.size());
}

std::size_t LineStream::whole_lines() const {
  if (has_ended_) return bytes_.size();
  if (wide_mark_.empty()) return bytes_.find_last_of("\r\n") + 1;
  const std::size_t low_byte = wide_mark_.front() == '\xFF' ? 0 : 1;
  std::size_t end = bytes_.size() - (bytes_.size() % 2);
  while (end > 0 && (!contains("\r\n", bytes_[end - 2 + low_byte]) || bytes_[end - 1 - low_byte] != '\0'))
    end -= 2;
  return end;
}

std::vector<std::string_view> LineStream::next(const std::stop_token& stop) {
  for (text_.clear(); text_.empty() && !has_ended_;) {
    if (stop.stop_requested()) throw Cancelled();
    read_more(stop);
    const std::size_t whole = whole_lines();
    if (whole == 0) continue;
    try {
      text_ = decoded_file(wide_mark_ + bytes_.substr(0, whole), StrayBytes::replaced);
    } catch (const InputError& error) {
      refuse(error.what());
    }
    bytes_.erase(0, whole);
    // The two halves of a CRLF may come in two reads.
    if (std::exchange(is_after_return_, text_.ends_with('\r')) && text_.starts_with('\n')) text_.erase(0, 1);
  }
  text_ = with_plain_line_ends(std::move(text_));
  if (text_.empty()) return {};
  return split(std::string_view(text_).substr(0, text_.size() - (text_.ends_with('\n') ? 1 : 0)), "\n");
}

}  // namespace ashta
