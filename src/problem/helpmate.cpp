#include "problem/helpmate.hpp"

#include "endgame/rules/solutions.hpp"

namespace ashta::problem {
namespace {

struct CountProof {
  std::uint64_t plies : 8;
  std::uint64_t solutions : 56;
};

}  // namespace

template <typename Bits>
bool Helpmate<Bits>::is_too_far(int plies) {
  // In the tables it is Black who is mated.
  const bool mates_black = (course().state().turn == Colour::white) == Metric::is_win(plies);
  const StoredEndings* endings = mates_black ? this->endings_for(plies) : nullptr;
  const std::optional<Value> value = endings == nullptr ? std::nullopt : endings->helpmates(course().state());
  return value && (value->is_draw() || Solutions::in(*value).plies > plies);
}

template <typename Bits>
std::uint64_t Helpmate<Bits>::solutions(int plies) {
  game::Moves& moves = moves_[plies];
  if (plies == 0) return course().fate(moves) == Fate::loss ? 1 : 0;
  if (plies == 1 && this->last_move().is_usable()) {
    const int mates = this->last_move().count_mates(course().state(), std::numeric_limits<int>::max());
    return mates == 0 || course().is_cut_short() ? 0 : mates;
  }
  game::Key key = course().key_for(plies);
  key += mark_for(static_cast<std::uint64_t>(plies) << 16U);
  if (const auto known = this->proofs().template find<CountProof>(key); known.plies != 0)
    return known.solutions;
  std::uint64_t found = 0;
  if (!is_too_far(plies) && course().fate(moves) == Fate::none) {
    for (const game::Move move : moves) {
      this->play(move);
      found = std::min(found + solutions(plies - 1), most_solutions);
      course().take_back();
    }
  }
  this->proofs().store(key, CountProof{static_cast<std::uint8_t>(plies), found & most_solutions});
  return found;
}

template class Helpmate<game::Narrow>;
template class Helpmate<game::Wide>;
template class Helpmate<game::Huge>;

}  // namespace ashta::problem
