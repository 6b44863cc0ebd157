#include "cli/endgame_request.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "ashta/tables.hpp"
#include "cluster/cluster.hpp"
#include "support/memory.hpp"
#include "support/peers.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

/// What a user needs in order to size a larger run.
void report_ranks(Cluster& cluster) {
  Bytes message;
  append(message, std::array{cluster.bytes_sent(), peak_memory()});
  const std::vector<Bytes> all = Peers(&cluster).share(message);
  for (std::size_t rank = 0; cluster.own() == 0 && rank < all.size(); ++rank) {
    const auto [sent, peak] = ByteReader(all[rank]).take<std::array<std::uint64_t, 2>>();
    fmt::print(stderr, "ashta: rank {} sent {} and held at most {}\n", rank,
               format_byte_size(static_cast<double>(sent)), format_byte_size(static_cast<double>(peak)));
  }
}

}  // namespace

void add_endgame_arguments(CLI::App& command, EndgameRequest& request, const std::string& subject,
                           const std::string& help) {
  command.add_option(subject, request.subject, help)->required()->type_name("");
  add_rule_flags(command, request.rules);
  add_job_flags(command, request.job);
  command
      .add_option("--checkpoint", request.job.checkpoint_seconds,
                  "The most work that an interruption loses (default 60)")
      ->type_name("S")
      ->check(CLI::Range(0.0, 1e9).description(""));
  command.add_flag("--no-save", request.no_save, "Neither read nor keep stored tables")->excludes("--tables");
  add_json_flag(command, request.json);
}

void run_on_ranks(const JobOptions& options, bool no_save,
                  const std::function<std::string(const JobOptions&)>& answer) {
  std::string result;
  run_watched(options, [&](JobOptions job) {
    if (job.tables.empty() && !no_save) job.tables = default_tables_folder();
    const std::unique_ptr<Cluster> cluster = join_cluster();
    job.ranks = cluster.get();
    result = answer(job);
    if (!cluster) return;
    if (cluster->own() != 0) result.clear();
    report_ranks(*cluster);
    cluster->leave();
  });
  print_result(result);
}

void run_endgame_request(const EndgameRequest& request,
                         const std::function<std::string(const std::string&, const JobOptions&)>& answer) {
  run_on_ranks(request.job, request.no_save,
               [&](const JobOptions& job) { return answer(joined(request.subject, " "), job); });
}

}  // namespace ashta
