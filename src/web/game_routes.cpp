#include "ashta/game.hpp"
#include "ashta/tree_size.hpp"
#include "game/history.hpp"
#include "report/army_report.hpp"
#include "report/perft_report.hpp"
#include "report/play_report.hpp"
#include "report/size_report.hpp"
#include "report/variants_report.hpp"
#include "support/text.hpp"
#include "variant/resolve.hpp"
#include "web/routes.hpp"

namespace ashta::web {
namespace {

/// Adds each move's SAN to `record`, if there is one.
Game requested_game(const Call& call, std::vector<std::string>* record = nullptr) {
  const RuleOptions rules = call.fields.rules();
  in_field("variant", [&] { return resolve(rules); });
  Game game = in_field("fen", [&] { return Game(rules, call.fields.text("fen")); });
  for (const std::string& text : call.fields.list("moves")) {
    call.check_stop();
    const std::vector<LegalMove> legal = record == nullptr ? std::vector<LegalMove>() : game.legal_moves();
    in_field("moves", [&] { game.play(text); });
    const auto found = std::ranges::find(legal, text, &LegalMove::uci);
    if (record != nullptr) record->push_back(found == legal.end() ? text : found->san);
  }
  return game;
}

std::string answer_game(const Call& call) {
  std::vector<std::string> record;
  const Game game = requested_game(call, &record);
  const Outcome outcome = game.outcome();
  const Variant& variant = variant_of(game);
  Json pieces = Json::array();
  for (const PieceDefinition& piece : variant.pieces) {
    if (piece.letter != 0) pieces.push_back(meaning_json(piece.letter, piece.betza));
  }
  const auto move_json = [](const LegalMove& move) { return Json{{"uci", move.uci}, {"san", move.san}}; };
  return json_line({{"variant", game.variant()},
                    {"board", variant.board().name()},
                    {"pieces", pieces},
                    {"fen", game.fen()},
                    {"record", record},
                    {"check", game.in_check()},
                    {"result", result_mark(outcome.result)},
                    {"reason", text_or_null(outcome.reason)},
                    {"moves", json_list(game.legal_moves(), move_json)}});
}

std::string answer_engine(const Call& call) {
  const SearchResult result = Engine().search(
      requested_game(call), {.seconds = call.fields.number("seconds", 0.5, 0.01, 3)}, call.job.stop);
  return json_line({{"move", result.line.empty() ? Json() : Json(result.line.front())},
                    {"line", result.line},
                    {"centipawns", result.centipawns},
                    {"mate", result.mate ? Json(*result.mate) : Json()},
                    {"depth", result.depth}});
}

std::string answer_perft(const Call& call) {
  const Game game = requested_game(call);
  const int depth = call.fields.whole("depth", 1, 0, deepest_perft);
  return perft_json(game, depth, perft(game, {.depth = depth, .hash_megabytes = 32}, call.job),
                    call.fields.flag("divide"));
}

std::string answer_size(const Call& call) {
  const Game game = requested_game(call);
  return size_json(tree_size(game, size_options(call, 2), call.job), game.variant(), game.fen());
}

std::string answer_variants(const Call& /*call*/) { return variants_json({built_in_variants()}); }
std::string answer_variants_check(const Call& call) {
  return variants_json(check_variants_text(call.fields.text("variants")));
}

ValueOptions value_options(const Call& call) {
  return {.seconds = call.search_seconds(20),
          .games = static_cast<std::uint64_t>(call.fields.whole("games", 0, 0, 1'000'000)),
          .seed = call.fields.seed()};
}

std::string answer_value(const Call& call) {
  ValueOptions options = value_options(call);
  options.piece = call.fields.text("piece");
  options.on_round = [&](const Values& values) { call.publish(values_json(values, !options.piece.empty())); };
  return values_json(measure_values(call.fields.rules(), options, call.job), !options.piece.empty());
}

std::string answer_shop(const Call& /*call*/) {
  const Shop shop;
  const Variant variant = resolve(shop.rules());
  const auto offer_json = [&](const std::pair<char, int>& offer) {
    Json json = meaning_json(offer.first, variant.pieces.at(variant.slot_of(offer.first)).betza);
    json["price"] = offer.second;
    return json;
  };
  return json_line({{"variant", variant.info.name},
                    {"budget", shop.budget()},
                    {"pieces", json_list(shop.prices(), offer_json)}});
}

std::string answer_armies(const Call& /*call*/) {
  const Shop shop;
  return armies_report(shop, shop.armies(), true);
}

std::string answer_army_check(const Call& call) {
  const Shop shop;
  return army_check_report(shop, shop.read(call.fields.text("army")), true);
}

std::string answer_set_up(const Call& call) {
  const Shop shop;
  const Fields& fields = call.fields;
  const std::string other = fields.text("against", "classic");
  in_field("against", [&] { return shop.set_up("classic", other); });
  return json_line({{"fen", shop.set_up(fields.required_text("army"), other,
                                        fields.whole("seed", 0, 0, 1'000'000'000), fields.list("swaps"))}});
}

std::string answer_duel(const Call& call) {
  const Shop shop;
  const std::string first = army_name(shop, call.fields.required_text("army"));
  const std::string second =
      in_field("against", [&] { return army_name(shop, call.fields.text("against", "classic")); });
  const DuelOptions options{.games = static_cast<std::uint64_t>(call.fields.whole("games", 200, 1, 100'000)),
                            .seed = call.fields.seed()};
  return duel_report(first, second, duel(shop, first, second, options, call.job), true);
}

std::string answer_prices(const Call& call) {
  const Shop shop;
  ValueOptions options = value_options(call);
  for (const auto& [letter, price] : shop.prices()) options.also += letter;
  options.on_round = [&](const Values& values) { call.publish(prices_report(shop, values, true)); };
  return prices_report(shop, measure_values(shop.rules(), options, call.job), true);
}

}  // namespace

SizeOptions size_options(const Call& call, double usual_seconds) {
  return {.plies = call.fields.whole("plies", 40, 1, 1000),
          .seconds = call.search_seconds(usual_seconds),
          .sample = static_cast<std::uint64_t>(call.fields.whole("sample", 0, 0, 1'000'000'000)),
          .seed = call.fields.seed()};
}

Routes game_routes() {
  const std::string rules = rule_fields;
  const std::string game = " fen moves" + rules;
  return {{"variants/list", {"", answer_variants}},
          {"variants/check", {"variants", answer_variants_check}},
          {"game", {game, answer_game}},
          {"engine", {game + " seconds", answer_engine}},
          {"perft", {"depth divide" + game, answer_perft, true}},
          {"size", {"plies seconds sample seed" + game, answer_size, true}},
          {"value", {"piece seconds games seed" + rules, answer_value, true}},
          {"army/shop", {"", answer_shop}},
          {"army/list", {"", answer_armies}},
          {"army/check", {"army", answer_army_check}},
          {"army/setup", {"army against swaps seed", answer_set_up}},
          {"army/duel", {"army against games seed", answer_duel, true}},
          {"army/prices", {"seconds games seed", answer_prices, true}}};
}

}  // namespace ashta::web
