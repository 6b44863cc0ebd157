#include "cli/running.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "ashta/errors.hpp"
#include "cli/terminal.hpp"
#include "cluster/cluster.hpp"
#include "support/file.hpp"
#include "support/job.hpp"
#include "support/memory.hpp"
#include "support/peers.hpp"
#include "support/text.hpp"

namespace ashta::cli {
namespace {

using operations::Format;
using operations::Status;

/// What a user needs in order to size a larger run.
void report_ranks(Cluster& cluster) {
  Bytes message;
  append(message, std::array{cluster.bytes_sent(), peak_memory()});
  const std::vector<Bytes> all = Peers(&cluster).share(message);
  for (std::size_t rank = 0; cluster.own() == 0 && rank < all.size(); ++rank) {
    const auto [sent, peak] = ByteReader(all[rank]).take<std::array<std::uint64_t, 2>>();
    tell_user(fmt::format("ashta: rank {} sent {} and held at most {}\n", rank,
                          format_byte_size(static_cast<double>(sent)),
                          format_byte_size(static_cast<double>(peak))));
  }
}

/// mpirun binds each of a few ranks to one core unless it is told otherwise, which surprises its users.
void notice_cut_threads(const JobOptions& job) {
  const int cores = available_cores();
  const bool has_ranks = job.ranks != nullptr && job.ranks->count() > 1;
  const bool leaves_cores_idle =
      has_ranks && job.threads == 0 && cores * job.ranks->count() < sysconf(_SC_NPROCESSORS_ONLN);
  if ((job.threads <= cores && !leaves_cores_idle) || (has_ranks && job.ranks->own() > 0)) return;
  job.on_notice(fmt::format("using {}, since {} may use no more cores{}", counted(cores, "thread"),
                            has_ranks ? "each rank" : "this process",
                            has_ranks ? "; see mpirun's --bind-to none, or srun's --cpus-per-task" : ""));
}

/// Nothing on an MPI rank but the first, which alone prints the result.
std::optional<Status> run_watched(const operations::About& about, operations::Call& call) {
  std::optional<Interrupts> interrupts;
  ProgressLine progress;
  std::unique_ptr<Cluster> cluster;
  call.context.job.on_notice = [&](const std::string& notice) { progress.interject(notice); };
  call.context.on_work = [&](JobOptions& job) {
    job.stop = interrupts.emplace().token();
    job.on_progress = progress.sink();
    if (about.uses_ranks) cluster = join_cluster(job.on_notice);
    job.ranks = cluster.get();
    notice_cut_threads(job);
  };
  const Status status = call.run();
  // Its callbacks refer to this function's variables.
  call.context = {};
  if (!cluster) return status;
  const bool is_first = cluster->own() == 0;
  report_ranks(*cluster);
  cluster->leave();
  return operations::only_if(is_first, status);
}

Format format_asked_for(const operations::FormatFlags& flags) {
  if (flags.csv) return Format::csv;
  if (flags.latex) return Format::latex;
  return flags.json ? Format::json : Format::text;
}

void show(const operations::About& about, const operations::Call& call) {
  const auto& picture = call.formats.svg;
  const bool draws = picture && call.has_picture();
  const bool prints_picture = draws && (picture == "" || picture == "-");
  if (prints_picture && call.formats.json) throw InputError("--svg needs a file when --json takes stdout");
  const Format format = prints_picture ? Format::svg : format_asked_for(call.formats);
  StandardOutput output;
  if (format != Format::text || !draws || !about.is_interactive) call.write(format, output);
  if (format == Format::json) output.write("\n");
  // The answer comes first, so that a picture that cannot be made does not lose it.
  StandardOutput::flush();
  if (picture && draws && !prints_picture) write_text_file(*picture, call.written(Format::svg));
}

}  // namespace

int run_command(const operations::About& about, operations::Call& call) {
  bool has_streamed = false;
  call.context.format = format_asked_for(call.formats);
  call.context.stream = [&](std::string_view part) {
    has_streamed = true;
    StandardOutput().write(part);
    StandardOutput::flush();
  };
  const std::optional<Status> status = run_watched(about, call);
  if (!status) return 0;
  if (!has_streamed) show(about, call);
  if (status == Status::stopped) return exit_interrupted;
  if (status == Status::found_damage) return exit_no_room_or_damage;
  return status == Status::check_failed ? exit_check_failed : 0;
}

}  // namespace ashta::cli
