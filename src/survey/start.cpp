#include "survey/start.hpp"

#include <set>

#include "endgame/table/steps.hpp"
#include "game/move_text.hpp"
#include "problem/mates.hpp"
#include "problem/stored_endings.hpp"
#include "support/stopping.hpp"

namespace ashta::survey {
namespace {

bool is_in_a_corner(const Board& board, Square square) {
  return board.file(square) % (board.width() - 1) == 0 && board.rank(square) % (board.height() - 1) == 0;
}

int squares_within_reach(const TableRules& rules, PlacedMan placed) {
  std::vector<Square> reached{placed.square};
  std::vector<bool> is_reached(rules.board().squares());
  is_reached[placed.square] = true;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Step& step : steps_from(rules, {}, placed.man, reached[next])) {
      if (!is_reached[step.to]) reached.push_back(step.to);
      is_reached[step.to] = true;
    }
  }
  return static_cast<int>(reached.size());
}

std::vector<std::string> in_san(game::History history, const game::Moves& line) {
  std::vector<std::string> moves;
  for (const game::Move move : line) {
    moves.push_back(game::to_san(history.state(), move, history.legal_moves()));
    history.play(move);
  }
  return moves;
}

class WinSeeker {
 public:
  WinSeeker(const Game& start, std::uint64_t most_nodes, const JobOptions& job)
      : start_(history_of(start)), nodes_left_(most_nodes), job_(job) {}

  WinSearch run() {
    constexpr int most_moves = 5;
    WinSearch found;
    const Colour first = start_.state().turn;
    for (int moves = 1; moves <= most_moves; ++moves) {
      if (const auto line = win_of_mover(start_, moves)) return {QuickWin{first, in_san(start_, *line)}};
      if (const auto line = loss_of_mover(moves)) return {QuickWin{opponent(first), in_san(start_, *line)}};
      if (is_spent_) break;
      found.safe_moves = moves;
    }
    return found;
  }

 private:
  std::optional<game::Moves> win_of_mover(const game::History& history, int moves) {
    if (is_spent_) return std::nullopt;
    const auto should_stop = [&](std::uint64_t nodes) {
      return is_spent_ = nodes > nodes_left_ || stop_requested(job_.stop);
    };
    const problem::Mates mates = problem::find_mates(history, {.plies = 2 * moves,
                                                               .keys = history.legal_moves(),
                                                               .hash_bytes = 4U << 20U,
                                                               .should_stop = should_stop});
    if (stop_requested(job_.stop)) throw Cancelled();
    nodes_left_ -= std::min(nodes_left_, mates.nodes);
    return mates.found.empty() ? std::nullopt : std::optional(mates.found.front().line);
  }

  std::optional<game::Moves> loss_of_mover(int moves) {
    std::optional<game::Moves> longest;
    for (const game::Move move : start_.legal_moves()) {
      game::History after = start_;
      after.play(move);
      std::optional<game::Moves> line =
          after.verdict().fate == Fate::win ? game::Moves() : win_of_mover(after, moves);
      if (!line) return std::nullopt;
      line->insert(line->begin(), move);
      if (!longest || line->size() > longest->size()) longest = line;
    }
    return longest;
  }

  const game::History& start_;
  std::uint64_t nodes_left_;
  const JobOptions& job_;
  bool is_spent_ = false;
};

}  // namespace

std::vector<PlacedMan> undefended_men(const Game& start, const TableRules& rules) {
  if (rules.variant().must_capture || rules.variant().blasts || rules.variant().hand.must_drop) return {};
  const game::State<game::Huge>& state = history_of(start).state();
  std::vector<PlacedMan> men = problem::position_in(state).men;
  const std::size_t all = men.size();
  std::erase_if(men, [&](PlacedMan placed) {
    const auto is_attacked_by = [&](Colour side) {
      return state.attackers(side, placed.square, state.blocked()) != 0;
    };
    return rules.goal().can_be_royal(placed.man) || is_attacked_by(placed.man.colour) ||
           (is_in_a_corner(rules.board(), placed.square) && !is_attacked_by(opponent(placed.man.colour)));
  });
  return 3 * men.size() > 2 * all ? std::vector<PlacedMan>() : men;
}

std::vector<ShortReach> short_reaches(const Game& start, const TableRules& rules) {
  const Variant& variant = rules.variant();
  const auto squares = rules.board().squares() - static_cast<int>(rules.holes().count());
  std::vector<ShortReach> found;
  std::set<Man> named;
  for (const PlacedMan placed : problem::position_in(history_of(start).state()).men) {
    const PieceType& piece = rules.piece(placed.man.letter);
    const bool is_confined =
        !variant.pieces.at(piece.slot).mobility[placed.man.colour].empty() || piece.slot == soldier_slot;
    if (is_confined || piece.is_pawn || piece.promotes(placed.man.colour) || variant.hand.takes_captures ||
        named.contains(placed.man) || std::ranges::any_of(piece.rays, &Ray::is_lion_move))
      continue;
    if (const int reach = squares_within_reach(rules, placed); 5 * reach < 2 * squares) {
      found.push_back({placed, reach});
      named.insert(placed.man);
    }
  }
  return found;
}

WinSearch search_for_quick_win(const Game& start, std::uint64_t most_nodes, const JobOptions& job) {
  return WinSeeker(start, most_nodes, job).run();
}

}  // namespace ashta::survey
