#include "python/keywords.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "operations/common/shared_options.hpp"
#include "support/text.hpp"

namespace ashta::python {
namespace {

using operations::Option;

double decimal_in(const Option& option, const std::string& word) {
  const double number = parse_decimal(word).value_or(NAN);
  const auto& form = option.in_command;
  if (std::isfinite(number) && (!form.most || (number >= form.least && number <= *form.most))) return number;
  throw InputError(fmt::format("{} {}: give a finite number{}", keyword_of(option), in_quotes(decoded(word)),
                               form.most ? fmt::format(" from {} to {}", form.least, *form.most) : ""));
}

void set_option(const Option& option, const std::vector<std::string>& words) {
  if (const int wanted = option.in_command.words; wanted > 0 && std::cmp_not_equal(words.size(), wanted))
    throw InputError(fmt::format("{} takes {}", keyword_of(option), counted(wanted, "value")));
  if (const auto* flag = std::get_if<bool*>(&option.target)) {
    **flag = words.at(0) == "1";
  } else if (const auto* decimal = std::get_if<double*>(&option.target)) {
    **decimal = decimal_in(option, words.at(0));
  } else if (const auto* json = std::get_if<operations::ReadJson>(&option.target)) {
    json->read(words.at(0));
  } else {
    option.read_words(words);
  }
  if (option.is_given != nullptr) *option.is_given = true;
}

}  // namespace

std::string keyword_of(const Option& option) {
  return option.field.empty() ? operations::field_named_after(option.flag) : option.field;
}

void set_options(const operations::Options& table, const Given& given) {
  std::vector<const Option*> chosen;
  for (const Option& option : table.all()) {
    const auto found = given.find(keyword_of(option));
    if (!option.is_in_python || found == given.end()) continue;
    set_option(option, found->second);
    if (const auto* flag = std::get_if<bool*>(&option.target); flag == nullptr || **flag)
      chosen.push_back(&option);
  }
  for (const Option* option : chosen) {
    for (const std::string_view flag : words_of(option->in_command.excluded)) {
      if (const auto other = std::ranges::find(chosen, flag, &Option::flag); other != chosen.end())
        throw InputError(
            fmt::format("give {} or {}, but not both", keyword_of(*option), keyword_of(**other)));
    }
  }
}

RuleTable::RuleTable() {
  operations::add_rules(table, rules);
  operations::add_move_rule(table, rules);
}

RuleOptions rules_in(const Given& given) {
  RuleTable read;  // NOLINT(misc-const-correctness): its rows write to it
  set_options(read.table, given);
  return read.rules;
}

}  // namespace ashta::python
