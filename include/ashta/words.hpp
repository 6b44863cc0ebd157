// WordChess and its kin: crossword games in which each player has a set of tiles of their own.
//
//   ashta::WordGame game{ashta::WordList()};
//   game.count().all.placements;  // 1,972,156
//   game.play("13G BEFALLS");
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "ashta/errors.hpp"
#include "ashta/job.hpp"
#include "ashta/tree_size.hpp"
#include "ashta/word_list.hpp"

namespace ashta {

namespace words {
struct State;
}

/// There are no premium squares, and a blank is worth nothing.
enum class WordScoring : std::uint8_t {
  /// The tiles of every word that a play forms.
  words,
  /// Only the tiles that it puts down.
  tiles
};

struct WordRules {
  /// Squares a side, from 2 to 26. 0 takes that of the position, or else 25.
  int size = 0;
  /// If not 0, a player holds only so many tiles, and draws more from their own set.
  int rack = 0;
  /// A player gets back the like of each tile played.
  bool keep_tiles = false;
  WordScoring scoring = WordScoring::words;
};

struct WordSetup {
  /// A CGP board: rows joined by '/', numbers for empty runs, lower case for a blank. The racks may follow.
  std::string position;
  /// The tiles of the player to move, with '?' for a blank. If not given, a whole set or a rack drawn from
  /// it.
  std::optional<std::string> hand;
  std::optional<std::string> other_hand;
  /// Chooses the draws and the random plays.
  std::uint64_t seed = 1;
};

struct PlayCount {
  /// The distinct sets of letters on squares.
  std::uint64_t placements = 0;
  /// The same, telling apart which tiles are blanks.
  std::uint64_t moves = 0;
};

struct WordCount {
  PlayCount all;
  /// Item n is for a word of n letters along the line of play.
  std::vector<PlayCount> by_length;
  /// The placements that put a tile on each square, by row from the top and then by column.
  std::vector<std::vector<std::uint64_t>> by_square;
};

struct WordPlay {
  /// Where the word starts: "13G" across, or "G13" down. Empty for a pass.
  std::string square;
  /// All of it, with blanks in lower case.
  std::string word;
  /// Those taken from the hand.
  std::string tiles;
  int score = 0;

  /// "13G BEFALLS", or "pass".
  [[nodiscard]] std::string text() const { return square.empty() ? "pass" : square + ' ' + word; }
};

struct PlayFilter {
  /// Of the word; 0 allows any.
  int length = 0;
  /// A square that the word covers, such as "G13".
  std::string square;
  /// Letters, with '?' for any one and '*' for any run.
  std::string pattern;
  /// Gives each choice of blanks. Otherwise a blank is spent only when its letter has run out.
  bool every_move = false;
};

/// A play is well written, but against the rules. The message says how.
class IllegalPlay : public InputError {
 public:
  using InputError::InputError;
};

/// Calls that take text throw InputError.
class WordGame {
 public:
  explicit WordGame(const WordList& list, const WordRules& rules = {}, const WordSetup& setup = {});

  [[nodiscard]] const WordList& list() const { return list_; }
  /// With the size filled in.
  [[nodiscard]] const WordRules& rules() const { return rules_; }
  [[nodiscard]] std::string position() const;
  /// Each square's tile or "", by row from the top and then by column.
  [[nodiscard]] std::vector<std::vector<std::string>> squares() const;
  /// Of the player to move.
  [[nodiscard]] std::string hand() const;
  [[nodiscard]] std::string other_hand() const;
  /// Those made since the setup.
  [[nodiscard]] const std::vector<WordPlay>& plays() const { return plays_; }
  /// The words on the board that are not in the list, such as "13G BEFLLAS".
  [[nodiscard]] std::vector<std::string> invalid_words() const;
  /// Neither player can play.
  [[nodiscard]] bool is_over() const;

  [[nodiscard]] WordCount count() const;
  /// Across and then down, by line, start and length. Returns how many pass the filter. `visit` may be empty.
  PlayCount for_each_play(const PlayFilter& filter, const std::function<void(const WordPlay&)>& visit) const;
  /// The highest score first.
  [[nodiscard]] std::vector<WordPlay> best_plays(std::uint64_t most, const PlayFilter& filter = {}) const;

  /// Takes "13G BEFALLS", or "pass" when there is no play. Throws IllegalPlay, and then changes nothing.
  void play(std::string_view text);
  /// Each placement is as likely as any other. Passes if there is none. Returns false if the game is over.
  bool play_at_random();

 private:
  friend struct words::Access;

  WordList list_;
  WordRules rules_;
  std::uint64_t seed_;
  std::shared_ptr<const words::State> state_;
  std::vector<WordPlay> plays_;
};

struct WordTreeSize {
  /// A game is a sequence of placements, and a forced pass is a ply with one choice. Draws are averaged over.
  TreeSize tree;
  /// The mean number of choices at each ply, from 1, in games played at random that last so long; else 0.
  std::vector<double> random_game_choices;
};

/// The tiles of a rack that the setup did not give are drawn anew for each game. Throws InputError or
/// Cancelled.
[[nodiscard]] WordTreeSize tree_size(const WordGame& game, const SizeOptions& options,
                                     const JobOptions& job = {});

}  // namespace ashta
