#include "play/self_play.hpp"

#include "support/job.hpp"
#include "support/stopping.hpp"

namespace ashta::play {
namespace {

constexpr int longest_self_play = 300;
/// A side has won once it has led by `winning_lead` centipawns for `plies_to_win` plies in a row, and has
/// gained at least half of `winning_lead` since the first ply. Without the second condition, the engine's
/// prior opinion of an army could decide the game.
constexpr int winning_lead = 600;
constexpr int plies_to_win = 6;
/// From `late_ply` on, `plies_to_draw` plies in a row within `level_lead` centipawns of 0 are a draw.
constexpr int level_lead = 25;
constexpr int plies_to_draw = 24;
constexpr int late_ply = 80;

/// Ends games early, from the score of each search as White sees it.
class Adjudicator {
 public:
  /// White's points, once the game need not go on.
  std::optional<double> hear(int ply, int lead, bool is_mobilising) {
    if (ply == 0 && std::abs(lead) < least_mate_score) first_lead_ = lead;
    const int leader = lead > 0 ? 1 : -1;
    const bool is_won =
        !is_mobilising && leader * lead >= winning_lead && leader * (lead - first_lead_) >= winning_lead / 2;
    if (!is_won || winning_ * leader < 0) winning_ = 0;
    if (is_won) winning_ += leader;
    if (std::abs(winning_) >= plies_to_win) return winning_ > 0 ? 1 : 0;
    level_ = ply >= late_ply && std::abs(lead) <= level_lead ? level_ + 1 : 0;
    return level_ >= plies_to_draw ? std::optional(0.5) : std::nullopt;
  }

 private:
  int first_lead_ = 0;
  /// How many plies in a row one side has been winning; negative for Black.
  int winning_ = 0;
  int level_ = 0;
};

game::Moves peaceful_moves(const game::History& history) {
  const game::State<game::Huge>& state = history.state();
  const Board& board = state.compiled().board;
  game::Moves moves = history.legal_moves();
  std::erase_if(moves, [&](game::Move move) {
    return state.captures(move) || 2 * own_rank(board, state.turn, move.to) >= board.height();
  });
  return moves.empty() ? history.legal_moves() : moves;
}

}  // namespace

void check_effort(double seconds, std::uint64_t games, std::uint64_t nodes_a_move) {
  check_seconds(seconds);
  if (games > 10'000'000) throw InputError("the limit is 10,000,000 games");
  if (nodes_a_move < 1 || nodes_a_move > 1'000'000'000)
    throw InputError("a move takes from 1 to 1,000,000,000 nodes");
}

SelfPlay::SelfPlay(const Game& rules, const PieceValues& values, std::uint64_t nodes_a_move)
    : compiled_(history_of(rules).compiled()),
      brain_(make_brain(rules, {.hash_megabytes = 1, .values = values})),
      nodes_a_move_(nodes_a_move) {}

double SelfPlay::play(const std::string& fen, Random& random, const std::stop_token& stop,
                      int mobilising_plies) {
  game::History history(compiled_, fen);
  brain_->forget();
  Adjudicator adjudicator;
  for (int ply = 0; ply < longest_self_play; ++ply) {
    const int sign = history.state().turn == Colour::white ? 1 : -1;
    if (const Fate fate = history.verdict().fate; fate != Fate::none)
      return fate == Fate::draw ? 0.5 : static_cast<double>((fate == Fate::win) == (sign > 0));
    // A random node limit is enough to make games from the same position differ.
    const std::uint64_t nodes = (nodes_a_move_ / 2) + random.below(nodes_a_move_) + 1;
    const Line line =
        brain_
            ->think(history, ply < mobilising_plies ? peaceful_moves(history) : history.legal_moves(),
                    {.nodes = nodes}, stop, {})
            .line;
    if (stop_requested(stop)) throw Cancelled();
    if (const auto points = adjudicator.hear(ply, sign * line.score, ply < mobilising_plies)) return *points;
    history.play(line.moves.front());
  }
  return 0.5;
}

}  // namespace ashta::play
