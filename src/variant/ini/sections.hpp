// The syntax of variants.ini: "[name:parent]" and "key = value", with comments from '#' or ';'.
#pragma once

#include "ashta/variants.hpp"

namespace ashta {

struct Entry {
  int line = 0;
  std::string key;
  std::string value;
};

struct Section {
  int line = 0;
  /// Both in small letters.
  std::string name;
  std::string parent;
  std::vector<Entry> entries;
  std::vector<Problem> problems;
};

struct Sections {
  std::vector<Section> sections;
  /// Text before the first of them.
  std::vector<Problem> strays;
};

[[nodiscard]] Sections read_sections(std::string_view text);

}  // namespace ashta
