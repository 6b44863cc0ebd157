// What a table can express of a variant.
#pragma once

#include "ashta/rules.hpp"
#include "variant/definition.hpp"

namespace ashta {

struct TableRules {
  /// They name no variant, and list every piece.
  RuleOptions options;
  std::string variant;
  /// For a letter, why no table can have that piece. A rule of the whole game is held against K.
  std::map<char, std::string> obstacles;
};

[[nodiscard]] TableRules table_rules(const Variant& variant);

}  // namespace ashta
