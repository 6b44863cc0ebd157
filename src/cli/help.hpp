// What --help, the manual page and the shells' completions all say of a command.
#pragma once

#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace ashta {

/// Before any command is added, since each copies it.
void use_plain_help(CLI::App& app);

/// The program, and then each command before its own actions.
[[nodiscard]] std::vector<const CLI::App*> all_commands(const CLI::App& app);

/// Such as "ashta tables list".
[[nodiscard]] std::string full_name(const CLI::App& command);

/// Such as "ashta perft [OPTIONS] DEPTH".
[[nodiscard]] std::string usage_of(const CLI::App& command);

/// Such as "WxH". Empty for a flag that takes none.
[[nodiscard]] std::string value_name(const CLI::Option& option);

/// An action without examples of its own has those of its command that name it.
[[nodiscard]] std::vector<std::string> examples_of(const CLI::App& command);

}  // namespace ashta
