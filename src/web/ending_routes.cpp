#include <algorithm>

#include "ashta/game.hpp"
#include "endgame/rules/table_rules.hpp"
#include "report/ending_report.hpp"
#include "report/probe_report.hpp"
#include "support/text.hpp"
#include "web/routes.hpp"

namespace ashta::web {
namespace {

std::string answer_rules(const Call& call) {
  const TableRules rules(resolve(call.fields.rules()));
  Json pieces = Json::array();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if (rules.defines(letter)) pieces.push_back(meaning_json(letter, rules.piece(letter).betza));
  }
  return json_line({{"board", rules.board().name()}, {"pieces", pieces}});
}

std::string answer_solve(const Call& call) {
  const RuleOptions rules = call.fields.rules();
  return ending_json(solve(call.fields.required_text("material"), rules, call.job), rules);
}

std::string answer_probe(const Call& call) {
  return probe_json(probe(call.fields.required_text("fen"), call.fields.rules(), call.job));
}

/// By the usual rule of chess: one knight, or only bishops of one colour.
bool lacks_mating_material(std::string_view placement) {
  std::string men;
  std::set<int> bishop_colours;
  int colour = 0;
  for (const char symbol : placement) {
    if (to_upper(symbol) == 'B') bishop_colours.insert(colour % 2);
    if (is_letter(symbol) && !contains("KB", to_upper(symbol))) men += to_upper(symbol);
    colour += is_digit(symbol) ? symbol - '0' : 1;
  }
  return men.empty() ? bishop_colours.size() < 2 : men == "N" && bishop_colours.empty();
}

Json standard_fields(const Game& game, const Prober& prober) {
  constexpr std::array categories{"loss", "draw", "win"};
  const std::string fen = game.fen();
  const std::vector<std::string_view> parts = words_of(fen);
  const bool is_stuck = game.legal_moves().empty();
  const bool is_dead = lacks_mating_material(parts[0]);
  std::optional<Score> score;
  if (is_stuck || is_dead) {
    score = Score{is_stuck && game.in_check() ? Category::loss : Category::draw};
  } else if (parts[2] == "-" && std::ranges::count_if(parts[0], is_letter) <= 7) {
    score = prober.score(fen);
  }
  return {{"checkmate", is_stuck && game.in_check()},
          {"stalemate", is_stuck && !game.in_check()},
          {"variant_win", false},
          {"variant_loss", false},
          {"insufficient_material", is_dead},
          {"dtz", nullptr},
          {"precise_dtz", nullptr},
          {"dtm", score ? Json(score->dtm) : Json()},
          {"dtw", nullptr},
          {"dtc", nullptr},
          {"category", score ? categories.at(static_cast<std::size_t>(score->category)) : "unknown"}};
}

/// The opponent's quickest loss first, then what is not known, draws, and the slowest wins.
std::pair<int, int> standard_rank(const Json& move) {
  constexpr std::array<std::string_view, 4> order{"loss", "unknown", "draw", "win"};
  const auto* const found = std::ranges::find(order, move.at("category").get<std::string>());
  return {found - order.begin(), move.at("dtm").is_null() ? 0 : -move.at("dtm").get<int>()};
}

}  // namespace

std::string standard_json(const Call& call) {
  std::string fen = call.fields.required_text("fen");
  std::ranges::replace(fen, '_', ' ');
  Game game({.variant = "chess"}, fen);
  const Prober prober(call.job.tables, {}, std::size_t{32} << 20U);
  std::vector<Json> moves;
  for (const LegalMove& move : game.legal_moves()) {
    game.play(move.uci);
    const std::string after = game.fen();
    moves.emplace_back(Json{{"uci", move.uci}, {"san", move.san}, {"zeroing", words_of(after).at(4) == "0"}})
        .update(standard_fields(game, prober));
    game.take_back();
  }
  std::ranges::stable_sort(moves, {}, standard_rank);
  Json json = standard_fields(game, prober);
  json["moves"] = moves;
  return json_line(json);
}

Routes ending_routes() {
  const std::string rules = rule_fields;
  return {{"rules", {rules, answer_rules}},
          {"solve", {"material" + rules, answer_solve, true}},
          {"probe", {"fen" + rules, answer_probe, true}}};
}

}  // namespace ashta::web
