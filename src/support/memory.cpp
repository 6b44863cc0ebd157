#include "support/memory.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include <cmath>
#include <limits>

#include "ashta/errors.hpp"
#include "support/control_group.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

std::uint64_t remainder(std::uint64_t limit, std::uint64_t used) { return limit - std::min(limit, used); }

std::uint64_t kernel_allowance() {
  if (const auto kibibytes = number_in("/proc/meminfo", "MemAvailable:")) return *kibibytes * 1024;
  return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
}

std::uint64_t address_space_allowance() {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return unlimited;
  return remainder(limit.rlim_cur, number_in("/proc/self/status", "VmSize:").value_or(0) * 1024);
}

}  // namespace

std::uint64_t available_memory() {
  // A tab cannot ask. This is all that its pointers can reach, and the page gives each job a lower cap.
  if constexpr (is_in_browser) return std::uint64_t{4} << 30U;
  return std::min({kernel_allowance(), control_group_limits().memory_left.value_or(unlimited),
                   address_space_allowance()});
}

std::uint64_t peak_memory() { return number_in("/proc/self/status", "VmHWM:").value_or(0) * 1024; }

std::uint64_t parse_byte_size(std::string_view text) {
  const std::string_view size = trimmed(text);
  const std::size_t digits = std::min(size.find_first_not_of("0123456789."), size.size());
  const std::optional<double> number = parse_decimal(size.substr(0, digits));
  std::string unit(trimmed(size.substr(digits)));
  std::ranges::transform(unit, unit.begin(), to_upper);
  const std::size_t prefix = unit.empty() ? std::string::npos : std::string_view("KMGT").find(unit.front());
  if (number && prefix != std::string::npos) {
    const std::string rest = unit.substr(1);
    const double bytes = *number * std::pow(1024.0, static_cast<double>(prefix + 1));
    if ((rest.empty() || rest == "B" || rest == "IB") && bytes >= 1 && bytes < 0x1p63) {
      return static_cast<std::uint64_t>(bytes);
    }
  }
  throw InputError(
      fmt::format("{} is not a size; write a number and a unit, such as 512M or 8G", in_quotes(text)));
}

std::string format_byte_size(double bytes) {
  constexpr std::array units{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  std::size_t unit = 0;
  for (; bytes >= 1024 && unit + 1 < units.size(); ++unit) bytes /= 1024;
  return fmt::format("{:.{}f} {}", bytes, bytes < 100 && unit > 0 ? 1 : 0, units.at(unit));
}

}  // namespace ashta
