#include "play/clock_prover.hpp"

namespace ashta::play {
namespace {

using Answer = ClockProof::Answer;

/// Keeps the recursion within a thread's stack.
constexpr std::size_t deepest_proof = 1000;
constexpr std::size_t most_known_positions = 200'000;

/// The score of a move, from that of the position after it.
Score for_mover(Score after) {
  if (after.category == Category::draw) return after;
  return after.category == Category::loss ? Score{Category::win, 1 - after.dtm}
                                          : Score{Category::loss, -1 - after.dtm};
}

/// Sorts wins first, and then the quicker win or the slower loss. Of equals, the winner would reset the
/// clock.
std::tuple<int, int, bool> table_order(const TableMove& move) {
  const Score score = move.score.value_or(Score());
  return {-static_cast<int>(score.category), score.dtm,
          move.resets_clock != (score.category == Category::win)};
}

}  // namespace

template <typename Bits>
ClockProver<Bits>::ClockProver(problem::Course<Bits> course, const problem::StoredEndings& endings,
                               int longest_sure, ClockMemory& memory, std::function<bool()> should_stop)
    : course_(std::move(course)),
      endings_(endings),
      longest_sure_(longest_sure),
      memory_(memory),
      should_stop_(std::move(should_stop)) {
  if (memory.spent != course_.spent() || memory.positions.size() > most_known_positions)
    memory = {.spent = course_.spent()};
}

template <typename Bits>
int ClockProver<Bits>::left_after(bool resets_clock, int left) const {
  return resets_clock ? game::plies_allowed(course_.rules(), {}) : left - 1;
}

template <typename Bits>
bool ClockProver<Bits>::is_sure(int plies, int left) const {
  return plies <= std::min(left, longest_sure_);
}

template <typename Bits>
std::vector<TableMove> ClockProver<Bits>::assess(const game::Moves& moves, int left) {
  std::vector<TableMove> assessed;
  for (const game::Move move : moves) {
    TableMove each{move, game::resets_clock(course_.state(), move)};
    course_.play(move);
    const std::optional<Score> after = course_.repeats() ? Score() : endings_.score(course_.state());
    course_.take_back();
    if (after) {
      each.score = for_mover(*after);
      each.lateness = std::abs(after->dtm) - left_after(each.resets_clock, left);
    }
    assessed.push_back(each);
  }
  probes_ += moves.size();
  std::ranges::stable_sort(assessed, {}, table_order);
  return assessed;
}

template <typename Bits>
std::vector<TableMove> ClockProver<Bits>::assess_all(int left) {
  game::Moves moves;
  game::list_moves(course_.state(), moves);
  return assess(moves, left);
}

template <typename Bits>
ClockProof ClockProver<Bits>::prove(const TableMove& move, int left) {
  if (!move.score) return {};
  if (move.score->category == Category::draw) return {Answer::fails};
  const int plies = std::abs(move.score->dtm) - 1;
  left = left_after(move.resets_clock, left);
  ClockProof proof{Answer::mates, plies, plies};
  if (!is_sure(plies, left)) {
    course_.play(move.move);
    proof = prove_position(move.score->category == Category::loss, left);
    course_.take_back();
  }
  return {proof.answer, move.resets_clock ? 1 : proof.quiet_plies + 1, proof.plies + 1};
}

template <typename Bits>
ClockProof ClockProver<Bits>::prove_position(bool attacks, int left) {
  if (left <= 0) return {Answer::fails};
  const game::Key key = course_.state().key();
  if (const auto found = memory_.positions.find(key); found != memory_.positions.end()) {
    const auto& [mate, too_few] = found->second;
    if (mate.answer == Answer::mates && mate.quiet_plies <= left) return mate;
    if (too_few >= left) return {Answer::fails};
  }
  if (is_worn_out() || course_.plies() >= deepest_proof) return {};
  const ClockProof proof = try_moves(attacks, left);
  if (proof.answer == Answer::unknown) return proof;
  auto& [mate, too_few] = memory_.positions[key];
  if (proof.answer == Answer::fails) {
    too_few = std::max(too_few, left);
    return proof;
  }
  // The search may have come round to this position again, and found a mate with less of the clock.
  if (mate.answer != Answer::mates || proof.quiet_plies < mate.quiet_plies) mate = proof;
  return mate;
}

template <typename Bits>
ClockProof ClockProver<Bits>::try_moves(bool attacks, int left) {
  std::vector<TableMove> moves = assess_all(left);
  std::erase_if(moves, [&](const TableMove& move) {
    return attacks && move.score && move.score->category != Category::win;
  });
  std::ranges::stable_sort(moves, {},
                           [&](const TableMove& move) { return attacks ? move.lateness : -move.lateness; });
  ClockProof all{attacks ? Answer::fails : Answer::mates};
  for (const TableMove& move : moves) {
    const ClockProof proof = prove(move, left);
    if (proof.answer == (attacks ? Answer::mates : Answer::fails)) return proof;
    if (proof.answer == Answer::unknown) all.answer = Answer::unknown;
    all.quiet_plies = std::max(all.quiet_plies, proof.quiet_plies);
    all.plies = std::max(all.plies, proof.plies);
  }
  return all;
}

template <typename Bits>
bool ClockProver<Bits>::line_fits(const TableMove& move, int left) {
  if (!move.score || move.score->category == Category::draw) return false;
  left = left_after(move.resets_clock, left);
  if (is_sure(std::abs(move.score->dtm) - 1, left)) return true;
  if (left <= 0) return false;
  // With no time to find out, the table is believed.
  if (should_stop_() || course_.plies() >= deepest_proof) return true;
  course_.play(move.move);
  const std::vector<TableMove> replies = assess_all(left);
  const bool fits = !replies.empty() && line_fits(replies.front(), left);
  course_.take_back();
  return fits;
}

template class ClockProver<game::Narrow>;
template class ClockProver<game::Wide>;
template class ClockProver<game::Huge>;

}  // namespace ashta::play
