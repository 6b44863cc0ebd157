#include "ashta/game.hpp"
#include "operations/counting/sizing.hpp"
#include "operations/list.hpp"
#include "operations/words/size_text.hpp"
#include "operations/words/word_start.hpp"
#include "operations/words/word_text.hpp"

namespace ashta::operations {
namespace {

GameComparison compare_games(const WordList& list, SizeOptions options, const JobOptions& job) {
  assert(options.plies == compared_plies);
  const double seconds = options.seconds;
  double done = 0;
  JobOptions part = job;
  const auto begin_part = [&](double share) {
    options.seconds = seconds * share;
    if (job.on_progress)
      part.on_progress = [&job, done, share](const Progress& progress) {
        job.on_progress({progress.step, done + (share * progress.fraction)});
      };
    done += share;
  };
  GameComparison games;
  begin_part(0.05);
  games.chess = tree_size(Game(), options, part);
  begin_part(0.15);
  games.seven_tiles = tree_size(WordGame(list, seven_tile_rules), options, part);
  begin_part(0.8);
  games.wordchess = tree_size(WordGame(list), options, part);
  return games;
}

auto word_tree_json(const WordTreeSize& size, const WordRules& rules) {
  return tree_json(size.tree, word_game_name(rules), [&](const PlySize& ply) {
    return object(ply_json(ply), field<"random_game_choices">(size.random_game_choices.at(ply.ply - 1)));
  });
}

auto comparison_json(const GameComparison& games) {
  const auto guess_json = [](const Guess& guess) {
    return object(field<"claim">(guess.claim), field<"measured">(guess.measured),
                  field<"verdict">(guess.verdict()));
  };
  return object(field<"chess">(tree_json(games.chess, "chess", ply_json)),
                field<"seven_tiles">(word_tree_json(games.seven_tiles, seven_tile_rules)),
                field<"guesses">(list_of(published_guesses(games), guess_json)));
}

struct WordsSizeOperation {
  WordStart start;
  SizeOptions options{.plies = compared_plies, .seconds = 10};
  bool compare = false;

  void declare(Options& table) {
    start.declare(table);
    with_request_plies(table.add("PLIES", options.plies, "A play by one side is one (default {})"));
    add_size_effort(table, options);
    table.add("--compare", compare, "Set chess, a seven-tile game and the published guesses beside it")
        .excluding("--position --hand --other-hand --size --rack --keep-tiles")
        .command_only();
    add_threads(table);
  }

  struct Result {
    WordGame game;
    WordTreeSize size;
    std::optional<GameComparison> comparison;
  };

  Result run(Context& context) {
    if (compare && options.plies != compared_plies)
      throw InputError("--compare is for 20 moves each; give 40 plies, or none");
    // The command seeds only the sample. A request also seeds the draws that come with its plays.
    if (context.front == Front::request) start.setup.seed = options.seed;
    const WordGame game = start.game(context);
    if (!compare) return {game, tree_size(game, options, context.begin_work())};
    const GameComparison games = compare_games(game.list(), options, context.begin_work());
    return {game, games.wordchess, games};
  }

  static auto json(const Result& result) {
    const auto& [game, size, comparison] = result;
    return object(word_tree_json(size, game.rules()),
                  only_if(!comparison, field<"position">(game.position())),
                  if_present(comparison, comparison_json));
  }

  static std::string text(const Result& result) {
    const auto& [game, size, comparison] = result;
    return comparison ? comparison_text(*comparison) + '\n' + word_list_text(game.list())
                      : word_size_text(game, size);
  }

  static std::string svg(const Result& result) {
    return result.comparison ? comparison_svg(*result.comparison) : word_size_svg(result.game, result.size);
  }
};

}  // namespace

Operation words_size_operation() {
  return operation<WordsSizeOperation>({.group = &words_group,
                                        .name = "size",
                                        .summary = "Measure how many games there are after each ply",
                                        .examples = "ashta words size 40 --seconds 60\n"
                                                    "ashta words size 10 --size 15 --rack 7\n"
                                                    "ashta words size --compare --seconds 60",
                                        .picture = "the counts on a log scale",
                                        .is_long = true});
}

}  // namespace ashta::operations
