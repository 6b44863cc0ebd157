// Reads a text file as editors save it.
#pragma once

#include <filesystem>
#include <string>

namespace ashta {

/// As UTF-8 with '\n' for line ends, and without a byte-order mark. UTF-16 is converted. Throws InputError if
/// the file cannot be read, is not text, or is over the limit.
[[nodiscard]] std::string read_text_file(const std::filesystem::path& path, std::size_t most_bytes);

}  // namespace ashta
