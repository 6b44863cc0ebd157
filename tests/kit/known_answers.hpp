// Reads the tab-separated files in tests/data.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "ashta/rules.hpp"

namespace ashta::test {

/// A row's fields by the names in the header.
using KnownRow = std::map<std::string, std::string>;

std::vector<KnownRow> known_answers(const std::string& file);

/// From the board, pieces and flags fields.
RuleOptions rules_of(const KnownRow& row);

/// The same for rows under the same rules.
std::string rules_label(const KnownRow& row);

std::vector<std::string> fields_of(const std::string& text, char separator);

}  // namespace ashta::test
