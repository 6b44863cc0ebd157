#include "words/state.hpp"

namespace ashta::words {

void fill_rack(Player& player, int rack, Random& chance) {
  int in_bag = tiles_in(player.bag);
  for (int held = tiles_in(player.hand); held < rack && in_bag > 0; ++held, --in_bag) {
    std::size_t kind = 0;
    for (std::uint64_t rank = chance.below(in_bag); rank >= player.bag.at(kind); ++kind)
      rank -= player.bag.at(kind);
    --player.bag.at(kind);
    ++player.hand.at(kind);
  }
}

void Player::spend(const Move& move, const WordRules& rules, Random& chance) {
  if (move.stretch.length == 0 || (rules.keep_tiles && rules.rack == 0)) return;
  for (const Tile tile : std::span(move.tiles).first(move.stretch.length)) {
    if (tile.is_empty()) continue;
    --hand[tile.kind()];
    if (rules.keep_tiles) ++bag[tile.kind()];
  }
  if (rules.rack > 0) fill_rack(*this, rules.rack, chance);
}

void State::play(const Move& move, const WordRules& rules, Random& chance) {
  for (int place = 0; place < move.stretch.length; ++place) {
    if (!move.tiles[place].is_empty()) grid.put(move.stretch.start + place, move.tiles[place]);
  }
  mover.spend(move, rules, chance);
  std::swap(mover, other);
}

Move cheapest_move(const Grid& grid, const Placement& placement, Hand hand) {
  Move move{.stretch = placement.stretch};
  // A tile in a cross word scores twice.
  for (const bool crosses : {true, false}) {
    for (int place = 0; place < move.stretch.length; ++place) {
      const Spot spot = move.stretch.start + place;
      const bool is_crossed = !grid[spot.turned() + -1].is_empty() || !grid[spot.turned() + 1].is_empty();
      if (!grid[spot].is_empty() || is_crossed != crosses) continue;
      const Letter letter = placement.word[place];
      move.tiles[place] = Tile(letter, hand[letter] == 0);
      --hand[move.tiles[place].kind()];
    }
  }
  return move;
}

int score_of(const Grid& grid, const Move& move, const Alphabet& alphabet, WordScoring scoring) {
  const auto already_in = [&](Stretch stretch) {
    int sum = 0;
    for (int place = 0; place < stretch.length; ++place) {
      const Tile tile = grid[stretch.start + place];
      if (!tile.is_empty()) sum += alphabet.value(tile);
    }
    return sum;
  };
  const bool counts_words = scoring == WordScoring::words;
  int score = counts_words ? already_in(move.stretch) : 0;
  for (int place = 0; place < move.stretch.length; ++place) {
    const Tile tile = move.tiles[place];
    if (tile.is_empty()) continue;
    score += alphabet.value(tile);
    const Stretch cross = grid.run_through((move.stretch.start + place).turned());
    if (counts_words && cross.length > 1) score += alphabet.value(tile) + already_in(cross);
  }
  return score;
}

WordPlay describe(const Grid& grid, const Move& move, const Alphabet& alphabet, WordScoring scoring) {
  WordPlay play{.square = spot_text(move.stretch.start), .score = score_of(grid, move, alphabet, scoring)};
  for (int place = 0; place < move.stretch.length; ++place) {
    const Tile tile = move.tiles[place];
    const std::string text = alphabet.text(tile.is_empty() ? grid[move.stretch.start + place] : tile);
    play.word += text;
    if (!tile.is_empty()) play.tiles += tile.is_blank() ? "?" : text;
  }
  return play;
}

std::uint64_t count_choices(const State& state, Finder& finder) {
  const std::uint64_t placements = finder.survey(state.grid, state.mover.hand);
  if (placements > 0) return placements;
  const bool goes_on = finder.survey(state.grid, state.other.hand) > 0;
  finder.forget();
  return goes_on ? 1 : 0;
}

}  // namespace ashta::words
