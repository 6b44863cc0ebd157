#include "cli/commands.hpp"

#include "operations/list.hpp"

namespace ashta::cli {

std::vector<Operation> all_commands() {
  std::vector<Operation> commands;
  for (const Operation& operation : operations::all_operations()) {
    // The engine is listed with the other commands about play.
    if (operation.about.name == "match") commands.push_back(uci_command());
    if (operation.is_in(operations::Front::command)) commands.push_back(operation);
  }
  commands.insert(commands.end(), {serve_command(), completion_command(), manual_command(), types_command()});
  return commands;
}

}  // namespace ashta::cli
