#include "support/spelling.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace ashta {
namespace {

/// Edit distance: the fewest letters to add, drop, change or swap with a neighbour.
std::size_t slips_between(std::string_view typed, std::string_view name) {
  constexpr std::size_t longest_compared = 64;
  const std::string a = name_key(typed.substr(0, longest_compared));
  const std::string b = name_key(name.substr(0, longest_compared));
  std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        slips[i][j] = i + j;
        continue;
      }
      slips[i][j] = std::min(
          {slips[i - 1][j] + 1, slips[i][j - 1] + 1, slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
    }
  }
  return slips.back().back();
}

}  // namespace

std::string name_key(std::string_view name) {
  std::string key = lower_case(name);
  std::erase_if(key, [](char c) { return is_space(c) || c == '-' || c == '_'; });
  return key;
}

bool is_near(std::string_view typed, std::string_view name) {
  return slips_between(typed, name) <= (std::min(typed.size(), name.size()) / 4) + (typed.size() > 5 ? 1 : 0);
}

std::vector<std::string> nearest_names(std::string_view typed, std::vector<std::string> names) {
  std::vector<std::pair<std::size_t, std::string>> ranked;
  ranked.reserve(names.size());
  for (std::string& name : names) ranked.emplace_back(slips_between(typed, name), std::move(name));
  std::ranges::sort(ranked);
  std::vector<std::string> nearest;
  for (const auto& [slips, name] : ranked) {
    if (nearest.size() == 3 || (is_near(typed, ranked.front().second) && !is_near(typed, name))) break;
    nearest.push_back(name);
  }
  return nearest;
}

}  // namespace ashta
