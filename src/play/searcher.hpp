// One thread's alpha-beta search.
//
// It is a principal variation search with iterative deepening, aspiration windows, a transposition table,
// check extensions and a quiescence search at the leaves. It is made selective by null-move pruning, futility
// and reverse futility pruning, late move pruning and late move reductions. move_order.hpp ranks the moves.
//
// A mate score is always a proof: no move is pruned while all that were tried are mated, and a mate from a
// table or from an earlier search counts only if the clock allows it. The lack of one proves nothing.
#pragma once

#include "game/history.hpp"
#include "play/move_order.hpp"
#include "play/transpositions.hpp"
#include "problem/course.hpp"
#include "problem/stored_endings.hpp"
#include "support/stopwatch.hpp"

namespace ashta::play {

/// A win in n plies scores `mate_score - n`.
inline constexpr int mate_score = 30'000;
inline constexpr int least_mate_score = 25'000;
/// A win that the tables prove under the clock, with no distance to mate, scores this less the plies to it.
inline constexpr int table_win_score = 22'000;
inline constexpr int deepest_ply = 120;

/// What the threads of one search share.
struct SearchContext {
  const Transpositions& transpositions;
  const problem::StoredEndings& endings;
  const SearchLimits& limits;
  std::stop_token stop;
  Stopwatch watch;
  std::atomic<bool> is_over = false;
  std::atomic<std::uint64_t> nodes = 0;
  std::atomic<std::uint64_t> table_hits = 0;
  bool probes_tables = true;
  /// See `StoredEndings::longest_sure`.
  int longest_sure = std::numeric_limits<int>::max();
};

struct RootMoves {
  /// Not empty.
  game::Moves candidates;
  /// Those of them, if any, that come before the rest whatever the search makes of them.
  game::Moves preferred;
  /// How many get a line.
  std::size_t lines = 1;
};

struct Line {
  game::Moves moves;
  int score = 0;
  int depth = 0;
};

template <typename Bits>
class Searcher {
 public:
  Searcher(const game::CompiledRules<Bits>& compiled, const Weights<Bits>& weights);

  void forget() { order_.clear(); }

  /// Iterative deepening. `go_on` gets the lines, the best first, after each depth, and returns false to end
  /// the search. There is always at least one.
  [[nodiscard]] std::vector<Line> deepen(const game::History& history, const RootMoves& root,
                                         SearchContext& context,
                                         const std::function<bool(const std::vector<Line>&)>& go_on);

 private:
  /// One entry of the search stack, which begins with the game's recent positions so that repetitions are
  /// seen.
  struct Frame {
    game::Key key;
    Clocks clocks;
    bool in_check = false;
    /// The move that led here, and its `MoveOrder::arrival`. Both are empty after a null move.
    game::Move last;
    int arrival = 0;
    int evaluation = 0;
    std::array<game::Move, 2> killers{};
    /// Who wins by the tables, if the clock may yet draw.
    Category promise = Category::draw;
  };

  struct Lists {
    game::Moves moves;
    std::vector<int> ranks;
    game::Moves tried_quiets;
    game::Moves line;
  };

  /// What the loop over a node's moves works with.
  struct Node {
    int alpha;
    int beta;
    int depth;
    bool is_principal;
    bool expects_cut;
    bool improves = false;
    int tried = 0;
    int best = -mate_score;
    game::Move best_move;
  };

  [[nodiscard]] Frame& frame(int back = 0) { return frames_[root_frame_ + ply_ - back]; }
  [[nodiscard]] std::array<int, 2> earlier() { return {frame().arrival, frame(1).arrival}; }
  [[nodiscard]] int score_of(Fate fate) const;

  [[nodiscard]] int plies_left() { return game::plies_allowed(compiled_.variant.end, frame().clocks); }

  void set_up(const game::History& history);
  std::vector<Line> search_lines(const RootMoves& root, const std::vector<Line>& earlier_lines);
  int search_root(int depth, int guess);
  int search(int alpha, int beta, int depth, bool expects_cut);
  int quiesce(int alpha, int beta, int plies_in = 0);
  void list_tactics(int standing, int alpha);
  std::optional<int> settled_score();
  std::optional<int> repetition_score();
  std::optional<int> table_score();
  [[nodiscard]] int static_score();
  std::optional<int> cut_before_moves(const Node& node, int estimate);
  void try_moves(Node& node, game::Move first);
  [[nodiscard]] bool is_hopeless(const Node& node, game::Move move, bool is_quiet);
  [[nodiscard]] int reduction_for(const Node& node, game::Move move);
  int search_child(const Node& node, int less);
  int score_after(const Node& node, game::Move move, bool is_quiet);
  void learn_from_cut(game::Move move, int depth);

  void rank_moves(game::Move first);
  game::Move pick(std::size_t place);
  typename game::State<Bits>::Undo enter(game::Move move);
  void leave(game::Move move, const typename game::State<Bits>::Undo& undo);
  void store(int score, int depth, Bound bound, game::Move move);
  std::optional<Finding> recall();

  const game::CompiledRules<Bits>& compiled_;
  const Weights<Bits>& weights_;
  MoveOrder<Bits> order_;
  game::State<Bits> state_;
  SearchContext* context_ = nullptr;
  game::Moves candidates_;
  /// The candidate to try first.
  game::Move favourite_;
  std::size_t legal_at_root_ = 0;
  /// Some position of the game has stood twice, which an earlier search did not know.
  bool has_repeated_ = false;
  std::vector<Frame> frames_;
  std::size_t root_frame_ = 0;
  /// By ply.
  std::vector<Lists> lists_;
  int ply_ = 0;
  int root_depth_ = 0;
  std::uint64_t nodes_ = 0;
  bool is_stopped_ = false;
  /// False under forced capture, or if being mated is no loss. Forward pruning assumes, as in chess, that
  /// having the move and having more material are both good.
  bool may_prune_;
};

}  // namespace ashta::play
