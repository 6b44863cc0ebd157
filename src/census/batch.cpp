#include "census/batch.hpp"

#include <algorithm>

namespace ashta {
namespace {

/// The moves of all the batch's pieces. For each step, such as (2,1), the board falls into lines of squares
/// one step apart, so one sweep along a line moves every leaper and rider.
class BatchMoves {
 public:
  BatchMoves(const Family& family, std::size_t batch) {
    std::vector<Lanes> leaping(family.atoms().size());
    std::vector<Lanes> riding(leaping.size());
    for (int lane = 0; lane < lane_count && (batch * lane_count) + lane < family.size(); ++lane) {
      const Uses uses = family.member((batch * lane_count) + lane);
      for (std::size_t atom = 0; atom < uses.size(); ++atom) {
        if (uses[atom] != Use::absent) set_lane(leaping[atom], lane);
        if (uses[atom] == Use::rides) set_lane(riding[atom], lane);
      }
    }
    for (std::size_t atom = 0; atom < leaping.size(); ++atom) {
      if (is_empty(leaping[atom])) continue;
      for (const Offset step : family.atoms()[atom].steps)
        add(family.board(), step, leaping[atom], riding[atom]);
    }
  }

  /// For each square, ORs its lanes in `from` into `to` at the squares that those lanes' pieces reach. Every
  /// move is reversible, so this finds predecessors too. A rider passes only squares whose lanes are set in
  /// `empty`.
  void spread(const Lanes* from, const Lanes* empty, Lanes* to) const {
    for (const Direction& direction : directions_) {
      const Lanes leaping = direction.leaping;
      const Lanes riding = direction.riding;
      const int step = direction.step;
      for (const Square start : direction.lone_leaps) to[start + step] |= from[start] & leaping;
      for (const auto& [first, last] : direction.runs) {
        Lanes passing = no_lanes;
        for (Square at = first; at != last; at += step) {
          passing = (passing & riding & empty[at]) | (from[at] & leaping);
          to[at + step] |= passing;
        }
      }
    }
  }

 private:
  struct Direction {
    Lanes leaping;
    Lanes riding;
    int step;
    /// The origins of steps that need no sweep: no lane rides this way, or the line is only one step long.
    std::vector<Square> lone_leaps;
    /// The first and last squares of each longer line.
    std::vector<std::pair<Square, Square>> runs;
  };

  void add(const Board& board, Offset step, Lanes leaping, Lanes riding) {
    Direction direction{.leaping = leaping, .riding = riding, .step = board.at(step.x, step.y)};
    const bool rides = !is_empty(riding);
    for (Square from = 0; from < board.squares(); ++from) {
      if (!board.shifted(from, step) || (rides && board.shifted(from, step * -1))) continue;
      int steps = 1;
      while (rides && board.shifted(from, step * (steps + 1))) ++steps;
      if (steps == 1) {
        direction.lone_leaps.push_back(from);
      } else {
        direction.runs.emplace_back(from, board.shifted_within(from, step * steps));
      }
    }
    directions_.push_back(std::move(direction));
  }

  std::vector<Direction> directions_;
};

class Batch {
 public:
  Batch(const Family& family, const KingPairs& kings, std::size_t batch, const Job& job)
      : kings_(kings),
        job_(job),
        moves_(family, batch),
        squares_(family.board().squares()),
        closed_(kings.pairs.size() * squares_),
        settled_(closed_.size()),
        just_lost_(closed_.size()),
        losing_(kings.pairs.size()),
        has_wins_(kings.pairs.size(), true),
        undecided_(kings.pairs.size(), all_lanes),
        empty_(squares_, all_lanes),
        scratch_(squares_) {}

  BatchTallies solve(const std::function<void(int)>& on_depth) {
    each_pair([&](int pair) { find_checks(pair); });
    const LaneCounts legal = count(closed_, all_lanes);
    each_pair([&](int pair) { find_losses(pair, true); });
    const LaneCounts mates = count(just_lost_, no_lanes);

    BatchTallies tallies;
    for (std::uint32_t moves = 1;; ++moves) {
      on_depth(static_cast<int>(moves));
      Lanes winning = no_lanes;
      each_pair([&](int pair) { winning |= find_wins(pair); });
      if (is_empty(winning)) break;
      for (int lane = 0; lane < lane_count; ++lane) {
        if (has_lane(winning, lane)) tallies[lane].longest_win = moves;
      }
      each_pair([&](int pair) { find_losses(pair, false); });
    }

    const LaneCounts drawn = count(closed_, all_lanes);
    for (int lane = 0; lane < lane_count; ++lane) {
      tallies[lane].legal = legal.of(lane);
      tallies[lane].won = legal.of(lane) - drawn.of(lane);
      tallies[lane].mates = mates.of(lane);
    }
    return tallies;
  }

 private:
  void each_pair(auto visit) const {
    for (int pair = 0; pair < std::ssize(kings_.pairs); ++pair) {
      job_.check_stop();
      visit(pair);
    }
  }

  /// The part of `set` for one king pair, indexed by the piece's square.
  [[nodiscard]] Lanes* slice(std::vector<Lanes>& set, int pair) const {
    return &set[static_cast<std::size_t>(pair) * squares_];
  }

