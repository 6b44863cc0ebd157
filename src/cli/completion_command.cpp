// `completion`: scripts that teach a shell the commands and their flags.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <memory>

#include "ashta/variants.hpp"
#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

/// One function serves bash and zsh. Given the words so far, it prints those that may follow, or nothing if a
/// file's name may.
constexpr std::string_view shell_function = R"(_ashta_words() {{
  local command=ashta previous= word
  for word in "$@"; do
    case "$command $word" in
      {}) command="$command $word" ;;
    esac
    previous=$word
  done
  case "$command $previous" in
{}  esac
}}
)";

constexpr std::string_view for_bash = R"sh(_ashta() {
  local word=${COMP_WORDS[COMP_CWORD]}
  mapfile -t COMPREPLY < <(compgen -W "$(_ashta_words "${COMP_WORDS[@]:1:COMP_CWORD-1}")" -- "$word")
  # Flags are offered once a dash is typed, so that they do not hide files.
  [[ $word == -* ]] || mapfile -t COMPREPLY < <(compgen -W "${COMPREPLY[*]}" -X '-*')
}
complete -o default -F _ashta ashta
)sh";

constexpr std::string_view for_zsh = R"sh(local -a choices=($(_ashta_words "${(@)words[2,CURRENT-1]}"))
[[ $PREFIX == -* ]] || choices=(${choices:#-*})
compadd -a choices || _files
)sh";

std::vector<std::string> values_for(const CLI::Option& option) {
  std::vector<std::string> values;
  if (option.get_name() == "--variant") {
    for (const VariantInfo& variant : built_in_variants()) values.push_back(variant.name);
  } else if (const std::string name = value_name(option); contains(name, '|')) {
    for (const std::string_view value : split(name, "|")) values.emplace_back(value);
  }
  return values;
}

std::string words_function(const CLI::App& app) {
  std::vector<std::string> names;
  std::map<std::string, std::string> after_flags;
  std::string after_commands;
  for (const CLI::App* command : all_commands(app)) {
    names.push_back('"' + full_name(*command) + '"');
    std::vector<std::string> words;
    for (const CLI::App* action : command->get_subcommands({})) words.push_back(action->get_name());
    for (const CLI::Option* option : command->get_options(&CLI::Option::nonpositional)) {
      words.push_back(option->get_name());
      if (!after_flags.contains(words.back())) after_flags[words.back()] = joined(values_for(*option), " ");
    }
    // An action must be tried before its command.
    after_commands.insert(0,
                          fmt::format("    \"{} \"*) echo {} ;;\n", full_name(*command), joined(words, " ")));
  }
  std::string cases;
  for (const auto& [flag, values] : after_flags) {
    if (!values.empty()) cases += fmt::format("    *\" {}\") echo {} ;;\n", flag, values);
  }
  return fmt::format(shell_function, joined(names, "|"), cases + after_commands);
}

}  // namespace

void add_completion_command(CLI::App& app) {
  const auto shell = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("completion", "Print a script that completes commands in a shell");
  command.add_option("SHELL", *shell, "bash or zsh")->required()->check(CLI::IsMember({"bash", "zsh"}));
  command.footer("Examples:\n  source <(ashta completion bash)\n  ashta completion zsh > _ashta");
  command.callback([shell, &app] {
    const bool is_zsh = *shell == "zsh";
    print_result((is_zsh ? "#compdef ashta\n" : "") +
                 words_function(app).append(is_zsh ? for_zsh : for_bash));
  });
}

}  // namespace ashta
