#include "endgame/find/sieve.hpp"

#include "endgame/probe/best_play.hpp"
#include "endgame/solver/attacks.hpp"
#include "support/random.hpp"

namespace ashta {
namespace {

void for_each_position(const Shape& shape, Cell* cells, auto visit) {
  for (std::size_t word = 0; word < shape.cells() * cell_lanes; ++word) {
    for (Word left = word_at(cells, word); left != 0; left &= left - 1)
      visit(static_cast<BitOffset>((word * word_bits) + std::countr_zero(left)));
  }
}

/// For a win, in the unit of `Query::length`.
template <typename Of>
int length_under(Metric metric, Grade<Of> win) {
  const int plies = metric.counts_solutions() ? Solutions::in(win).plies : win.plies();
  return metric.is_helpmate() ? plies : full_moves(plies);
}

}  // namespace

Sieve::Sieve(Sifting* sifting)
    : sifting_(*sifting),
      query_(sifting->query),
      geometry_(sifting->table.geometry()),
      worker_(geometry_),
      worths_(geometry_.shape().bits()),
      matches_(geometry_.shape().cells()) {
  for (PageArray<Cell>& room : room_) room = PageArray<Cell>(geometry_.shape().cells());
}

void Sieve::select(Worth least, Worth most, Cell* cells) const {
  worker_.kernels().find_between(geometry_.shape(), worths_.data(), least, most, cells);
}

void Sieve::find_zugzwangs(SliceId slice) {
  // Neither side wins if it is to move, and one loses.
  const auto result_of = [](Value value) {
    if (value.is_draw()) return Worth::draw();
    return value.is_win() ? Worth::win_in(0) : Worth::loss_in(0);
  };
  Cell* matches = matches_.data();
  Cell* white_loses = room_[0].data();
  Cell* black_loses = room_[1].data();
  worker_.read_worths(sifting_.table, Colour::black, slice, Clock::runs_on, result_of, worths_.data());
  select(Worth::loss_in(0), Worth::draw(), matches);
  select(Worth::loss_in(0), Worth::loss_in(0), black_loses);
  worker_.read_worths(sifting_.table, Colour::white, slice, Clock::runs_on, result_of, worths_.data(),
                      matches);
  select(Worth::loss_in(0), Worth::draw(), white_loses);
  worker_.intersect(matches, white_loses);
  select(Worth::loss_in(0), Worth::loss_in(0), white_loses);
  Cell* both_lose = worker_.found.data();
  worker_.copy(both_lose, white_loses);
  worker_.intersect(both_lose, black_loses);
  worker_.add(white_loses, black_loses);
  worker_.intersect(matches, query_.whole_point ? both_lose : white_loses);
  worker_.copy(room_[2].data(), both_lose);
  worker_.erase(both_lose);
  if (worker_.count(matches) == 0) return;
  for (const Colour side : both_colours) {
    if (query_.no_capture)
      drop_captures(slice, side, [](const Position& /*after*/, BitOffset /*offset*/) { return true; });
  }
  caught_.counts.white += count_fixed(slice, matches);
  worker_.intersect(room_[2].data(), matches);
  caught_.whole_point += count_fixed(slice, room_[2].data());
  pick(slice, Colour::white);
}

int Sieve::length_of(Value value) const {
  if (!value.is_win() || (query_.unique != Counted::nothing && Solutions::in(value).are_several)) return 0;
  const int length = length_under(sifting_.table.metric(), value);
  return query_.length.value_or(length) == length ? length : 0;
}

void Sieve::find_mates(SliceId slice, Colour to_move) {
  int longest = 0;
  const auto by_length = [&](Value value) {
    longest = std::max(longest, length_of(value));
    return Worth::loss_in(length_of(value));
  };
  worker_.read_worths(sifting_.table, to_move, slice, Clock::runs_on, by_length, worths_.data());
  if (!query_.longest && longest > 0) {
    select(Worth::loss_in(1), Worth::loss_in(longest), matches_.data());
    take_mates(slice, to_move, 0);
  }
  for (int length = longest; query_.longest && length >= sifting_.longest; --length) {
    select(Worth::loss_in(length), Worth::loss_in(length), matches_.data());
    take_mates(slice, to_move, length);
  }
}

void Sieve::take_mates(SliceId slice, Colour to_move, int length) {
  if (worker_.count(matches_.data()) == 0) return;
  if (query_.no_check) {
    // He is out of check exactly where the position would be legal with the other side to move.
    worker_.find_legal(opponent(to_move), slice, room_[0].data());
    worker_.intersect(matches_.data(), room_[0].data());
  }
  std::uint64_t count = count_fixed(slice, matches_.data());
  if (query_.no_capture && count > 0) {
    const Metric metric = sifting_.play.rules().metric();
    drop_captures(slice, to_move, [&](const Position& next, BitOffset offset) {
      const Worth worth = worth_of_move_to(value_of(sifting_.play, next), metric);
      return worth.is_win() && length_under(metric, worth) == worths_[offset].plies();
    });
    count = count_fixed(slice, matches_.data());
  }
  if (count == 0 || length < caught_.length) return;
  if (length > caught_.length) caught_ = {.length = length};
  for (int known = sifting_.longest;
       known < length && !sifting_.longest.compare_exchange_weak(known, length);) {
  }
  caught_.counts[to_move] += count;
  pick(slice, to_move);
}

// The kernels find where he attacks an enemy at all. Only those positions are looked at one by one.
void Sieve::drop_captures(SliceId slice, Colour mover,
                          const std::function<bool(const Position&, BitOffset)>& matters) {
  const TableRules& rules = sifting_.play.rules();
  std::vector<ManId> victims;
  for (const ManId man : geometry_.layout().royals.capturable()) {
    if (geometry_.men()[man].colour != mover) victims.push_back(man);
  }
  Cell* attacks = room_[0].data();
  worker_.erase(attacks);
  mark_attacks(worker_, victims, geometry_.index().placement(slice).squares, attacks);
  worker_.intersect(attacks, matches_.data());
  for_each_position(geometry_.shape(), attacks, [&](BitOffset offset) {
    const Position position =
        position_of(rules, geometry_.men(), geometry_.squares_at({slice, offset}), mover);
    const auto spoils = [&](const Move& move) {
      return move.victim && matters(after(rules, position, move), offset);
    };
    if (std::ranges::any_of(legal_moves(rules, position), spoils))
      word_at(matches_.data(), offset / word_bits) &= ~bit_at(offset);
  });
}

std::uint64_t Sieve::count_fixed(SliceId slice, Cell* kept) {
  const Images& images = sifting_.images;
  const auto weight = static_cast<std::uint64_t>(geometry_.index().placement(slice).weight);
  if (query_.fixed.empty()) return weight * images.count() * worker_.count(kept);
  Cell* all = room_[0].data();
  Cell* some = room_[1].data();
  worker_.copy(all, kept);
  worker_.erase(kept);
  std::uint64_t count = 0;
  for (int symmetry = 0; symmetry < images.count(); ++symmetry) {
    worker_.copy(some, all);
    images.keep_fixed(slice, symmetry, some, worker_.scratch.data());
    count += weight * worker_.count(some);
    worker_.add(kept, some);
  }
  return count;
}

void Sieve::pick(SliceId slice, Colour to_move) {
  std::vector<Pick>& picks = caught_.picks;
  const std::uint64_t seed =
      Random(query_.seed, (2 * slice.number()) + (to_move == Colour::white ? 0 : 1)).next();
  for_each_position(geometry_.shape(), matches_.data(), [&](BitOffset offset) {
    const Pick next{Random(seed, offset).next(), {slice, offset}, to_move};
    const bool is_full = picks.size() > query_.limit;
    if ((is_full && picks.front().rank < next.rank) || !sifting_.images.is_home(next.address)) return;
    picks.push_back(next);
    std::ranges::push_heap(picks, {}, &Pick::rank);
    if (!is_full) return;
    std::ranges::pop_heap(picks, {}, &Pick::rank);
    picks.pop_back();
  });
}

}  // namespace ashta
