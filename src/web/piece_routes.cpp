#include "piece/atlas.hpp"
#include "piece/betza.hpp"
#include "piece/betza_writer.hpp"
#include "piece/orbits.hpp"
#include "report/atlas_query.hpp"
#include "report/census_report.hpp"
#include "report/lattice_report.hpp"
#include "report/orbits_report.hpp"
#include "report/piece_query.hpp"
#include "report/piece_report.hpp"
#include "support/text.hpp"
#include "web/routes.hpp"

namespace ashta::web {
namespace {

std::string answer_piece(const Call& call) {
  const RuleOptions options = call.fields.rules();
  const TableRules rules(resolve(options));
  const std::string betza = requested_betza(call.fields.required_text("piece"), rules);
  const MoveDiagram diagram =
      requested_diagram(betza, rules, call.fields.text("from"), call.fields.text("men"), "");
  return piece_json(describe_piece(betza, options, call.job), diagram);
}

std::string answer_diagrams(const Call& call) {
  const TableRules rules(resolve(call.fields.rules()));
  const auto diagram_of = [&](const std::string& piece) {
    call.check_stop();
    return diagram_json(requested_diagram(betza_for(piece), rules, call.fields.text("from"), "", ""));
  };
  return json_line(
      {{"board", rules.board().name()}, {"diagrams", json_list(call.fields.list("each"), diagram_of)}});
}

std::string answer_betza(const Call& call) {
  constexpr int longest = Board::longest_side - 1;
  const Fields& fields = call.fields;
  Rays rays = parse_betza(betza_for(fields.required_text("piece")));
  const Board square(Board::longest_side, Board::longest_side);
  if (const Offset step{fields.whole("right", 0, -longest, longest),
                        fields.whole("up", 0, -longest, longest)};
      step != Offset{}) {
    std::vector<Offset> steps{step};
    for (const Offset image : orbit_of(square, step).members) {
      if (image != step && fields.flag("symmetric")) steps.push_back(image);
    }
    rays = with_step_cycled(rays, steps);
  }
  const std::vector<Symmetry> symmetries = symmetries_of(square);
  const auto symmetry = std::ranges::find(symmetries, fields.text("symmetry", "identity"), &Symmetry::name);
  if (symmetry == symmetries.end()) throw Refusal(400, "give a symmetry as /api/orbits names it", "symmetry");
  return json_line({{"betza", write_betza(turned(rays, *symmetry))}});
}

std::string answer_atlas(const Call& call) {
  const Fields& fields = call.fields;
  const RuleOptions rules = fields.rules();
  const AtlasQuery query{fields.text("name"),   fields.text("origin"), fields.text("wins"),
                         fields.text("colour"), fields.text("sort"),   fields.flag("reverse")};
  return atlas_json(query_atlas(query, rules, call.job), TableRules(resolve(rules)).board().name());
}

std::string answer_orbits(const Call& call) { return orbits_json(orbits(call.fields.rules().board)); }

std::string answer_lattice(const Call& call) {
  const auto sample = static_cast<std::uint64_t>(call.fields.whole("sample", 0, 0, largest_lattice));
  return lattice_json(
      lattice({call.fields.list("basis"), sample, call.fields.seed()}, call.fields.rules(), call.job));
}

std::string answer_census(const Call& call) {
  constexpr int most_pieces = 60'000;
  const Fields& fields = call.fields;
  const std::string atoms = fields.text("atoms");
  const auto sample = static_cast<std::uint64_t>(fields.whole("sample", 0, 0, most_pieces));
  if (sample == 0 && std::ranges::count_if(atoms, [](char c) { return is_letter(c) || c == '('; }) > 10)
    throw Refusal(400, "give at most 10 leaps here, or a sample; 'ashta census' takes more", "atoms");
  JobOptions job = call.job;
  job.tables.clear();
  return census_json(census({fields.rules().board, atoms, sample, fields.seed()}, job));
}

}  // namespace

Json meaning_json(char letter, const std::string& betza) {
  const std::string name(name_of(parse_betza(betza)));
  return {{"letter", std::string(1, letter)}, {"betza", betza}, {"name", text_or_null(name)}};
}

Routes piece_routes() {
  const std::string rules = rule_fields;
  return {{"piece", {"piece from men" + rules, answer_piece}},
          {"diagrams", {"each from board", answer_diagrams}},
          {"betza", {"piece right up symmetric symmetry", answer_betza}},
          {"atlas", {"name origin wins colour sort reverse" + rules, answer_atlas}},
          {"orbits", {"board", answer_orbits}},
          {"lattice", {"basis sample seed" + rules, answer_lattice}},
          {"census", {"atoms sample seed board", answer_census, true}}};
}

}  // namespace ashta::web
