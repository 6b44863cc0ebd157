#include "operations/option.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "ashta/errors.hpp"
#include "support/text.hpp"

namespace ashta::operations {

Option& Option::as_field(std::string_view name) {
  assert(!names_files);
  field = name;
  return *this;
}

Option& Option::command_only() {
  field.clear();
  return *this;
}

Option& Option::not_in_python() {
  is_in_python = false;
  return *this;
}

Option& Option::naming_files() {
  names_files = true;
  return command_only();
}

Option& Option::allowing_latin1() {
  stray_bytes = StrayBytes::latin1;
  return *this;
}

Option& Option::required() { return required_in(Front::command).required_in(Front::request); }

Option& Option::required_in(Front front) {
  (front == Front::command ? in_command.is_required : in_request.is_required) = true;
  return *this;
}

Option& Option::exactly(int words) {
  in_command.words = words;
  return *this;
}

Option& Option::at_least(double least) {
  in_command.least = in_request.least = least;
  return *this;
}

Option& Option::command_range(double least, double most) {
  assert(std::holds_alternative<double*>(target));
  in_command.least = least;
  in_command.most = most;
  return *this;
}

Option& Option::request_range(double least, double most) {
  in_request.least = least;
  in_request.most = most;
  return *this;
}

Option& Option::request_default(double usual) {
  in_request.usual = usual;
  return *this;
}

Option& Option::within_time_limit() {
  assert(std::holds_alternative<double*>(target));
  in_request.least = 0.01;
  in_request.must_fit_time_limit = true;
  return *this;
}

Option& Option::split_at(std::string_view separators) {
  in_request.separators = separators;
  return *this;
}

Option& Option::excluding(std::string_view flags) {
  in_command.excluded = flags;
  return *this;
}

Option& Option::showing_default(std::string_view text) {
  default_text = text;
  return *this;
}

Option& Option::suggesting(std::vector<std::string> (*values)()) {
  in_command.suggest = values;
  return *this;
}

Option& Option::noting(bool& given) {
  is_given = &given;
  return *this;
}

std::string Option::help() const {
  const std::size_t gap = description.find("{}");
  assert(gap == std::string::npos || !default_text.empty());
  return gap == std::string::npos ? description : std::string(description).replace(gap, 2, default_text);
}

void Option::read_words(std::vector<std::string> words) const {
  for (std::string& word : words) word = names_files ? word : decoded(word, stray_bytes);
  const std::string text = joined(words, " ");
  const auto whole = [&] {
    const auto number = parse_whole_number<std::uint64_t>(text);
    if (number && static_cast<double>(*number) >= in_command.least) return *number;
    throw InputError(
        fmt::format("{} {}: write a whole number from {}", flag, in_quotes(text), in_command.least));
  };
  if (const auto* read_list = std::get_if<ReadList>(&target)) {
    (*read_list)(words);
  } else if (const auto* read_text = std::get_if<ReadText>(&target)) {
    (*read_text)(text);
  } else if (const auto* small = std::get_if<int*>(&target)) {
    **small = static_cast<int>(std::min<std::uint64_t>(whole(), std::numeric_limits<int>::max()));
  } else {
    *std::get<std::uint64_t*>(target) = whole();
  }
}

Option& Options::add_row(std::string_view usage, std::string_view help) {
  Option& row = rows_.emplace_back();
  std::vector<std::string_view> words = words_of(usage);
  row.in_command.takes_many = std::erase(words, "...") > 0;
  const std::string_view name = words.at(0);
  if (!is_lower(name.front())) row.flag = name;
  row.field = field_named_after(name);
  if (words.size() > 1) row.value_name = words[1];
  row.description = help;
  row.heading = heading_;
  assert(row.flag.empty() || !help.empty());
  return row;
}

Option& Options::add(std::string_view usage, bool& flag, std::string_view help) {
  Option& row = add_row(usage, help);
  row.target = &flag;
  return row;
}

Option& Options::add(std::string_view usage, int& number, std::string_view help) {
  Option& row = add_row(usage, help);
  row.target = &number;
  if (row.value_name.empty() && !row.is_argument()) row.value_name = "N";
  return row.showing_default(std::to_string(number));
}

Option& Options::add(std::string_view usage, std::uint64_t& number, std::string_view help) {
  Option& row = add_row(usage, help);
  row.target = &number;
  if (row.value_name.empty() && !row.is_argument()) row.value_name = "N";
  return row.showing_default(std::to_string(number));
}

Option& Options::add(std::string_view usage, double& number, std::string_view help) {
  Option& row = add_row(usage, help);
  row.target = &number;
  return row.showing_default(fmt::format("{}", number));
}

Option& Options::add(std::string_view usage, std::string& text, std::string_view help) {
  return add(usage, [&text](const std::string& given) { text = given; }, help).showing_default(text);
}

Option& Options::add(std::string_view usage, std::optional<std::string>& text, std::string_view help) {
  return add(usage, [&text](const std::string& given) { text = given; }, help);
}

Option& Options::add(std::string_view usage, std::vector<std::string>& list, std::string_view help) {
  return add(usage, [&list](const std::vector<std::string>& given) { list = given; }, help);
}

Option& Options::add(std::string_view usage, std::filesystem::path& path, std::string_view help) {
  return add(usage, [&path](const std::string& given) { path = given; }, help).naming_files();
}

Option& Options::add(std::string_view usage, ReadText read, std::string_view help) {
  Option& row = add_row(usage, help);
  row.target = std::move(read);
  return row;
}

Option& Options::add(std::string_view usage, ReadList read, std::string_view help) {
  Option& row = add_row(usage, help);
  row.target = std::move(read);
  return row;
}

Option& Options::add(std::string_view usage, ReadJson read, std::string_view help) {
  Option& row = add_row(usage, help);
  row.target = std::move(read);
  return row;
}

std::vector<const Option*> Options::in(Front front) const {
  std::vector<const Option*> found;
  for (const Option& row : rows_) {
    if (front == Front::command ? !row.flag.empty() : !row.field.empty() && !row.names_files)
      found.push_back(&row);
  }
  return found;
}

void Options::give_warnings() const {
  for (const FindWarnings& find : warning_finders_) operations::give_warnings(job_, find());
}

void give_warnings(const JobOptions& job, const std::vector<std::string>& warnings) {
  if (!job.on_notice) return;
  for (const std::string& warning : warnings) job.on_notice("warning: " + warning);
}

std::string field_named_after(std::string_view flag) {
  std::string field = lower_case(flag.substr(flag.find_first_not_of('-')));
  std::ranges::replace(field, '-', '_');
  return field;
}

std::string spelling_in(Front front, std::string_view name) {
  return fmt::format("{}{}", front == Front::command ? "--" : "", name);
}

}  // namespace ashta::operations
