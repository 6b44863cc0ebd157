#include <csignal>
#include <cstdio>
#include <new>

#include "ashta/errors.hpp"
#include "cli/command_line.hpp"
#include "cli/commands.hpp"

namespace {

using namespace ashta;
using namespace ashta::cli;

int fail(int code, const char* message, const char* advice = "") {
  static_cast<void>(std::fprintf(stderr, "ashta: %s%s\n", message, advice));
  return code;
}

}  // namespace

int main(int argc, char** argv) {
  // A limit on file size then fails the write, as a full disk does, and does not kill the process.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    return run_command_line(argc, argv);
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
