#include "play/searcher.hpp"

#include <cmath>
#include <utility>

#include "game/legal.hpp"
#include "play/evaluation.hpp"
#include "support/stopping.hpp"

namespace ashta::play {
namespace {

using game::Action;
using game::Move;

constexpr int infinite_score = mate_score + 1;
constexpr std::uint64_t nodes_between_looks = 64;
/// The first depth may overrun a node limit by this much, so that even a tiny limit gives a considered move.
constexpr std::uint64_t first_depth_slack = 2000;
/// Past this, the quiescence search only recaptures. On a board full of captures it would have no end.
constexpr int free_quiescence_plies = 8;

/// The base of a late move reduction, in plies, after `tried` moves of a node.
int reduction(int depth, int tried) {
  static const auto logs = [] {
    std::array<double, 64> all{};
    for (std::size_t n = 1; n < all.size(); ++n) all.at(n) = std::log(static_cast<double>(n));
    return all;
  }();
  return static_cast<int>(0.8 + (logs[std::min(depth, 63)] * logs[std::min(tried, 63)] / 2.3));
}

/// Converts a mate score between plies from the root, as the search counts, and plies from the position
/// itself, as the transposition table does.
int moved_by(int score, int plies) {
  if (score >= least_mate_score) return score + plies;
  return score <= -least_mate_score ? score - plies : score;
}

bool decides(const Finding& finding, int alpha, int beta) {
  return (finding.is_at_least() && finding.score >= beta) || (finding.is_at_most() && finding.score <= alpha);
}

}  // namespace

template <typename Bits>
Searcher<Bits>::Searcher(const game::CompiledRules<Bits>& compiled, const Weights<Bits>& weights)
    : compiled_(compiled),
      weights_(weights),
      order_(weights, compiled),
      state_(compiled),
      lists_(deepest_ply + 2),
      may_prune_(!compiled.variant.must_capture && compiled.variant.end.checkmate == Fate::loss) {}

template <typename Bits>
void Searcher<Bits>::set_up(const game::History& history) {
  state_ = game::converted(history.state(), compiled_);
  // Two blank frames let every position look two plies back.
  frames_.assign(2, {});
  has_repeated_ = false;
  const auto& steps = history.steps();
  const auto repeatable =
      compiled_.variant.hand.takes_captures ? 60 : static_cast<std::size_t>(history.clocks().quiet_plies);
  for (const auto& step : std::span(steps).last(std::min(repeatable + 1, steps.size()))) {
    has_repeated_ |= std::ranges::count(frames_, step.key, &Frame::key) > 0;
    frames_.push_back({step.key, step.clocks, game::is_threatened(step.state), step.last});
  }
  root_frame_ = frames_.size() - 1;
  frames_.resize(frames_.size() + deepest_ply + 3);
  legal_at_root_ = history.legal_moves().size();
  ply_ = 0;
  nodes_ = 0;
  is_stopped_ = false;
}

template <typename Bits>
std::vector<Line> Searcher<Bits>::deepen(const game::History& history, const RootMoves& root,
                                         SearchContext& context,
                                         const std::function<bool(const std::vector<Line>&)>& go_on) {
  context_ = &context;
  set_up(history);
  std::vector<Line> lines{{.moves = {(root.preferred.empty() ? root.candidates : root.preferred).front()}}};
  for (root_depth_ = 1; root_depth_ < deepest_ply / 2; ++root_depth_) {
    lines = search_lines(root, lines);
    context.nodes += std::exchange(nodes_, 0);
    if (is_stopped_ || !go_on(lines)) break;
  }
  return lines;
}

/// One depth: each line is the best of the moves that have none yet. If it is stopped, those of the depth
/// before fill the rest.
template <typename Bits>
std::vector<Line> Searcher<Bits>::search_lines(const RootMoves& root,
                                               const std::vector<Line>& earlier_lines) {
  std::vector<Line> lines;
  const auto key_of = [](const Line& line) { return line.moves.front(); };
  const auto has_line = [&](Move move) { return std::ranges::count(lines, move, key_of) > 0; };
  const std::size_t wanted = std::min(root.lines, root.candidates.size());
  while (lines.size() < wanted && !is_stopped_) {
    candidates_ = lines.size() < root.preferred.size() ? root.preferred : root.candidates;
    std::erase_if(candidates_, has_line);
    const auto before = std::ranges::find_if_not(earlier_lines, has_line, key_of);
    const bool is_known = before != earlier_lines.end() && before->depth > 0;
    favourite_ = is_known ? key_of(*before) : Move();
    const int score = search_root(root_depth_, is_known ? before->score : 0);
    if (!is_stopped_) {
      lines.push_back({lists_[0].line, score, root_depth_});
    } else if (lines.empty() && !lists_[0].line.empty()) {
      // A move that beat the earlier best before time ran out is still the better one. But a mate that was
      // proved for another move is not proved for it.
      Line best = earlier_lines.front();
      if (std::abs(best.score) < least_mate_score) best.moves = lists_[0].line;
      lines.push_back(best);
    }
  }
  std::ranges::stable_sort(lines, {}, [&](const Line& line) {
    return std::pair(std::ranges::count(root.preferred, key_of(line)) == 0, -line.score);
  });
  for (const Line& line : earlier_lines) {
    if (lines.size() < wanted && !has_line(key_of(line))) lines.push_back(line);
  }
  return lines;
}

/// Searches in an aspiration window around `guess`, and widens it until the score falls inside.
template <typename Bits>
int Searcher<Bits>::search_root(int depth, int guess) {
  int margin = depth >= 4 && std::abs(guess) < least_mate_score ? 25 : 2 * infinite_score;
  int alpha = std::max(guess - margin, -infinite_score);
  int beta = std::min(guess + margin, infinite_score);
  for (;; margin *= 2) {
    const int score = search(alpha, beta, depth, false);
    if (is_stopped_ || (score > alpha && score < beta)) return score;
    if (score <= alpha) alpha = std::max(score - margin, -infinite_score);
    if (score >= beta) beta = std::min(score + margin, infinite_score);
  }
}

template <typename Bits>
int Searcher<Bits>::score_of(Fate fate) const {
  if (fate == Fate::draw) return 0;
  return fate == Fate::win ? mate_score - ply_ : ply_ - mate_score;
}

/// Scores the first repetition as if it ended the game, since a side that chose it once will choose it again.
template <typename Bits>
std::optional<int> Searcher<Bits>::repetition_score() {
  const EndRules& rules = compiled_.variant.end;
  if (rules.repetitions == 0) return std::nullopt;
  const int known = static_cast<int>(root_frame_) + ply_ - 2;
  const int reach = std::min(compiled_.variant.hand.takes_captures ? 24 : frame().clocks.quiet_plies, known);
  for (int back = 4; back <= reach; back += 2) {
    if (frame(back).key != frame().key) continue;
    ByColour<bool> always_checked{true, true};
    for (int step = 0; step < back; ++step)
      always_checked[step % 2 == 0 ? state_.turn : opponent(state_.turn)] &= frame(step).in_check;
    const Fate fate =
        game::unless_drawn(game::verdict_on_repetition(rules, state_.turn, always_checked), state_).fate;
    // Not a mate score, because the loser may still deviate.
    if (fate == Fate::draw) return 0;
    return fate == Fate::win ? largest_evaluation : -largest_evaluation;
  }
  return std::nullopt;
}

/// A table's score, unless the clock or a repetition may come before its mate. The search then goes on, and
/// finds out whether the clock can be reset in time. Just after a reset, a table under the rule has the
/// answer.
template <typename Bits>
std::optional<int> Searcher<Bits>::table_score() {
  if (!context_->probes_tables) return std::nullopt;
  const auto stored = context_->endings.score(state_);
  context_->table_hits += stored ? 1 : 0;
  if (stored && stored->category == Category::draw) return 0;
  if (stored && std::abs(stored->dtm) <= std::min(plies_left(), context_->longest_sure) &&
      game::has_no_count_to_come(state_, frame().clocks))
    return score_of(stored->category == Category::win ? Fate::win : Fate::loss) - stored->dtm;
  if (const auto wdl = frame().clocks.quiet_plies == 0 ? context_->endings.wdl(state_) : std::nullopt) {
    ++context_->table_hits;
    return static_cast<int>(*wdl) / 2 * (table_win_score - ply_);
  }
  if (stored) frame().promise = stored->category;
  return std::nullopt;
}

/// The evaluation, which is not allowed to favour the side that the tables say cannot win.
template <typename Bits>
int Searcher<Bits>::static_score() {
  constexpr int least_lead = 25;
  const int score = evaluate(state_, weights_);
  if (frame().promise == Category::draw) return score;
  return frame().promise == Category::win ? std::max(score, least_lead) : std::min(score, -least_lead);
}

/// Counts the node, and gives its score if no search is needed or allowed.
template <typename Bits>
std::optional<int> Searcher<Bits>::settled_score() {
  lists_[ply_].line.clear();
  if (++nodes_ == nodes_between_looks) {
    const std::uint64_t total = context_->nodes += std::exchange(nodes_, 0);
    const SearchLimits& limits = context_->limits;
    is_stopped_ = context_->is_over || stop_requested(context_->stop) ||
                  (limits.nodes > 0 && total >= limits.nodes &&
                   (root_depth_ > 1 || total - limits.nodes >= first_depth_slack)) ||
                  (limits.seconds > 0 && context_->watch.seconds() >= limits.seconds);
  }
  if (is_stopped_) return 0;
  if (ply_ == 0) return std::nullopt;
  if (const Fate fate = compiled_.has_goal ? game::goal_reached(state_).fate : Fate::none; fate != Fate::none)
    return score_of(fate);
  if (plies_left() <= 0) {
    const bool can_move = game::count_moves(state_, lists_[ply_].moves) > 0;
    return score_of(can_move ? game::tiebreak(state_)
                             : game::verdict_without_moves(state_, frame().last).fate);
  }
  if (const auto repeated = repetition_score()) return repeated;
  if (const auto stored = table_score()) return stored;
  return ply_ >= deepest_ply ? std::optional(static_score()) : std::nullopt;
}

template <typename Bits>
std::optional<Finding> Searcher<Bits>::recall() {
  std::optional<Finding> finding = context_->transpositions.find(frame().key);
  if (!finding) return finding;
  // The mate may have been found with more left on the clock, or with fewer repetitions behind it.
  const int size = std::abs(finding->score);
  if (size >= least_mate_score && (has_repeated_ || mate_score - size > plies_left() ||
                                   !game::has_no_count_to_come(state_, frame().clocks)))
    finding->bound = Bound::none;
  finding->score = static_cast<std::int16_t>(moved_by(finding->score, -ply_));
  return finding;
}

template <typename Bits>
void Searcher<Bits>::store(int score, int depth, Bound bound, Move move) {
  // The best of some of the root's moves is not the position's score.
  if (!is_stopped_ && (ply_ > 0 || candidates_.size() == legal_at_root_))
    context_->transpositions.store(
        frame().key, {game::MoveHint::of(move), static_cast<std::int16_t>(moved_by(score, ply_)),
                      static_cast<std::int8_t>(depth), bound});
}

template <typename Bits>
typename game::State<Bits>::Undo Searcher<Bits>::enter(Move move) {
  const Clocks clocks = game::clocks_after(frame().clocks, state_, move);
  const int arrival = order_.arrival(state_, move);
  const auto undo = state_.play(move);
  ++ply_;
  const bool in_check =
      compiled_.variant.extinction.is_royal ? game::is_threatened(state_) : state_.in_check(state_.turn);
  frame() = {state_.key(), clocks, in_check, move, arrival, 0, frame().killers};
  return undo;
}

template <typename Bits>
void Searcher<Bits>::leave(Move move, const typename game::State<Bits>::Undo& undo) {
  --ply_;
  state_.take_back(move, undo);
}

template <typename Bits>
void Searcher<Bits>::rank_moves(Move first) {
  constexpr int band = MoveOrder<Bits>::quiet_limit;
  Lists& lists = lists_[ply_];
  lists.ranks.clear();
  for (const Move move : lists.moves) {
    int rank = 0;
    if (move == first) {
      rank = 8 * band;
    } else if (state_.captures(move) || move.action == Action::crown) {
      rank = (order_.exchange_holds(state_, move, -30) ? 4 * band : -4 * band) +
             (16 * order_.gain(state_, move)) - (order_.value_of(state_.at(move.from).type) / 8);
    } else if (move == frame().killers[0] || move == frame().killers[1]) {
      rank = (2 * band) + (move == frame().killers[0] ? 1 : 0);
    } else {
      rank = order_.record(state_, move, earlier()) + (move.action == Action::promote ? 8000 : 0);
    }
    lists.ranks.push_back(rank);
  }
}

/// One step of a selection sort: swaps the best-ranked remaining move into `place`.
template <typename Bits>
Move Searcher<Bits>::pick(std::size_t place) {
  Lists& lists = lists_[ply_];
  const auto best =
      std::max_element(lists.ranks.begin() + static_cast<std::ptrdiff_t>(place), lists.ranks.end()) -
      lists.ranks.begin();
  std::swap(lists.ranks[place], lists.ranks[best]);
  std::swap(lists.moves[place], lists.moves[best]);
  return lists.moves[place];
}

/// Lists the captures and promotions for the quiescence search, less those that cannot lift the stand-pat
/// score `standing` to alpha (delta pruning). Under rules with `needs_trials`, the caller has listed the
/// captures already.
template <typename Bits>
void Searcher<Bits>::list_tactics(int standing, int alpha) {
  game::Moves& moves = lists_[ply_].moves;
  if (!compiled_.needs_trials) {
    moves.clear();
    game::TacticsSink<Bits> sink{{moves}, state_.men(opponent(state_.turn))};
    game::Generator(state_, sink).run();
  }
  if (compiled_.has_goal) return;
  // A capture into the hand counts twice: the opponent loses the man, and the mover gains him.
  const int stakes = compiled_.variant.hand.takes_captures ? 2 : 1;
  std::erase_if(moves,
                [&](Move move) { return standing + (stakes * order_.gain(state_, move)) + 170 < alpha; });
}

template <typename Bits>
int Searcher<Bits>::quiesce(int alpha, int beta, int plies_in) {
  if (const auto settled = settled_score()) return *settled;
  const std::optional<Finding> finding = recall();
  if (finding && beta - alpha == 1 && decides(*finding, alpha, beta)) return finding->score;

  game::Moves& moves = lists_[ply_].moves;
  bool is_forced = frame().in_check;
  if (is_forced || compiled_.needs_trials) {
    game::list_moves_despite_goals(state_, moves);
    if (moves.empty()) return score_of(game::verdict_without_moves(state_, frame().last).fate);
    is_forced |= compiled_.variant.must_capture && state_.captures(moves.front());
    std::erase_if(moves, [&](Move move) { return !is_forced && !state_.captures(move); });
  }
  const int standing = is_forced ? -infinite_score : static_score();
  if (standing >= beta) return standing;
  if (!is_forced) list_tactics(standing, alpha);
  if (!is_forced && plies_in >= free_quiescence_plies)
    std::erase_if(moves, [&](Move move) { return move.to != frame().last.to; });
  rank_moves(finding ? finding->hint.move() : Move());

  int best = standing;
  Move best_move;
  for (std::size_t place = 0; place < moves.size() && best < beta; ++place) {
    const Move move = pick(place);
    const bool is_poor = lists_[ply_].ranks[place] < (is_forced ? 3 * MoveOrder<Bits>::quiet_limit : 0);
    if (is_poor && best > -least_mate_score) break;
    const auto undo = enter(move);
    const int score = -quiesce(-beta, -std::max(alpha, best), plies_in + 1);
    leave(move, undo);
    if (score > best) std::tie(best, best_move) = std::pair(score, move);
  }
  store(best, 0, best >= beta ? Bound::lower : Bound::upper, best_move);
  return best;
}

/// Reverse futility pruning, then null-move pruning: a node is cut off if its static `estimate` is far above
/// beta, or if a reduced search still reaches beta after the mover passes.
template <typename Bits>
std::optional<int> Searcher<Bits>::cut_before_moves(const Node& node, int estimate) {
  if (!may_prune_ || node.is_principal || frame().in_check || std::abs(node.beta) >= least_mate_score)
    return std::nullopt;
  if (node.depth <= 7 && estimate - (80 * (node.depth - (node.improves ? 1 : 0))) - 10 >= node.beta)
    return (estimate + node.beta) / 2;
  const Bits pieces = state_.men(state_.turn) & ~state_.king(state_.turn) & ~state_.men(compiled_.pawn);
  if (node.depth < 3 || estimate < node.beta || frame().arrival == 0 || pieces == 0 ||
      compiled_.king == game::no_type)
    return std::nullopt;

  const Bits passed = std::exchange(state_.rights.passed, 0);
  state_.turn = opponent(state_.turn);
  ++ply_;
  frame() = {.key = state_.key(), .clocks = {.count = frame(1).clocks.count}, .killers = frame().killers};
  const int less = 4 + (node.depth / 4) + std::min((estimate - node.beta) / 180, 3);
  const int score = -search(-node.beta, 1 - node.beta, node.depth - less, !node.expects_cut);
  --ply_;
  state_.turn = opponent(state_.turn);
  state_.rights.passed = passed;
  return score >= node.beta ? std::optional(score >= least_mate_score ? node.beta : score) : std::nullopt;
}

/// Near the leaves, skips late quiet moves (late move pruning) and moves that lose too much in a static
/// exchange. A check is never too late, since it may be the mate that a sacrifice was made for.
template <typename Bits>
bool Searcher<Bits>::is_hopeless(const Node& node, Move move, bool is_quiet) {
  if (!may_prune_ || ply_ == 0 || node.best <= -least_mate_score || node.depth > 8) return false;
  if (!is_quiet) return !order_.exchange_holds(state_, move, -100 * node.depth);
  if (frame().in_check) return false;
  if (node.tried > (4 + (node.depth * node.depth)) / (node.improves ? 1 : 2) && !order_.checks(state_, move))
    return true;
  const int depth = std::max(node.depth - reduction(node.depth, node.tried), 0);
  return !order_.exchange_holds(state_, move, -25 * depth * depth);
}

template <typename Bits>
int Searcher<Bits>::reduction_for(const Node& node, Move move) {
  if (node.depth < 3 || node.tried <= (node.is_principal ? 2 : 1)) return 0;
  return reduction(node.depth, node.tried) + (node.improves ? 0 : 1) + (node.expects_cut ? 1 : 0) -
         (node.is_principal ? 1 : 0) - (order_.record(state_, move, earlier()) / 7000);
}

/// Principal variation search of the move just played. A null-window search, reduced by `less` plies, tries
/// to show that the move is no better than alpha. Only if that fails is it searched at full depth, and then
/// with the full window.
template <typename Bits>
int Searcher<Bits>::search_child(const Node& node, int less) {
  const int depth = node.depth - 1 + (frame().in_check && ply_ < 2 * root_depth_ ? 1 : 0);
  if (node.is_principal && node.tried == 1) return -search(-node.beta, -node.alpha, depth, false);
  less = std::max(std::min(less, depth - 1), 0);
  int score = -search(-node.alpha - 1, -node.alpha, depth - less, less > 0 || !node.expects_cut);
  if (less > 0 && score > node.alpha) score = -search(-node.alpha - 1, -node.alpha, depth, !node.expects_cut);
  return score > node.alpha && score < node.beta ? -search(-node.beta, -node.alpha, depth, false) : score;
}

template <typename Bits>
int Searcher<Bits>::score_after(const Node& node, Move move, bool is_quiet) {
  const int less = is_quiet ? reduction_for(node, move) : 0;
  const bool is_futile = may_prune_ && is_quiet && ply_ > 0 && !frame().in_check &&
                         node.best > -least_mate_score && node.depth <= 6 &&
                         frame().evaluation + 70 + (90 * node.depth) <= node.alpha;
  const auto undo = enter(move);
  const int score = is_futile && !frame().in_check ? -infinite_score : search_child(node, less);
  leave(move, undo);
  return score;
}

template <typename Bits>
void Searcher<Bits>::learn_from_cut(Move move, int depth) {
  if (frame().killers[0] != move) frame().killers = {move, frame().killers[0]};
  const int bonus = std::min(220 * depth, 1800);
  order_.reward(state_, move, earlier(), bonus);
  for (const Move failed : lists_[ply_].tried_quiets) order_.reward(state_, failed, earlier(), -bonus);
}

template <typename Bits>
void Searcher<Bits>::try_moves(Node& node, Move first) {
  Lists& lists = lists_[ply_];
  rank_moves(first);
  lists.tried_quiets.clear();
  for (std::size_t place = 0; place < lists.moves.size(); ++place) {
    const Move move = pick(place);
    const bool is_quiet = !state_.captures(move) && move.action != Action::crown;
    if (is_hopeless(node, move, is_quiet)) continue;
    ++node.tried;
    const int score = score_after(node, move, is_quiet);
    if (is_stopped_) return;
    node.best = std::max(node.best, score);
    if (score > node.alpha) {
      node.alpha = score;
      node.best_move = move;
      if (ply_ == 0) favourite_ = move;
      lists.line.assign(1, move);
      if (node.is_principal)
        lists.line.insert(lists.line.end(), lists_[ply_ + 1].line.begin(), lists_[ply_ + 1].line.end());
    }
    if (score >= node.beta) {
      if (is_quiet) learn_from_cut(move, node.depth);
      return;
    }
    if (is_quiet) lists.tried_quiets.push_back(move);
  }
}

template <typename Bits>
int Searcher<Bits>::search(int alpha, int beta, int depth, bool expects_cut) {
  if (depth <= 0) return quiesce(alpha, beta);
  if (const auto settled = settled_score()) return *settled;
  Node node{.alpha = alpha,
            .beta = beta,
            .depth = depth,
            .is_principal = beta - alpha > 1,
            .expects_cut = expects_cut};
  const std::optional<Finding> finding = recall();
  if (finding && !node.is_principal && finding->depth >= depth && decides(*finding, alpha, beta))
    return finding->score;

  frame().evaluation = frame().in_check ? -infinite_score : static_score();
  node.improves = !frame().in_check && (ply_ < 2 || frame().evaluation > frame(2).evaluation);
  frame(-1).killers = {};
  const int standing = frame().evaluation;
  const bool is_corrected =
      finding && std::abs(finding->score) < least_mate_score && decides(*finding, standing, standing);
  if (const auto cut = cut_before_moves(node, is_corrected ? finding->score : standing)) return *cut;
  const Move recalled = finding ? finding->hint.move() : Move();
  const Move first = ply_ == 0 && favourite_ != Move() ? favourite_ : recalled;
  // Internal iterative reduction: with no move from the transposition table, search less deep. That stores a
  // move cheaply for the next visit.
  if (first == Move() && depth >= 4) --node.depth;

  game::Moves& moves = lists_[ply_].moves;
  if (ply_ == 0) {
    moves = candidates_;
  } else {
    game::list_moves_despite_goals(state_, moves);
  }
  if (moves.empty()) return score_of(game::verdict_without_moves(state_, frame().last).fate);
  try_moves(node, first);
  if (node.best <= alpha) {
    store(node.best, node.depth, Bound::upper, first);
  } else {
    store(node.best, node.depth, node.best >= beta ? Bound::lower : Bound::exact, node.best_move);
  }
  return node.best;
}

template class Searcher<game::Narrow>;
template class Searcher<game::Wide>;
template class Searcher<game::Huge>;

}  // namespace ashta::play
