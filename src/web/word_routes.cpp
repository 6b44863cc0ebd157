#include "report/word_report.hpp"
#include "report/word_size_report.hpp"
#include "support/text.hpp"
#include "web/routes.hpp"

namespace ashta::web {
namespace {

WordGame requested_word_game(const Call& call) {
  const Fields& fields = call.fields;
  const auto hand = [&](const std::string& name) {
    return fields.has(name) ? std::optional(fields.text(name)) : std::nullopt;
  };
  const WordRules rules{fields.whole("size", 0, 2, 26), fields.whole("rack", 0, 0, 255),
                        fields.flag("keep_tiles")};
  WordGame game(call.words.get(), rules,
                {fields.text("position"), hand("hand"), hand("other_hand"), fields.seed()});
  for (const std::string& play : fields.list("plays", ",")) {
    call.check_stop();
    in_field("plays", [&] { game.play(play); });
  }
  return game;
}

std::string answer_word_count(const Call& call) {
  const WordGame game = requested_word_game(call);
  return word_count_json(game, game.count());
}

std::string answer_word_moves(const Call& call) {
  const Fields& fields = call.fields;
  const WordGame game = requested_word_game(call);
  const PlayFilter filter{fields.whole("length", 0, 0, 26), fields.text("square"), fields.text("pattern")};
  std::vector<std::string> plays;
  for (const WordPlay& play : game.best_plays(fields.whole("best", 100, 1, 10'000), filter))
    plays.push_back(word_play_json(play));
  return word_plays_json_start(game, game.for_each_play(filter, {})) + joined(plays, ",") +
         std::string(word_plays_json_end);
}

std::string answer_word_play(const Call& call) {
  WordGame game = requested_word_game(call);
  for (int left = call.fields.whole("random_plies", 0, 0, 2000); left > 0 && game.play_at_random(); --left)
    call.check_stop();
  return word_game_json(game);
}

std::string answer_word_size(const Call& call) {
  const WordGame game = requested_word_game(call);
  return word_size_json(game, tree_size(game, size_options(call, 10), call.job));
}

}  // namespace

Routes word_routes() {
  const std::string game = "position hand other_hand plays size rack keep_tiles seed";
  return {{"words/count", {game, answer_word_count}},
          {"words/moves", {game + " best length square pattern", answer_word_moves}},
          {"words/play", {game + " random_plies", answer_word_play}},
          {"words/size", {game + " plies seconds sample", answer_word_size, true}}};
}

}  // namespace ashta::web
