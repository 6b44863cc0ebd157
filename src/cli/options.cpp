#include "cli/options.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdio>

#include "ashta/errors.hpp"
#include "cli/terminal.hpp"
#include "support/memory.hpp"
#include "support/text.hpp"

namespace ashta {

void add_rule_flags(CLI::App& command, RuleOptions& rules) {
  command.add_option("--board", rules.board, "Files by ranks, from 3x3 to 26x26 (default 8x8)")
      ->type_name("WxH");
  command.add_option("--piece", rules.pieces, "Add or change a piece, such as X=BN; repeatable")
      ->type_name("LETTER=BETZA")
      ->allow_extra_args(false);
  command.add_option("--promote", rules.promote, "What a pawn may become (default QRBN)")
      ->type_name("LETTERS");
  const auto set_stalemate = [&rules](const std::string& result) {
    if (result != "draw" && result != "loss") {
      throw InputError(fmt::format("--stalemate {}: write draw or loss", in_quotes(result)));
    }
    rules.stalemate = result == "draw" ? Stalemate::draw : Stalemate::loss;
  };
  command
      .add_option_function<std::string>("--stalemate", set_stalemate,
                                        "The result for a stalemated side (default draw)")
      ->type_name("draw|loss");
}

void add_job_flags(CLI::App& command, JobOptions& job) {
  const auto set_threads = [&job](const std::string& text) {
    job.threads = parse_whole_number(text).value_or(0);
    if (job.threads == 0)
      throw InputError(fmt::format("--threads {}: write a whole number from 1", in_quotes(text)));
  };
  command
      .add_option_function<std::string>("--threads", set_threads,
                                        "The most threads to use (default: all cores)")
      ->type_name("N");
  const auto set_memory = [&job](const std::string& text) {
    try {
      job.memory = parse_byte_size(text);
    } catch (const InputError& error) {
      throw InputError(fmt::format("--memory {}", error.what()));
    }
  };
  command
      .add_option_function<std::string>("--memory", set_memory,
                                        "The most memory to use, such as 8G (default: what is free)")
      ->type_name("SIZE");
}

void run_watched(JobOptions job, const std::function<void(const JobOptions&)>& work) {
  const Interrupts interrupts;
  ProgressLine progress;
  job.stop = interrupts.token();
  job.on_progress = progress.sink();
  work(job);
}

void print_result(const std::string& text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw ResourceError("cannot write the result: " + std::generic_category().message(errno));
  }
}

}  // namespace ashta