  /// Counts for each lane the placements in `set`, or those outside it if `flip` is `all_lanes`.
  [[nodiscard]] LaneCounts count(std::vector<Lanes>& set, Lanes flip) const {
    LaneCounts counts;
    each_pair([&](int pair) {
      const KingPairs::Pair& kings = kings_.pairs[pair];
      for (Square square = 0; square < squares_; ++square) {
        if (square != kings.white && square != kings.black)
          counts.add(slice(set, pair)[square] ^ flip, kings.weight);
      }
    });
    return counts;
  }

  void spread(const KingPairs::Pair& kings, const Lanes* from, Lanes* to) {
    empty_[kings.white] = empty_[kings.black] = no_lanes;
    moves_.spread(from, empty_.data(), to);
    empty_[kings.white] = empty_[kings.black] = all_lanes;
  }

  void find_checks(int pair) {
    const KingPairs::Pair& kings = kings_.pairs[pair];
    std::ranges::fill(scratch_, no_lanes);
    scratch_[kings.black] = all_lanes;
    spread(kings, scratch_.data(), slice(closed_, pair));
    slice(settled_, pair)[kings.white] = slice(settled_, pair)[kings.black] = all_lanes;
  }

  /// Marks as lost the positions in which every move of Black leads to a closed one (see `closed_`). On the
  /// `first` pass those are the mates and stalemates, and only the mates are kept as losses.
  void find_losses(int pair, bool first) {
    const KingPairs::Pair& kings = kings_.pairs[pair];
    losing_[pair] = no_lanes;
    if (!first &&
        std::ranges::none_of(kings.black_steps, [&](KingPairs::Step step) { return has_wins_[step.pair]; }))
      return;
    Lanes* const lost = slice(just_lost_, pair);
    Lanes* const settled = slice(settled_, pair);
    const int squares = squares_;
    for (Square square = 0; square < squares; ++square) lost[square] = ~settled[square];
    for (const auto [next, symmetry] : kings.black_steps) {
      const Lanes* const closed = slice(closed_, next);
      const std::uint16_t* const image = kings_.images[symmetry].data();
      for (Square square = 0; square < squares; ++square) lost[square] &= closed[image[square]];
    }
    Lanes any = no_lanes;
    for (Square square = 0; square < squares; ++square) {
      settled[square] |= lost[square];
      if (first) lost[square] &= slice(closed_, pair)[square];
      any |= lost[square];
    }
    losing_[pair] = any;
  }

  /// Marks as won the positions from which White can move to one just lost. Returns the lanes with a new win.
  Lanes find_wins(int pair) {
    const KingPairs::Pair& kings = kings_.pairs[pair];
    const auto can_gain_from = [&](int next) { return !is_empty(losing_[next] & undecided_[pair]); };
    has_wins_[pair] = false;
    if (is_empty(undecided_[pair])) return no_lanes;
    const int squares = squares_;
    Lanes* const won = scratch_.data();
    std::fill_n(won, squares, no_lanes);
    for (const auto [next, symmetry] : kings.white_steps) {
      if (!can_gain_from(next)) continue;
      const Lanes* const lost = slice(just_lost_, next);
      const std::uint16_t* const image = kings_.images[symmetry].data();
      for (Square square = 0; square < squares; ++square) won[square] |= lost[image[square]];
    }
    if (can_gain_from(pair)) spread(kings, slice(just_lost_, pair), won);
    won[kings.white] = won[kings.black] = no_lanes;
    Lanes* const closed = slice(closed_, pair);
    Lanes fresh = no_lanes;
    Lanes undecided = no_lanes;
    for (Square square = 0; square < squares; ++square) {
      fresh |= won[square] & ~closed[square];
      closed[square] |= won[square];
      if (square != kings.white && square != kings.black) undecided |= ~closed[square];
    }
    undecided_[pair] = undecided;
    has_wins_[pair] = !is_empty(fresh);
    return fresh;
  }

  const KingPairs& kings_;
  const Job& job_;
  BatchMoves moves_;
  int squares_;
  /// White to move. A position is closed if Black cannot escape into it: it is illegal, or White wins. Those
  /// with the piece on the black king's square stay open, since they stand for the king having taken the
  /// piece.
  std::vector<Lanes> closed_;
  /// Black to move, and not to be looked at again: lost, stalemate, or the piece is on a king's square.
  std::vector<Lanes> settled_;
  /// Black to move, and found lost by the latest pass. Valid only for the pairs that have a lane in
  /// `losing_`.
  std::vector<Lanes> just_lost_;
  /// For each king pair, the lanes in which the latest pass found a loss.
  std::vector<Lanes> losing_;
  std::vector<bool> has_wins_;
  /// For each king pair, the lanes that still have an open position.
  std::vector<Lanes> undecided_;
  std::vector<Lanes> empty_;
  std::vector<Lanes> scratch_;
};

}  // namespace

std::uint64_t batch_memory(const KingPairs& kings) {
  return 3 * sizeof(Lanes) * kings.pairs.size() * kings.images.front().size();
}

BatchTallies solve_batch(const Family& family, const KingPairs& kings, std::size_t batch, const Job& job,
                         const std::function<void(int)>& on_depth) {
  return Batch(family, kings, batch, job).solve(on_depth);
}

}  // namespace ashta
