#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "ashta/words.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "words/counting.hpp"
#include "words/listing.hpp"
#include "words/referee.hpp"

namespace ashta::words {
namespace {

constexpr int usual_size = 25;

Player player_with(const std::optional<std::string>& hand, std::string_view source, int rack,
                   const Alphabet& alphabet, Random& chance) {
  const Hand& set = alphabet.whole_set();
  if (rack == 0) return {.hand = hand ? alphabet.read_hand(*hand, source) : set};
  Player player{.bag = set, .was_drawn = !hand};
  if (!hand) {
    fill_rack(player, rack, chance);
    return player;
  }
  player.hand = alphabet.read_hand(*hand, source);
  if (tiles_in(player.hand) > rack)
    throw InputError(
        fmt::format("{}: it has {} tiles, but the rack holds {}", source, tiles_in(player.hand), rack));
  for (std::size_t kind = 0; kind < set.size(); ++kind)
    player.bag.at(kind) -= std::min(set.at(kind), player.hand.at(kind));
  return player;
}

State state_of(WordSetup setup, const WordRules& rules, const Alphabet& alphabet) {
  if (rules.size != 0 && (rules.size < 2 || rules.size > largest_board))
    throw InputError(fmt::format("size {}: give from 2 to {}", rules.size, largest_board));
  if (rules.rack < 0 || rules.rack > most_of_a_tile)
    throw InputError(fmt::format("a rack of {}: give from 1 to {} tiles", rules.rack, most_of_a_tile));
  const std::string position = without_wrapping(composed(setup.position));
  const std::vector<std::string_view> fields = words_of(position, " \t\r\n");
  const Grid grid = fields.empty() ? Grid(rules.size == 0 ? usual_size : rules.size)
                                   : read_grid(fields[0], rules.size, alphabet);
  const std::vector<std::string_view> racks = split(fields.size() > 1 ? fields[1] : "", "/");
  if (!setup.hand && !racks[0].empty()) setup.hand = racks[0];
  if (!setup.other_hand && racks.size() > 1 && !racks[1].empty()) setup.other_hand = racks[1];
  Random chance(setup.seed, 0);
  return {grid, player_with(setup.hand, "hand", rules.rack, alphabet, chance),
          player_with(setup.other_hand, "other hand", rules.rack, alphabet, chance)};
}

}  // namespace
}  // namespace ashta::words

namespace ashta {

WordGame::WordGame(const WordList& list, const WordRules& rules, const WordSetup& setup)
    : list_(list),
      rules_(rules),
      seed_(setup.seed),
      state_(
          std::make_shared<const words::State>(words::state_of(setup, rules, lexicon_of(list).alphabet()))) {
  rules_.size = state_->grid.size();
}

std::string WordGame::position() const {
  return words::grid_text(state_->grid, lexicon_of(list_).alphabet());
}
std::string WordGame::hand() const { return lexicon_of(list_).alphabet().text(state_->mover.hand); }
std::string WordGame::other_hand() const { return lexicon_of(list_).alphabet().text(state_->other.hand); }

std::vector<std::vector<std::string>> WordGame::squares() const {
  std::vector<std::vector<std::string>> rows(rules_.size);
  for (int row = 0; row < rules_.size; ++row) {
    for (int column = 0; column < rules_.size; ++column) {
      const words::Tile tile = state_->grid[{words::Direction::across, row, column}];
      rows[row].push_back(tile.is_empty() ? "" : lexicon_of(list_).alphabet().text(tile));
    }
  }
  return rows;
}

std::vector<std::string> WordGame::invalid_words() const {
  const words::Grid& grid = state_->grid;
  std::vector<std::string> invalid;
  for (const words::Direction direction : words::both_directions) {
    for (int square = 0; square < grid.size() * grid.size(); ++square) {
      const words::Spot spot{direction, square / grid.size(), square % grid.size()};
      if (grid[spot].is_empty() || !grid[spot + -1].is_empty()) continue;
      const words::Stretch run = grid.run_through(spot);
      if (run.length > 1 && !lexicon_of(list_).contains(grid.letters(run)))
        invalid.push_back(spot_text(spot) + ' ' + word_text(grid, run, lexicon_of(list_).alphabet()));
    }
  }
  return invalid;
}

bool WordGame::is_over() const {
  words::Finder finder(lexicon_of(list_));
  return count_choices(*state_, finder) == 0;
}

WordCount WordGame::count() const {
  words::Finder finder(lexicon_of(list_));
  return count_plays(state_->grid, state_->mover.hand, lexicon_of(list_), finder);
}

PlayCount WordGame::for_each_play(const PlayFilter& filter,
                                  const std::function<void(const WordPlay&)>& visit) const {
  if (!visit) return for_each_move(*state_, lexicon_of(list_), filter, {});
  return for_each_move(*state_, lexicon_of(list_), filter, [&](const words::Move& move) {
    visit(describe(state_->grid, move, lexicon_of(list_).alphabet(), rules_.scoring));
  });
}

std::vector<WordPlay> WordGame::best_plays(std::uint64_t most, const PlayFilter& filter) const {
  constexpr std::uint64_t most_kept = 1'000'000;
  if (most < 1 || most > most_kept)
    throw InputError(fmt::format("the best {}: ask for from 1 to {}", most, with_commas(most_kept)));
  const words::Alphabet& alphabet = lexicon_of(list_).alphabet();
  // Equal scores keep the order in which they came.
  std::multimap<int, words::Move, std::greater<>> best;
  for_each_move(*state_, lexicon_of(list_), filter, [&](const words::Move& move) {
    const int score = score_of(state_->grid, move, alphabet, rules_.scoring);
    if (best.size() == most && score <= best.rbegin()->first) return;
    best.emplace(score, move);
    if (best.size() > most) best.erase(std::prev(best.end()));
  });
  std::vector<WordPlay> plays;
  for (const auto& [score, move] : best)
    plays.push_back(describe(state_->grid, move, alphabet, rules_.scoring));
  return plays;
}

void WordGame::play(std::string_view text) {
  words::Move move;
  if (lower_case(trimmed(text)) == "pass") {
    words::Finder finder(lexicon_of(list_));
    const std::uint64_t choices = count_choices(*state_, finder);
    if (choices == 0) throw IllegalPlay("'pass' is illegal: the game is over, since neither player can play");
    if (!finder.open_stretches().empty())
      throw IllegalPlay(fmt::format("'pass' is illegal: the hand has {}", counted(choices, "placement")));
    plays_.emplace_back();
  } else {
    move = read_move(text, *state_, lexicon_of(list_));
    plays_.push_back(describe(state_->grid, move, lexicon_of(list_).alphabet(), rules_.scoring));
  }
  auto next = std::make_shared<words::State>(*state_);
  Random draws(seed_, 2 * plays_.size());
  next->play(move, rules_, draws);
  state_ = std::move(next);
}

bool WordGame::play_at_random() {
  words::Finder finder(lexicon_of(list_));
  const std::uint64_t choices = count_choices(*state_, finder);
  if (choices == 0) return false;
  if (finder.open_stretches().empty()) {
    play("pass");
    return true;
  }
  // The move is played from its text, so that replaying the game's record gives the same rack draws.
  const words::Placement placement = finder.placement(Random(seed_, (2 * plays_.size()) + 1).below(choices));
  const words::Move move = cheapest_move(state_->grid, placement, state_->mover.hand);
  play(describe(state_->grid, move, lexicon_of(list_).alphabet(), rules_.scoring).text());
  return true;
}

}  // namespace ashta
