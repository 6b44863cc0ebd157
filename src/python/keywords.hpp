// An operation's rows as Python's keyword arguments. Each value comes as the words of a command line.
#pragma once

#include <map>

#include "ashta/rules.hpp"
#include "operations/operation.hpp"

namespace ashta::python {

/// By keyword, and as bytes. A flag's one word is "1" or "0", and JSON is one word too.
using Given = std::map<std::string, std::vector<std::string>>;

/// Its field, or else its flag written as one: `--no-save` is `no_save`.
[[nodiscard]] std::string keyword_of(const operations::Option& option);

/// Checks what the command's parser would, and sets the options. Throws InputError.
void set_options(const operations::Options& table, const Given& given);

/// The keywords that a game, a prober and its tables are made with.
struct RuleTable {
  RuleTable();

  RuleOptions rules;
  JobOptions job;
  operations::Options table{job};
};

[[nodiscard]] RuleOptions rules_in(const Given& given);

}  // namespace ashta::python
