#include "cli/help.hpp"

#include "support/text.hpp"

namespace ashta::cli {
namespace {

std::vector<std::string> lines_in(std::string_view text) {
  const std::vector<std::string_view> lines = words_of(text, "\n");
  return {lines.begin(), lines.end()};
}

}  // namespace

std::string command_name(const Operation& command) { return "ashta " + command.full_name(' '); }

std::string usage_of(const Operation& command, const Options& options) {
  std::string usage = command_name(command) + " [OPTIONS]";
  for (const operations::Option* option : options.in(operations::Front::command)) {
    if (!option->is_argument()) continue;
    const auto& form = option->in_command;
    for (int times = std::max(form.words, 1); times > 0; --times)
      usage += form.is_required ? " " + option->flag : " [" + option->flag + "]";
    if (form.takes_many && form.words == 0) usage += "...";
  }
  return usage;
}

std::vector<std::string> examples_of(const Operation& command) {
  if (!command.about.examples.empty() || command.about.group == nullptr)
    return lines_in(command.about.examples);
  std::vector<std::string> examples = examples_of(*command.about.group);
  std::erase_if(examples, [&](const std::string& line) { return !line.starts_with(command_name(command)); });
  return examples;
}

std::vector<std::string> examples_of(const operations::Group& group) { return lines_in(group.examples); }

}  // namespace ashta::cli
