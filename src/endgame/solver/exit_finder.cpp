#include "endgame/solver/exit_finder.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ashta {

ExitFinder::ExitFinder(const Table& table, const Successors& successors, SliceWorker& worker)
    : table_(table), geometry_(table.geometry()), successors_(successors), worker_(worker) {
  if (geometry_.layout().pawns.empty()) return;
  for (PageArray<Value>* values : {&best_, &replies_, &own_worths_})
    *values = PageArray<Value>(geometry_.shape().bits());
}

ExitList<BitOffset> ExitFinder::find_captures(Colour mover, int slice, BlobStore& store) {
  const Material& men = geometry_.men();

  for (int captor = 0; captor < std::ssize(men); ++captor) {
    if (men[captor].colour != mover || is_pawn(men[captor])) continue;
    for (int victim = 2; victim < std::ssize(men); ++victim) {
      if (men[victim].colour != mover) gather_captures(slice, captor, victim);
    }
  }
  return {captures_, store};
}

void ExitFinder::gather_captures(int slice, int captor, int victim) {
  const Layout& layout = geometry_.layout();
  Query query = whole_slice(geometry_, slice);
  std::vector<BitOffset> together;
  if (layout.axis_of(captor) < 0) {
    if (!pin(query, victim, query.squares[captor])) return;
  } else if (layout.axis_of(victim) < 0) {
    if (!pin(query, captor, query.squares[victim])) return;
  } else {
    std::ranges::transform(geometry_.offsets(layout.axis_of(captor)),
                           geometry_.offsets(layout.axis_of(victim)), std::back_inserter(together),
                           std::plus{});
    std::ranges::find(query.free, captor, &FreeMan::man)->offsets = together;
  }
  const Conversion capture{.mover = layout.men[captor].colour, .captured = victim, .promoted = {}};
  gather(successors_.after(capture), query, [&](const Row& row) {
    captures_.add(
        row.offsets.size(), [row](std::size_t i) { return row.values[i]; },
        [row](std::size_t i) { return row.base + row.offsets[i]; });
  });
}

ExitList<WordSet> ExitFinder::find_pawn_moves(Colour mover, int slice, const Cell* legal, Cell* quiet,
                                              BlobStore& store) {
  const std::vector<PawnMove> moves = pawn_moves(geometry_, mover, slice);
  if (moves.empty()) return {};
  successors_.read_promotions(mover, slice, best_.span());
  for (const PawnMove& move : moves) {
    if (move.captures) {
      add_pawn_captures(mover, slice, move, quiet);
    } else if (!move.promotes) {
      add_pawn_step(mover, slice, move);
    }
  }
  pawn_sets_.clear();
  worker_.kernels().split_by_value(geometry_.shape(), legal, best_.data(), pawn_sets_);
  const WordSet* sets = pawn_sets_.data();
  pawn_moves_.add(
      pawn_sets_.size(), [=](std::size_t i) { return sets[i].value; },
      [=](std::size_t i) { return sets[i]; });
  return {pawn_moves_, store};
}

void ExitFinder::add_pawn_captures(Colour mover, int slice, const PawnMove& move, Cell* quiet) {
  const Material& men = geometry_.men();
  const auto keep = [&](const Row& row) {
    keep_best_move(row, best_.data());
    for (std::size_t i = 0; i < row.offsets.size(); ++i) {
      const BitOffset offset = row.base + row.offsets[i];
      if (row.values[i].is_legal()) word_at(quiet, offset / word_bits) &= ~bit_at(offset);
    }
  };
  for (int victim = 2; victim < std::ssize(men); ++victim) {
    Query query = whole_slice(geometry_, slice);
    if (men[victim].colour == mover || !pin(query, victim, move.to)) continue;
    query.squares[move.pawn] = move.to;
    if (!move.promotes) {
      gather(successors_.after({.mover = mover, .captured = victim, .promoted = {}}), query, keep);
      continue;
    }
    for (const char letter : geometry_.rules().promotions()) {
      gather(successors_.after({.mover = mover, .captured = victim, .promoted = move.pawn, .letter = letter}),
             query, keep);
    }
  }
}

const Value* ExitFinder::own_worths(Colour to_move, int slice) {
  if (own_worths_held_ != std::pair(to_move, slice))
    table_.read_worths(to_move, slice, worker_, own_worths_.data());
  own_worths_held_ = {to_move, slice};
  return own_worths_.data();
}

void ExitFinder::add_pawn_step(Colour mover, int slice, const PawnMove& move) {
  Query query = whole_slice(geometry_, slice);
  query.squares[move.pawn] = move.to;
  query.vacant = move.passed;

  // The usual case: the same positions, bit for bit, in another slice.
  if (const auto next = geometry_.index().locate(query.squares);
      next && next->symmetry == 0 && !move.passed) {
    worker_.kernels().keep_best(own_worths(opponent(mover), next->slice), best_.span());
    return;
  }

  Destination own_table{
      .geometry = &geometry_,
      .material = {.men = geometry_.men(), .origin = std::vector<int>(geometry_.men().size())},
      .values = [&](int next) { return own_worths(opponent(mover), next); }};
  std::iota(own_table.material.origin.begin(), own_table.material.origin.end(), 0);
  if (!find_en_passant(mover, slice, move, query)) {
    gather(own_table, query, [&](const Row& row) { keep_best_move(row, best_.data()); });
    return;
  }
  gather(own_table, query, [&](const Row& row) {
    for (std::size_t i = 0; i < row.offsets.size(); ++i) {
      const BitOffset offset = row.base + row.offsets[i];
      best_[offset] = std::max(best_[offset], with_en_passant(row.values[i], replies_[offset]));
    }
  });
}

bool ExitFinder::find_en_passant(Colour mover, int slice, const PawnMove& move, const Query& stepped) {
  bool found = false;
  for (const PawnMove& reply : pawn_moves(geometry_, opponent(mover), slice)) {
    if (!reply.captures || reply.to != move.passed) continue;
    if (!std::exchange(found, true)) std::ranges::fill(replies_.span(), Value());
    Query query = stepped;
    query.squares[reply.pawn] = reply.to;
    query.vacant.reset();
    gather(successors_.after({.mover = opponent(mover), .captured = move.pawn, .promoted = {}}), query,
           [&](const Row& row) { keep_best_move(row, replies_.data()); });
  }
  return found;
}

}  // namespace ashta
