// The one place where bytes become text.
//
// Whatever comes from outside is decoded as it enters: files, arguments, requests, other programs' output,
// and the names of files when they are shown. All text within the program is therefore UTF-8, and nothing
// that writes JSON or SVG has to mend it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace ashta {

/// What becomes of a byte that is no part of UTF-8.
enum class StrayBytes : std::uint8_t {
  /// It becomes U+FFFD, the replacement character.
  replaced,
  /// "caf\xE9" becomes "café". This is for words and tiles, since older word lists are in Latin-1.
  latin1,
};

[[nodiscard]] std::string decoded(std::string_view bytes, StrayBytes strays = StrayBytes::replaced);

[[nodiscard]] inline bool has_utf16_mark(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

/// As `decoded`, for the contents of a file, which may also be UTF-16 with a byte-order mark. Throws
/// InputError if that is damaged.
[[nodiscard]] std::string decoded_file(std::string_view bytes, StrayBytes strays);

/// A file's name as text, for a message or a result. The file is still opened by its bytes.
[[nodiscard]] inline std::string path_text(const std::filesystem::path& path) {
  return decoded(path.native());
}

}  // namespace ashta
