#include "census/family.hpp"
#include "operations/common/shared_options.hpp"
#include "operations/families/census_json.hpp"
#include "operations/list.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

struct CensusOperation {
  CensusOptions options;
  bool no_save = false;

  void declare(Options& table) {
    table.add("--atoms LEAPS", options.atoms, "Each is absent, leaps or rides (default {})")
        .showing_default(usual_atoms);
    add_board(table, options.board);
    table.add("--sample", options.sample, "Draw so many from all symmetric pieces, or from --atoms")
        .at_least(1)
        .request_range(0, 60'000);
    add_seed(table, options.seed);
    add_tables_folder(table);
    add_threads_and_memory(table);
    table.add("--no-save", no_save, "Keep nothing to resume from")
        .excluding("--tables")
        .command_only()
        .request_default(1);
  }

  Census run(Context& context) const {
    const auto leaps = std::ranges::count_if(options.atoms, [](char c) { return is_letter(c) || c == '('; });
    if (context.front == Front::request && options.sample == 0 && leaps > 10)
      throw InputError("give at most 10 leaps here, or a sample; 'ashta census' takes more");
    return census(options, begin_saved_work(context, no_save));
  }

  static auto json(const Census& result) { return census_json(result); }
  static std::string text(const Census& result) { return census_text(result); }
  static std::string csv(const Census& result) { return census_csv(result); }
};

}  // namespace

Operation census_operation() {
  return operation<CensusOperation>({.name = "census",
                                     .summary = "Find which pieces of a family can mate a bare king",
                                     .examples = "ashta census\n"
                                                 "ashta census --atoms 'WFN(4,1)' --board 10x10 --csv\n"
                                                 "ashta census --sample 10000",
                                     .csv = "Print a row for each piece",
                                     .is_long = true,
                                     .uses_ranks = true});
}

}  // namespace ashta::operations
