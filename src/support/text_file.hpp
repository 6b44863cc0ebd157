// Reads a text file as editors save it.
#pragma once

#include <filesystem>
#include <string>

#include "support/decoding.hpp"

namespace ashta {

/// With '\n' for line ends, and without a byte-order mark.
[[nodiscard]] std::string with_plain_line_ends(std::string text);

/// A file's text, decoded and with plain line ends. Throws InputError if the file cannot be read, is not
/// text, or is over the limit.
[[nodiscard]] std::string read_text_file(const std::filesystem::path& path, std::size_t most_bytes,
                                         StrayBytes strays = StrayBytes::replaced);

}  // namespace ashta
