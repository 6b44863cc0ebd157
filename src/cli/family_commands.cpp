// `orbits`, `lattice` and `census`: whole families of pieces.
#include <CLI/CLI.hpp>
#include <memory>

#include "cli/commands.hpp"
#include "report/census_report.hpp"
#include "report/lattice_report.hpp"
#include "report/orbits_report.hpp"

namespace ashta {
namespace {

struct FamilyRequest {
  LatticeOptions lattice;
  CensusOptions census;
  RuleOptions rules;
  JobOptions job;
  Output output;
  bool csv = false;
  bool no_save = false;
};

void add_sample_flags(CLI::App& command, auto& options, const std::string& help) {
  add_count_flag(command, "--sample", help, options.sample);
  add_seed_flag(command, options.seed);
}

}  // namespace

void add_orbits_command(CLI::App& app) {
  const auto request = std::make_shared<FamilyRequest>();
  CLI::App& command = *app.add_subcommand("orbits", "Sort a board's moves by symmetry, and count its pieces");
  add_board_flag(command, request->rules.board);
  add_output_flags(command, request->output, "the grid of vectors");
  command.footer(R"(Examples:
  ashta orbits
  ashta orbits --board 10x8 --svg orbits.svg)");
  command.callback([request] {
    const Orbits result = orbits(request->rules.board);
    show(
        request->output, [&] { return orbits_text(result); }, [&] { return orbits_json(result); },
        [&] { return orbits_svg(result); });
  });
}

void add_lattice_command(CLI::App& app) {
  const auto request = std::make_shared<FamilyRequest>();
  CLI::App& command = *app.add_subcommand("lattice", "List every union of some pieces");
  command.add_option("PIECE", request->lattice.basis, "The basis, in Betza notation or by name")
      ->required()
      ->type_name("");
  add_sample_flags(command, request->lattice, "Draw only so many random unions");
  add_rule_flags(command, request->rules);
  add_resource_flags(command, request->job);
  add_output_flags(command, request->output, "which piece covers which");
  command.footer(R"(Examples:
  ashta lattice R B N
  ashta lattice W R F B N --svg lattice.svg
  ashta lattice camel zebra knight --board 10x10)");
  command.callback([request] {
    Lattice result;
    run_watched(request->job,
                [&](const JobOptions& job) { result = lattice(request->lattice, request->rules, job); });
    show(
        request->output, [&] { return lattice_text(result); }, [&] { return lattice_json(result); },
        [&] { return lattice_svg(result); });
  });
}

void add_census_command(CLI::App& app) {
  const auto request = std::make_shared<FamilyRequest>();
  CLI::App& command = *app.add_subcommand("census", "Find which pieces of a family can mate a bare king");
  command.add_option("--atoms", request->census.atoms, "Each is absent, leaps or rides (default WFDNAHCZG)")
      ->type_name("LEAPS");
  add_board_flag(command, request->census.board);
  add_sample_flags(command, request->census, "Draw so many from all symmetric pieces, or from --atoms");
  add_job_flags(command, request->job);
  command.add_flag("--no-save", request->no_save, "Keep nothing to resume from")->excludes("--tables");
  add_json_flag(command, request->output.json);
  command.add_flag("--csv", request->csv, "Print a row for each piece")->excludes("--json");
  command.footer(R"(Examples:
  ashta census
  ashta census --atoms 'WFN(4,1)' --board 10x10 --csv
  ashta census --sample 10000)");
  command.callback([request] {
    run_on_ranks(request->job, request->no_save, [&](const JobOptions& job) {
      const Census result = census(request->census, job);
      if (request->csv) return census_csv(result);
      return request->output.json ? census_json(result) + "\n" : census_text(result);
    });
  });
}

}  // namespace ashta
