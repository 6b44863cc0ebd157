#include "cli/help.hpp"

#include <CLI/CLI.hpp>

#include "support/text.hpp"

namespace ashta {
namespace {

/// The library's own lists every flag that each excludes, in an order that differs from run to run.
class PlainHelp : public CLI::Formatter {
 public:
  std::string make_usage(const CLI::App* command, std::string /*name*/) const override {
    return "Usage: " + usage_of(*command) + "\n";
  }
  [[nodiscard]] std::string make_option_opts(const CLI::Option* option) const override {
    return value_name(*option).empty() ? "" : " " + value_name(*option);
  }
  std::string make_footer(const CLI::App* command) const override {
    const std::vector<std::string> examples = examples_of(*command);
    return (examples.empty() ? command->get_footer() : "Examples:\n  " + joined(examples, "\n  ")) + "\n";
  }
};

}  // namespace

void use_plain_help(CLI::App& app) {
  app.formatter(std::make_shared<PlainHelp>());
  app.get_formatter()->label("Positionals", "Arguments");
  app.group("Commands");
  app.set_help_flag("-h,--help", "Show this help");
}

std::vector<const CLI::App*> all_commands(const CLI::App& app) {
  std::vector<const CLI::App*> all{&app};
  for (const CLI::App* command : app.get_subcommands({}))
    std::ranges::copy(all_commands(*command), std::back_inserter(all));
  return all;
}

std::string full_name(const CLI::App& command) {
  return (command.get_parent() == nullptr ? "" : full_name(*command.get_parent()) + " ") + command.get_name();
}

std::string usage_of(const CLI::App& command) {
  if (!command.get_subcommands({}).empty()) return full_name(command) + " COMMAND";
  std::string usage = full_name(command) + " [OPTIONS]";
  for (const CLI::Option* option : command.get_options(&CLI::Option::get_positional)) {
    for (int times = std::max(option->get_expected_min(), 1); times > 0; --times)
      usage += option->get_required() ? " " + option->get_name() : " [" + option->get_name() + "]";
    if (option->get_expected_max() > std::max(option->get_expected_min(), 1)) usage += "...";
  }
  return usage;
}

std::string value_name(const CLI::Option& option) {
  if (option.get_expected_max() == 0 || option.get_positional()) return "";
  return option.get_type_name();
}

std::vector<std::string> examples_of(const CLI::App& command) {
  const std::string footer = command.get_footer();
  const bool inherits = command.get_parent() != nullptr && footer == command.get_parent()->get_footer();
  std::vector<std::string> examples;
  for (const std::string_view line : split(footer, "\n")) {
    if (line.starts_with("  ") && (!inherits || trimmed(line).starts_with(full_name(command))))
      examples.emplace_back(trimmed(line));
  }
  return examples;
}

}  // namespace ashta
