#include "endgame/solver/exit_finder.hpp"

#include <algorithm>
#include <cassert>

#include <utility>

namespace ashta {

ExitFinder::ExitFinder(const Table& table, const Successors& successors, SliceWorker& worker)
    : table_(table), geometry_(table.geometry()), successors_(successors), worker_(worker) {
  if (geometry_.layout().pawns.empty()) return;
  for (PageArray<Worth>* worths : {&best_, &replies_, &own_worths_})
    *worths = PageArray<Worth>(geometry_.shape().bits());
}

ExitList<BitOffset> ExitFinder::find_captures(Colour mover, SliceId slice, BlobStore& store) {
  const Material& men = geometry_.men();

  for (const ManId captor : men.ids()) {
    if (men[captor].colour != mover || is_pawn(men[captor])) continue;
    for (const ManId victim : geometry_.layout().royals.capturable()) {
      if (men[victim].colour != mover) gather_captures(slice, captor, victim);
    }
  }
  return {captures_, store};
}

void ExitFinder::gather_captures(SliceId slice, ManId captor, ManId victim) {
  const Layout& layout = geometry_.layout();
  Query query = whole_slice(geometry_, slice);
  std::vector<BitOffset> together;
  if (!layout.has_axis(captor)) {
    if (!pin(query, victim, query.squares[captor])) return;
  } else if (!layout.has_axis(victim)) {
    if (!pin(query, captor, query.squares[victim])) return;
  } else {
    // Both are axes, and they go round the board together.
    std::ranges::transform(geometry_.offsets(layout.axis_of(captor)),
                           geometry_.offsets(layout.axis_of(victim)), std::back_inserter(together),
                           std::plus{});
    std::ranges::find(query.free, captor, &FreeMan::man)->offsets = together;
  }
  const Conversion capture{.mover = layout.men[captor].colour, .captured = victim, .promoted = {}};
  gather(successors_.after(capture), query, [&](const WorthRun& run) {
    captures_.add(
        run.offsets.size(), [run](std::size_t i) { return run.worths[i]; },
        [run](std::size_t i) { return run.base + run.offsets[i]; });
  });
}

ExitList<WordSet> ExitFinder::find_pawn_moves(Colour mover, SliceId slice, const Cell* legal, Cell* quiet,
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
  worker_.kernels().split_by_worth(geometry_.shape(), legal, best_.data(), pawn_sets_);
  const WordSet* sets = pawn_sets_.data();
  pawn_moves_.add(
      pawn_sets_.size(), [=](std::size_t i) { return sets[i].worth; },
      [=](std::size_t i) { return sets[i]; });
  return {pawn_moves_, store};
}

void ExitFinder::add_pawn_captures(Colour mover, SliceId slice, const PawnMove& move, Cell* quiet) {
  const Material& men = geometry_.men();
  const auto keep = [&](const WorthRun& run) {
    keep_best_move(run, best_.data());
    for (std::size_t i = 0; i < run.offsets.size(); ++i) {
      const BitOffset offset = run.base + run.offsets[i];
      if (run.worths[i].is_legal()) word_at(quiet, offset / word_bits) &= ~bit_at(offset);
    }
  };
  for (const ManId victim : geometry_.layout().royals.capturable()) {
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

const Worth* ExitFinder::own_worths(Colour mover, [[maybe_unused]] SliceId from, SliceId to) {
  assert(geometry_.index().stage_of(to) < geometry_.index().stage_of(from));
  if (own_worths_held_ != std::pair(mover, to))
    worker_.read_worths(table_, opponent(mover), to, own_worths_.data());
  own_worths_held_ = {mover, to};
  return own_worths_.data();
}

void ExitFinder::add_pawn_step(Colour mover, SliceId slice, const PawnMove& move) {
  Query query = whole_slice(geometry_, slice);
  query.squares[move.pawn] = move.to;
  query.vacant = move.passed;

  // The usual case: the same positions, bit for bit, in another slice.
  if (const auto next = geometry_.index().locate(query.squares);
      next && next->symmetry == 0 && !move.passed) {
    worker_.kernels().keep_best(own_worths(mover, slice, next->slice), best_.span());
    return;
  }

  Destination own_table{.geometry = &geometry_,
                        .material = {.men = geometry_.men()},
                        .worths = [&](SliceId next) { return own_worths(mover, slice, next); }};
  for (const ManId man : geometry_.men().ids()) own_table.material.origin.push_back(man);
  if (!find_en_passant(mover, slice, move, query)) {
    gather(own_table, query, [&](const WorthRun& run) { keep_best_move(run, best_.data()); });
    return;
  }
  gather(own_table, query, [&](const WorthRun& run) {
    for (std::size_t i = 0; i < run.offsets.size(); ++i) {
      const BitOffset offset = run.base + run.offsets[i];
      best_[offset] = std::max(best_[offset], with_en_passant(run.worths[i], replies_[offset]));
    }
  });
}

bool ExitFinder::find_en_passant(Colour mover, SliceId slice, const PawnMove& move, const Query& stepped) {
  bool found = false;
  for (const PawnMove& reply : pawn_moves(geometry_, opponent(mover), slice)) {
    if (!reply.captures || reply.to != move.passed) continue;
    if (!std::exchange(found, true)) std::ranges::fill(replies_.span(), Worth());
    Query query = stepped;
    query.squares[reply.pawn] = reply.to;
    query.vacant.reset();
    gather(successors_.after({.mover = opponent(mover), .captured = move.pawn, .promoted = {}}), query,
           [&](const WorthRun& run) { keep_best_move(run, replies_.data()); });
  }
  return found;
}

}  // namespace ashta
