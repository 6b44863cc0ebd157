// `words`: WordChess and other crossword games.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <memory>

#include "cli/commands.hpp"
#include "report/word_report.hpp"
#include "report/word_size_report.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

struct WordsRequest {
  WordFiles files;
  WordRules rules;
  WordSetup setup;
  PlayFilter filter;
  std::uint64_t best = 0;
  std::vector<std::string> plays;
  std::uint64_t random_plies = 0;
  SizeOptions size{.plies = 40, .seconds = 10};
  bool compare = false;
  JobOptions job;
  Output output;

  [[nodiscard]] WordGame game() const {
    WordGame game(WordList(files), rules, setup);
    if (const std::vector<std::string> invalid = game.invalid_words(); !invalid.empty())
      fmt::print(stderr, "ashta: warning: on the board but not in the word list: {}\n", listed(invalid));
    return game;
  }
};

CLI::App& add_words_action(CLI::App& words, const std::string& name, const std::string& help,
                           WordsRequest& request) {
  CLI::App& command = *words.add_subcommand(name, help);
  command
      .add_option("--position", request.setup.position, "A CGP board, such as 5/5/1CAt1/5/5 (default: empty)")
      ->type_name("CGP");
  command
      .add_option("--hand", request.setup.hand,
                  "The mover's tiles, with ? for a blank (default: a whole set)")
      ->type_name("TILES");
  command.add_option("--other-hand", request.setup.other_hand, "The same for the other player")
      ->type_name("TILES");
  add_int_flag(command, "--size", "Squares a side, up to 26 (default: the position's, else 25)",
               request.rules.size, 2);
  add_int_flag(command, "--rack", "Hold so many tiles, and draw more from one's own set", request.rules.rack,
               1);
  command.add_flag("--keep-tiles", request.rules.keep_tiles,
                   "A player gets back the like of each tile played");
  const auto set_scoring = [&request](const std::string& what) {
    if (what != "words" && what != "tiles")
      throw InputError(fmt::format("--scoring {}: write words or tiles", in_quotes(what)));
    request.rules.scoring = what == "words" ? WordScoring::words : WordScoring::tiles;
  };
  command
      .add_option_function<std::string>("--scoring", set_scoring,
                                        "Score every word formed (default), or only the tiles put down")
      ->type_name("words|tiles");
  add_word_file_flags(command, request.files);
  return command;
}

void add_words_count(CLI::App& words, const std::shared_ptr<WordsRequest>& request) {
  CLI::App& command = add_words_action(words, "count", "Count the plays, by length and by square", *request);
  add_seed_flag(command, request->setup.seed);
  add_json_flag(command, request->output.json);
  command.footer(R"(Examples:
  ashta words count
  ashta words count --size 15 --hand "EEINOS?"
  ashta words count --position 5/5/1CAT1/5/5 --words my-list.txt)");
  command.callback([request] {
    const WordGame game = request->game();
    const WordCount count = game.count();
    print_result(request->output.json ? word_count_json(game, count) + "\n" : word_count_text(game, count));
  });
}

/// In pieces, since there may be millions.
void stream_plays(const WordsRequest& request) {
  constexpr std::size_t piece = 1U << 16U;
  const WordGame game = request.game();
  const bool json = request.output.json;
  const PlayCount count = game.for_each_play(request.filter, {});
  const std::vector<WordPlay> best =
      request.best > 0 ? game.best_plays(request.best, request.filter) : std::vector<WordPlay>();
  if (!json)
    fmt::print(stderr, "{}{}", word_list_text(game.list()), word_plays_sentence(count, request.filter));
  std::string text = json ? word_plays_json_start(game, count) : "";
  std::string_view separator;
  const auto write = [&](const WordPlay& play) {
    text.append(std::exchange(separator, json ? "," : ""))
        .append(json ? word_play_json(play) : word_play_line(play));
    if (text.size() >= piece) print_result(std::exchange(text, ""));
  };
  std::ranges::for_each(best, write);
  if (request.best == 0) game.for_each_play(request.filter, write);
  print_result(json ? text.append(word_plays_json_end).append("\n") : text);
}

void add_words_moves(CLI::App& words, const std::shared_ptr<WordsRequest>& request) {
  CLI::App& command = add_words_action(words, "moves", "List the plays, each with its score", *request);
  add_int_flag(command, "--length", "Only words of so many letters", request->filter.length);
  command.add_option("--square", request->filter.square, "Only words that cover this square, such as G13")
      ->type_name("SQUARE");
  command.add_option("--pattern", request->filter.pattern, "Only such words: ? is any letter and * any run")
      ->type_name("TEXT");
  add_count_flag(command, "--best", "Only so many, the highest score first", request->best);
  command.add_flag("--every-move", request->filter.every_move,
                   "Each choice of blanks, and not only the cheapest");
  add_seed_flag(command, request->setup.seed);
  add_json_flag(command, request->output.json);
  command.footer(R"(Examples:
  ashta words moves --best 10
  ashta words moves --length 7 --square G13 --pattern "BE*S"
  ashta words moves --size 15 --hand "EEINOS?" --every-move)");
  command.callback([request] { stream_plays(*request); });
}

