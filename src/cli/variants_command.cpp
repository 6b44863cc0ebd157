#include <CLI/CLI.hpp>
#include <memory>

#include "cli/commands.hpp"
#include "report/variants_report.hpp"

namespace ashta {
namespace {

struct VariantsRequest {
  std::filesystem::path file;
  bool json = false;
};

}  // namespace

void add_variants_command(CLI::App& app) {
  const auto request = std::make_shared<VariantsRequest>();
  CLI::App& command = *app.add_subcommand("variants", "List the variants, or check a variants.ini");
  command.require_subcommand(1);
  command.footer(R"(Examples:
  ashta variants list
  ashta variants check variants.ini)");

  CLI::App& list = *command.add_subcommand("list", "Show the built-in variants, and those of a file");
  list.add_option("--variants-file", request->file, "A file in the format of variants.ini")
      ->type_name("FILE");
  add_json_flag(list, request->json);
  list.callback([request] {
    VariantsCheck all{.variants = built_in_variants()};
    if (!request->file.empty())
      std::ranges::move(check_variants(request->file).variants, std::back_inserter(all.variants));
    print_result(request->json ? variants_json(all) + "\n" : variants_list_text(all.variants));
  });

  CLI::App& check =
      *command.add_subcommand("check", "Report each problem of a file, with its line and a fix");
  check.add_option("FILE", request->file, "In the format of Fairy-Stockfish's variants.ini")
      ->required()
      ->type_name("");
  add_json_flag(check, request->json);
  check.callback([request] {
    const VariantsCheck result = check_variants(request->file);
    print_result(request->json ? variants_json(result) + "\n" : variants_check_text(result, request->file));
    if (std::ranges::any_of(result.variants,
                            [](const VariantInfo& variant) { return !variant.problems.empty(); }))
      throw CLI::RuntimeError(exit_check_failed);
  });
}

}  // namespace ashta
