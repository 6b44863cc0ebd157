// How much memory there is, and sizes as people write them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ashta {

/// The bytes this process can still take: the least that the kernel, its control group and its
/// address-space limit allow.
[[nodiscard]] std::uint64_t available_memory();

/// The most that this process has held at once.
[[nodiscard]] std::uint64_t peak_memory();

/// Reads "8G", "512 MB" or "1.5GiB", all in powers of 1024. Throws InputError.
[[nodiscard]] std::uint64_t parse_byte_size(std::string_view text);

/// Writes a size such as "1.5 GiB". It takes a double because refused jobs can pass 2^64 bytes.
[[nodiscard]] std::string format_byte_size(double bytes);

}  // namespace ashta
