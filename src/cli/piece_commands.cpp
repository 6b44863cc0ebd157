// `piece` and `atlas`: one card, and a table of them.
#include <CLI/CLI.hpp>
#include <memory>

#include "cli/commands.hpp"
#include "endgame/rules/table_rules.hpp"
#include "report/atlas_query.hpp"
#include "report/piece_query.hpp"
#include "report/piece_report.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

struct PieceRequest {
  /// Several words if a name was typed with spaces and no quotes.
  std::vector<std::string> words;
  std::string from;
  std::string men;
  AtlasQuery query;
  RuleOptions rules;
  JobOptions job;
  Output output;
};

}  // namespace

void add_piece_command(CLI::App& app) {
  const auto request = std::make_shared<PieceRequest>();
  CLI::App& command =
      *app.add_subcommand("piece", "Show how a piece moves, how far it gets and whether it mates");
  command.add_option("PIECE", request->words, "Betza notation, a name from the atlas, or a variant's letter")
      ->required()
      ->type_name("");
  command.add_option("--from", request->from, "Where it stands in the diagram (default: the centre)")
      ->type_name("SQUARE");
  command.add_option("--men", request->men, "Enemy men to put in the diagram, such as d6,f4")
      ->type_name("SQUARES");
  add_rule_flags(command, request->rules);
  add_resource_flags(command, request->job);
  add_output_flags(command, request->output, "its moves and mobility");
  command.footer(R"(Examples:
  ashta piece BN
  ashta piece nightrider --board 10x10 --from b2
  ashta piece cannon --men d6,d8,f4 --svg cannon.svg
  ashta piece B --piece K=N
  ashta piece c --variant capablanca)");
  command.callback([request] {
    const TableRules rules(resolve(request->rules));
    const std::string betza = requested_betza(joined(request->words, " "), rules);
    const MoveDiagram diagram = requested_diagram(betza, rules, request->from, request->men, "--");
    PieceCard card;
    run_watched(request->job,
                [&](const JobOptions& job) { card = describe_piece(betza, request->rules, job); });
    show(
        request->output, [&] { return piece_text(card, diagram); }, [&] { return piece_json(card, diagram); },
        [&] { return piece_svg(card, diagram); });
  });
}

void add_atlas_command(CLI::App& app) {
  const auto request = std::make_shared<PieceRequest>();
  AtlasQuery& query = request->query;
  CLI::App& command = *app.add_subcommand("atlas", "Compare the known pieces");
  command.add_option("NAME", request->words, "Only those with this in a name or an alias")->type_name("");
  command.add_option("--origin", query.game, "Only those of a game, such as shogi")->type_name("GAME");
  command.add_option("--wins", query.wins, "Only those that beat a bare king so often")
      ->type_name("always|sometimes|never");
  command.add_option("--colour", query.colour, "Only those that keep or change colour so")
      ->type_name("bound|switching|mixed");
  command.add_option("--sort", query.sort, "By name, origin, mobility, regions, diameter, won or longest")
      ->type_name("COLUMN");
  command.add_flag("--reverse", query.reverse, "Last first");
  add_rule_flags(command, request->rules);
  add_resource_flags(command, request->job);
  add_json_flag(command, request->output.json);
  command.footer(R"(Examples:
  ashta atlas
  ashta atlas rider --sort mobility --reverse
  ashta atlas --origin shogi --board 9x9
  ashta atlas --wins always --sort longest)");
  command.callback([request] {
    request->query.name = joined(request->words, " ");
    const std::string board = TableRules(resolve(request->rules)).board().name();
    std::vector<PieceCard> cards;
    run_watched(request->job,
                [&](const JobOptions& job) { cards = query_atlas(request->query, request->rules, job); });
    print_result(request->output.json ? atlas_json(cards, board) + "\n" : atlas_text(cards, board));
  });
}

}  // namespace ashta
