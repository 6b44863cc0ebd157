#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>
#include <new>

#include "ashta/errors.hpp"
#include "cli/commands.hpp"
#include "cli/help.hpp"

namespace {

using namespace ashta;

int fail(int code, const char* message, const char* advice = "") {
  static_cast<void>(std::fprintf(stderr, "ashta: %s%s\n", message, advice));
  return code;
}

int run(int argc, char** argv) {
  CLI::App app("Exact answers about games on a grid.", "ashta");
  use_plain_help(app);
  app.set_version_flag("--version", "ashta " ASHTA_VERSION)->description("Show the version");
  app.require_subcommand(0, 1);
  app.footer("Each command's --help has examples.");
  add_solve_command(app);
  add_probe_command(app);
  add_tables_command(app);
  add_piece_command(app);
  add_atlas_command(app);
  add_orbits_command(app);
  add_lattice_command(app);
  add_census_command(app);
  add_variants_command(app);
  add_perft_command(app);
  add_size_command(app);
  add_uci_command(app);
  add_match_command(app);
  add_value_command(app);
  add_army_command(app);
  add_words_command(app);
  add_soldiers_command(app);
  add_serve_command(app);
  add_completion_command(app);
  add_manual_command(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::RuntimeError& verdict) {
    return verdict.get_exit_code();
  } catch (const CLI::ParseError& error) {
    return fail(exit_bad_input, error.what(), "; see --help");
  }
  if (!app.get_subcommands().empty()) return 0;
  static_cast<void>(std::fputs(app.help().c_str(), stderr));
  return exit_bad_input;
}

}  // namespace

int main(int argc, char** argv) {
  // A limit on file size then fails the write, as a full disk does, and does not kill the process.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    return run(argc, argv);
  } catch (const InputError& error) {
    return fail(exit_bad_input, error.what());
  } catch (const ResourceError& error) {
    return fail(exit_no_room_or_damage, error.what());
  } catch (const Cancelled& error) {
    return fail(exit_interrupted, error.what());
  } catch (const std::bad_alloc&) {
    return fail(exit_no_room_or_damage, "out of memory");
  } catch (const std::exception& error) {
    return fail(exit_internal_fault, error.what(), "; this is a fault in ashta");
  }
}
