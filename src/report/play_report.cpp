#include "report/play_report.hpp"

#include <fmt/chrono.h>

#include <cmath>

#include "report/diagram.hpp"
#include "report/json.hpp"
#include "report/layout.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

std::string elo_text(double elo) { return std::isfinite(elo) ? fmt::format("{:+.0f}", elo) : "unbounded"; }

Json estimate_json(const Estimate& estimate) {
  return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

bool is_won_by_first(const GameRecord& game) {
  return (game.outcome.result == GameResult::white_wins) == game.first_is_white;
}

/// For each reason: the first side's wins, the draws and its losses.
std::map<std::string, std::array<int, 3>> endings_of(const Match& match) {
  std::map<std::string, std::array<int, 3>> endings;
  for (const GameRecord& game : match.games) {
    const std::size_t decided = is_won_by_first(game) ? 0 : 2;
    ++endings[game.outcome.reason].at(game.outcome.result == GameResult::draw ? 1 : decided);
  }
  return endings;
}

std::string pgn_tag(std::string_view name, std::string_view value) {
  std::string escaped;
  for (const char c : printable(value))
    escaped += contains("\"\\", c) ? std::string{'\\', c} : std::string{c};
  return fmt::format("[{} \"{}\"]\n", name, escaped);
}

std::string value_title(const PieceValue& piece) {
  return printable(piece.betza) + (piece.name.empty() ? "" : " (" + piece.name + ")");
}

Json value_json(const PieceValue& piece) {
  return {{"letter", std::string(1, piece.letter)},
          {"betza", piece.betza},
          {"name", text_or_null(piece.name)},
          {"pawns", piece.pawns.value},
          {"low", piece.pawns.low},
          {"high", piece.pawns.high},
          {"first_value", piece.first_value}};
}

}  // namespace

std::string_view result_mark(GameResult result) {
  constexpr std::array marks{"*", "1-0", "0-1", "1/2-1/2"};
  return marks.at(static_cast<std::size_t>(result));
}

std::string score_phrase(const MatchScore& score) {
  const std::string elo = std::isinf(score.elo.value)
                              ? ""
                              : fmt::format(". That is {} Elo ({} to {})", elo_text(score.elo.value),
                                            elo_text(score.elo.low), elo_text(score.elo.high));
  return fmt::format("{:.1f}% (95% interval {:.1f}% to {:.1f}%), with {}, {} and {} {}{}",
                     100 * score.score.value, 100 * score.score.low, 100 * score.score.high,
                     counted(score.wins, "win"), counted(score.draws, "draw"), score.losses,
                     score.losses == 1 ? "loss" : "losses", elo);
}

Json score_json(const MatchScore& score) {
  return {{"games", std::to_string(score.wins + score.draws + score.losses)},
          {"wins", score.wins},
          {"draws", score.draws},
          {"losses", score.losses},
          {"score", estimate_json(score.score)},
          {"elo", estimate_json(score.elo)}};
}

std::string match_text(const Match& match) {
  std::vector<Row> rows{{"Ended by", "Wins", "Draws", "Losses"}};
  for (const auto& [reason, games] : endings_of(match))
    rows.push_back({reason, std::to_string(games[0]), std::to_string(games[1]), std::to_string(games[2])});
  const bool has_names = match.first != match.second;
  return fmt::format("{}\n{}",
                     paragraph(fmt::format(
                         "Against {}, {} scored {}.", has_names ? printable(match.second) : "the second side",
                         has_names ? printable(match.first) : "the first", score_phrase(match.score))),
                     table_text("<>>>", rows));
}

std::string match_json(const Match& match, const std::string& variant) {
  Json json{{"variant", variant}, {"first", match.first}, {"second", match.second}};
  json.update(score_json(match.score));
  for (const auto& [reason, games] : endings_of(match))
    json["endings"][reason] = {{"wins", games[0]}, {"draws", games[1]}, {"losses", games[2]}};
  json["forfeits"] = Json::array();
  for (const GameRecord& game : match.games) {
    if (game.is_forfeit)
      json["forfeits"].push_back({{"round", game.round},
                                  {"by", is_won_by_first(game) ? "second" : "first"},
                                  {"reason", game.outcome.reason},
                                  {"detail", game.detail}});
  }
  return json_line(json);
}

std::string game_pgn(const GameRecord& game, const std::string& variant, TimeControl clock) {
  const std::string_view result = result_mark(game.outcome.result);
  std::string text = pgn_tag("Event", "ashta match") + pgn_tag("Site", "?") +
                     pgn_tag("Date", fmt::format("{:%Y.%m.%d}", fmt::localtime(std::time(nullptr)))) +
                     pgn_tag("Round", std::to_string(game.round)) + pgn_tag("White", game.white) +
                     pgn_tag("Black", game.black) + pgn_tag("Result", result);
  if (variant != "chess") text += pgn_tag("Variant", variant);
  text += pgn_tag("SetUp", "1") + pgn_tag("FEN", game.fen);
  text +=
      pgn_tag("TimeControl", clock.seconds > 0 ? fmt::format("{}+{}", clock.seconds, clock.increment) : "-");
  std::string_view termination = game.is_forfeit ? "rules infraction" : "normal";
  if (game.outcome.reason == "time") termination = "time forfeit";
  if (game.outcome.reason == "too long") termination = "adjudication";
  text += pgn_tag("Termination", termination) + "\n";
  const std::string moves =
      numbered_line(game.moves, game.fen.find(" b ") == std::string::npos ? Colour::white : Colour::black);
  for (const std::string_view line : words_of(moves, "\n")) text += std::string(trimmed(line)) + '\n';
  return text + fmt::format("{{{}}} {}\n\n", game.outcome.reason, result);
}

std::string interval_phrase(const Estimate& estimate) {
  return fmt::format("{:.2f} to {:.2f}", estimate.low, estimate.high);
}

std::string values_text(const Values& values, bool is_one) {
  const PieceValue& asked = values.pieces.front();
  const std::string sentence =
      is_one ? fmt::format("{} is worth about {:.2f} pawns on {}: an estimate, with a 95% interval from {}.",
                           value_title(asked), asked.pawns.value, values.board, interval_phrase(asked.pawns))
             : fmt::format("These are estimates of what the pieces of {} are worth on {}.", values.variant,
                           values.board);
  std::vector<Row> rows{{"", "Piece", "Pawns", "95% interval", "Started at"}};
  for (const PieceValue& piece : values.pieces)
    rows.push_back({std::string(1, piece.letter), value_title(piece),
                    fmt::format("{:.2f}", piece.pawns.value), interval_phrase(piece.pawns),
                    fmt::format("{:.2f}", piece.first_value)});
  return fmt::format(
      "{}\n{}\n{}", paragraph(sentence), table_text("<<>>>", rows),
      paragraph(fmt::format(
          "From {} of quick self-play between unequal armies, in which one pawn more scored {:.0f}%.",
          counted(values.games, "game"), 50 + (100 * values.pawn_odds))));
}

std::string values_json(const Values& values, bool is_one) {
  Json json = is_one ? value_json(values.pieces.front()) : Json::object();
  json.update({{"variant", values.variant},
               {"board", values.board},
               {"games", std::to_string(values.games)},
               {"pawn_odds", values.pawn_odds},
               {"pieces", json_list(values.pieces, value_json)}});

  return json_line(json);
}

}  // namespace ashta
