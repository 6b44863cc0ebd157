#include "report/army_report.hpp"

#include <fmt/core.h>

#include "game/history.hpp"
#include "report/diagram.hpp"
#include "report/json.hpp"
#include "report/layout.hpp"
#include "report/play_report.hpp"

namespace ashta {
namespace {

std::string game_diagram(const Game& game) {
  const game::State<game::Wide>& state = history_of(game).state();
  return grid_text(state.compiled().board, [&](Square square) {
    const game::Type type = state.at(square).type;
    return std::string(1, type == game::no_type
                              ? '.'
                              : symbol_of({state.compiled().piece(type).letter, state.colour_at(square)}));
  });
}

}  // namespace

std::string army_name(const Shop& shop, std::string_view text) {
  return lower_case(text) == "classic" ? "classic" : shop.read(text);
}

std::string armies_report(const Shop& shop, const std::vector<std::string>& armies, bool json) {
  if (json)
    return json_line({{"budget", shop.budget()}, {"count", armies.size()}, {"armies", armies}}) + "\n";
  return fmt::format("{} {} exactly {} points.\n\n{}{}", with_commas(armies.size()),
                     armies.size() == 1 ? "army spends" : "armies spend", shop.budget(), joined(armies, "\n"),
                     armies.empty() ? "" : "\n");
}

std::string army_check_report(const Shop& shop, const std::string& army, bool json) {
  const std::string fault = shop.fault(army);
  const std::string fen = fault.empty() ? shop.set_up(army, "classic") : "";
  if (json) {
    return json_line({{"army", army},
                      {"valid", fault.empty()},
                      {"cost", shop.cost(army)},
                      {"budget", shop.budget()},
                      {"men", army.size()},
                      {"fault", text_or_null(fault)},
                      {"fen", text_or_null(fen)}}) +
           "\n";
  }
  if (!fault.empty())
    return fmt::format("{} cannot be fielded: it {}.\n", army.empty() ? "A lone king" : army, fault);
  return fmt::format("{} can be fielded: it costs exactly {}. Here it faces the classic army:\n\n{}\n  {}\n",
                     army, shop.budget(), game_diagram(Game(shop.rules(), fen)), fen);
}

std::string duel_report(const std::string& first, const std::string& second, const MatchScore& score,
                        bool json) {
  if (!json) return paragraph(fmt::format("Against {}, {} scored {}.", second, first, score_phrase(score)));
  Json fields{{"first", first}, {"second", second}};
  fields.update(score_json(score));
  return json_line(fields) + "\n";
}

std::string race_report(const Race& race, std::size_t armies, bool json) {
  if (json) {
    const auto finalist_json = [](const Finalist& finalist) {
      Json fields{{"army", finalist.army}};
      fields.update(score_json(finalist.score));
      return fields;
    };
    return json_line({{"best", race.finalists.front().army},
                      {"count", armies},
                      {"entrants", race.entrants},
                      {"games", std::to_string(race.games)},
                      {"finalists", json_list(race.finalists, finalist_json)}}) +
           "\n";
  }
  std::vector<Row> rows{{"Army", "Score in the final", "95% interval", "Games"}};
  for (const auto& [army, result] : race.finalists) {
    rows.push_back({army, fmt::format("{:.1f}%", 100 * result.score.value),
                    fmt::format("{:.1f}% to {:.1f}%", 100 * result.score.low, 100 * result.score.high),
                    std::to_string(result.wins + result.draws + result.losses)});
  }
  const std::string choice =
      race.entrants == armies
          ? ""
          : fmt::format(" The time allowed only those of the {} that the engine values most.",
                        with_commas(armies));
  return fmt::format("{}\n{}",
                     paragraph(fmt::format("{} is the best army found, in {} among {} armies.{}",
                                           race.finalists.front().army, counted(race.games, "game"),
                                           with_commas(race.entrants), choice)),
                     table_text("<>>>", rows));
}

std::string prices_report(const Shop& shop, const Values& values, bool json) {
  std::vector<Row> rows{{"", "Piece", "Price", "Pawns", "95% interval", "Pawns a point"}};
  Json pieces = Json::array();
  std::pair<double, std::string> bargain;
  for (const auto& [letter, price] : shop.prices()) {
    const auto found = std::ranges::find(values.pieces, letter, &PieceValue::letter);
    const bool is_unit = found == values.pieces.end();
    const PieceValue piece =
        is_unit ? PieceValue{.letter = letter, .name = "pawn", .pawns = {1, 1, 1}} : *found;
    const std::string name = piece.name.empty() ? printable(piece.betza) : piece.name;
    const double yield = piece.pawns.value / price;
    bargain = std::max(bargain, {yield, name});
    rows.push_back({std::string(1, letter), name, std::to_string(price),
                    fmt::format("{:.2f}", piece.pawns.value),
                    is_unit ? "the unit" : interval_phrase(piece.pawns), fmt::format("{:.2f}", yield)});
    pieces.push_back({{"letter", std::string(1, letter)},
                      {"name", name},
                      {"price", price},
                      {"pawns", piece.pawns.value},
                      {"low", piece.pawns.low},
                      {"high", piece.pawns.high}});
  }
  if (json) return json_line({{"games", std::to_string(values.games)}, {"pieces", pieces}}) + "\n";
  return fmt::format("The {} gives most for its price, by an estimate from {}.\n\n{}", bargain.second,
                     counted(values.games, "game"), table_text("<<>>>>", rows));
}

}  // namespace ashta