/// A square and its word may come as one argument or two.
std::vector<std::string> plays_in(const std::vector<std::string>& arguments) {
  const std::string text = without_wrapping(joined(arguments, " "));
  std::vector<std::string> plays;
  bool wants_word = false;
  for (const std::string_view part : words_of(text, " \t\r\n,;")) {
    if (wants_word) plays.back().append(" ").append(part);
    if (!wants_word) plays.emplace_back(part);
    wants_word = !wants_word && lower_case(part) != "pass";
  }
  return plays;
}

void play_words(const WordsRequest& request) {
  WordGame game = request.game();
  try {
    for (const std::string& play : plays_in(request.plays)) game.play(play);
  } catch (const IllegalPlay& error) {
    print_result(request.output.json
                     ? word_game_json(game, error.what()) + "\n"
                     : fmt::format("At ply {}, {}.\n", game.plays().size() + 1, error.what()));
    throw CLI::RuntimeError(exit_check_failed);
  }
  for (std::uint64_t left = request.random_plies; left > 0 && game.play_at_random();) --left;
  print_result(request.output.json ? word_game_json(game) + "\n"
                                   : word_game_text(game) + '\n' + word_list_text(game.list()));
}

void add_words_play(CLI::App& words, const std::shared_ptr<WordsRequest>& request) {
  CLI::App& command = add_words_action(words, "play", "Make plays, or say why one is illegal", *request);
  command.add_option("PLAY", request->plays, "Such as '13G BEFALLS' across, 'M7 WALKERS' down, or pass")
      ->type_name("");
  command.add_flag_callback(
      "--random", [request] { request->random_plies = std::numeric_limits<std::uint64_t>::max(); },
      "Then play at random to the end");
  add_count_flag(command, "--random-plies", "Or for so many plies", request->random_plies);
  command.get_option("--random")->excludes("--random-plies");
  add_seed_flag(command, request->setup.seed);
  add_json_flag(command, request->output.json);
  command.footer(R"(Examples:
  ashta words play "13G BEFALLS" "M7 WALKERS"
  ashta words play --random --seed 7
  ashta words play --size 15 --rack 7 --random-plies 10)");
  command.callback([request] { play_words(*request); });
}

void show_comparison(const WordsRequest& request) {
  if (request.size.plies != compared_plies)
    throw InputError("--compare is for 20 moves each; give 40 plies, or none");
  const WordList list(request.files);
  GameComparison games;
  run_watched(request.job, [&](const JobOptions& job) { games = compare_games(list, request.size, job); });
  show(
      request.output, [&] { return comparison_text(games) + '\n' + word_list_text(list); },
      [&] { return comparison_json(games); }, [&] { return comparison_svg(games); });
}

void show_word_size(const WordsRequest& request) {
  const WordGame game = request.game();
  WordTreeSize size;
  run_watched(request.job, [&](const JobOptions& job) { size = tree_size(game, request.size, job); });
  show(
      request.output, [&] { return word_size_text(game, size); }, [&] { return word_size_json(game, size); },
      [&] { return word_size_svg(game, size); });
}

void add_words_size(CLI::App& words, const std::shared_ptr<WordsRequest>& request) {
  CLI::App& command =
      add_words_action(words, "size", "Measure how many games there are after each ply", *request);
  add_int_flag(command, "PLIES", "A play by one side is one (default 40)", request->size.plies);
  command.get_option("PLIES")->type_name("");
  add_size_flags(command, request->size);
  command
      .add_flag("--compare", request->compare,
                "Set chess, a seven-tile game and the published guesses beside it")
      ->excludes("--position", "--hand", "--other-hand", "--size", "--rack", "--keep-tiles");
  add_threads_flag(command, request->job);
  add_output_flags(command, request->output, "the counts on a log scale");
  command.footer(R"(Examples:
  ashta words size 40 --seconds 60
  ashta words size 10 --size 15 --rack 7
  ashta words size --compare --seconds 60)");
  command.callback([request] { request->compare ? show_comparison(*request) : show_word_size(*request); });
}

}  // namespace

void add_word_file_flags(CLI::App& command, WordFiles& files) {
  command.add_option("--words", files.words, "One word a line (default: Debian's wamerican-large)")
      ->type_name("FILE");
  command.add_option("--tiles", files.tiles, "Lines of LETTER COUNT VALUE (default: English)")
      ->type_name("FILE");
}

void add_words_command(CLI::App& app) {
  const auto request = std::make_shared<WordsRequest>();
  CLI::App& words =
      *app.add_subcommand("words", "Count, list and make the plays of WordChess, and measure its size");
  words.require_subcommand(1);
  words.footer(R"(Examples:
  ashta words count
  ashta words moves --best 10
  ashta words play "13G BEFALLS"
  ashta words size 40)");
  add_words_count(words, request);
  add_words_moves(words, request);
  add_words_play(words, request);
  add_words_size(words, request);
}

}  // namespace ashta
