// `completion`: scripts that teach a shell the commands and their flags.
#include <fmt/core.h>

#include <map>

#include "ashta/errors.hpp"
#include "cli/help.hpp"
#include "support/text.hpp"

namespace ashta::cli {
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

std::vector<std::string> values_for(const operations::Option& option) {
  if (option.in_command.suggest != nullptr) return option.in_command.suggest();
  if (!contains(option.value_name, '|')) return {};
  const std::vector<std::string_view> choices = split(option.value_name, "|");
  return {choices.begin(), choices.end()};
}

/// The words that may follow the program, a group or a command.
struct NextWords {
  std::string after;
  std::vector<std::string> commands;
  std::vector<std::string> flags{"--help"};
};

std::string words_function() {
  std::vector<NextWords> places{{"ashta", {}, {"--help", "--version"}}};
  std::map<std::string, std::string> after_flags;
  const auto enter = [&](std::size_t parent, std::string_view name) {
    const std::string after = fmt::format("{} {}", places[parent].after, name);
    const auto place =
        static_cast<std::size_t>(std::ranges::find(places, after, &NextWords::after) - places.begin());
    if (place == places.size()) {
      places[parent].commands.emplace_back(name);
      places.push_back({after});
    }
    return place;
  };
  for (const Operation& command : all_commands()) {
    const operations::About& about = command.about;
    if (about.is_hidden) continue;
    const std::size_t place = enter(about.group == nullptr ? 0 : enter(0, about.group->name), about.name);
    const std::unique_ptr<operations::Call> call = command.new_call();
    for (const operations::Option* option : call->options.in(operations::Front::command)) {
      if (option->is_argument()) continue;
      places[place].flags.push_back(option->flag);
      if (!after_flags.contains(option->flag)) after_flags[option->flag] = joined(values_for(*option), " ");
    }
  }
  std::vector<std::string> names;
  std::string after_commands;
  for (auto& [after, words, flags] : places) {
    names.push_back('"' + after + '"');
    words.insert(words.end(), flags.begin(), flags.end());
    // A shell takes the first case that matches, so a command must come before its group.
    after_commands.insert(0, fmt::format("    \"{} \"*) echo {} ;;\n", after, joined(words, " ")));
  }
  std::string cases;
  for (const auto& [flag, values] : after_flags) {
    if (!values.empty()) cases += fmt::format("    *\" {}\") echo {} ;;\n", flag, values);
  }
  return fmt::format(shell_function, joined(names, "|"), cases + after_commands);
}

struct CompletionCommand : PrintsText {
  std::string shell;

  void declare(Options& table) { table.add("SHELL", shell, "bash or zsh").required(); }

  std::string run(operations::Context& /*context*/) const {
    if (shell == "bash") return words_function().append(for_bash);
    if (shell == "zsh") return "#compdef ashta\n" + words_function().append(for_zsh);
    throw InputError(fmt::format("SHELL {}: write bash or zsh", in_quotes(shell)));
  }
};

}  // namespace

Operation completion_command() {
  return operations::operation<CompletionCommand>(
      {.name = "completion",
       .summary = "Print a script that completes commands in a shell",
       .examples = "source <(ashta completion bash)\n"
                   "ashta completion zsh > _ashta",
       .only_in = operations::Front::command});
}

}  // namespace ashta::cli
