#include "endgame/solver/en_passant.hpp"

#include "endgame/reference/moves.hpp"
#include "endgame/solver/attacks.hpp"

namespace ashta {

std::vector<DoubleSteps::Taking> DoubleSteps::takings_after(const Selection& stepped, ManId pawn,
                                                            Square from) const {
  const Material& men = geometry_.men();
  std::vector<Taking> takings;
  if (geometry_.layout().royals.has(pawn)) return takings;
  const std::vector<Square> passed = squares_passed(geometry_.layout().board, from, stepped.squares()[pawn]);
  for (const ManId taker : men.ids()) {
    const SquareSet& landings = geometry_.rules().habits(men[taker]).en_passant;
    if (men[taker].colour == men[pawn].colour || landings.none()) continue;
    for (const Square origin : stepped.squares_of(taker)) {
      const std::span<const Step> steps = geometry_.steps(taker, origin);
      for (const Step& step : steps) {
        // A man takes en passant only where he could not simply move.
        const auto moves_there = [&](const Step& other) { return !other.captures && other.to == step.to; };
        if (landings[step.to] && std::ranges::count(passed, step.to) > 0 &&
            std::ranges::none_of(steps, moves_there))
          takings.push_back({taker, origin, &step});
      }
    }
  }
  return takings;
}

void DoubleSteps::find_barred(const Conversion& reply, const Selection& stepped) {
  Cell* barred = barred_.data();
  worker_.erase(barred);
  if (!geometry_.layout().has_settled_positions) return;
  if (geometry_.rules().goal().counts_checks()) mark_checks(worker_, reply.mover, stepped.squares(), barred);
  if (reply.has_checked[opponent(reply.mover)])
    worker_.kernels().complement(geometry_.shape(), geometry_.fixed_men(stepped.squares()), barred);
  finishes_.for_each(reply.mover, stepped.squares(), nullptr,
                     [&](Fate /*fate*/, const Cell* over) { worker_.add(barred, over); });
}

void DoubleSteps::read_replies(const Conversion& reply, const Selection& stepped, ManId pawn,
                               std::span<const Taking> takings) {
  find_barred(reply, stepped);
  const auto keep = [&](const WorthRun& run, bool only_beside_en_passant) {
    for (std::size_t nth = 0; nth < run.offsets.size(); ++nth) {
      const BitOffset offset = run.base + run.offsets[nth];
      const bool is_barred = (word_at(barred_.data(), offset / word_bits) & bit_at(offset)) != 0;
      if (!is_barred && (!only_beside_en_passant || replies_[offset].is_legal()))
        replies_[offset] = together(replies_[offset], run.worths[nth], geometry_.rules().metric());
    }
  };
  for (const Taking& taking : takings) {
    Selection aimed = stepped;
    if (!aimed.place(taking.taker, taking.from) || !aimed.vacate(taking.step->to)) continue;
    aimed.for_each_way(*taking.step, [&](Selection& way) {
      way.move(taking.taker, taking.step->to);
      reader_.read_capture(reply, way, taking.taker, pawn, [&](const WorthRun& run) { keep(run, false); });
    });
  }
  if (!geometry_.rules().variant().must_capture) return;
  // He must capture, but any other capture will do as well.
  const RunVisitor keep_other = [&](const WorthRun& run) { keep(run, true); };
  for (const ManId man : geometry_.men().ids()) {
    if (geometry_.men()[man].colour != reply.mover) continue;
    stepped.for_each_square(man, [&](const Selection& placed) {
      for (const Step& step : geometry_.steps(man, placed.squares()[man])) {
        if (step.captures)
          reader_.read_captures(reply, placed, man, step, MoveReader::Arrivals::all, keep_other);
      }
    });
  }
}

bool DoubleSteps::leaves_stalemate(const Conversion& turn, Address before, ManId pawn, Square to) const {
  ManSquares squares = geometry_.squares_at(before);
  squares[pawn] = to;
  return moves_despite_goal(geometry_.rules(),
                            position_of(geometry_.rules(), geometry_.men(), squares, opponent(turn.mover)))
      .empty();
}

void DoubleSteps::keep_best(const Conversion& turn, SliceId slice, const Selection& stepped, ManId pawn,
                            Square from, Clock clock, Worth* best) {
  const std::vector<Taking> takings = takings_after(stepped, pawn, from);
  if (replies_.size() == 0) {
    replies_ = PageArray<Worth>(geometry_.shape().bits());
    barred_ = PageArray<Cell>(geometry_.shape().cells());
  }
  std::ranges::fill(replies_.span(), Worth());
  Conversion reply{.mover = opponent(turn.mover), .has_checked = turn.has_checked};
  read_replies(reply, stepped, pawn, takings);
  reply.has_checked[turn.mover] = true;
  if (can_answer_checks(geometry_.men(), reply.mover)) read_replies(reply, stepped, pawn, takings);

  const bool must_capture = geometry_.rules().variant().must_capture;
  const Metric metric = geometry_.rules().metric();
  const bool hides_stalemates = turn.converts() || metric.counts_solutions();
  reader_.read(turn, stepped, [&](const WorthRun& run) {
    for (std::size_t nth = 0; nth < run.offsets.size(); ++nth) {
      const BitOffset offset = run.base + run.offsets[nth];
      Worth step = run.worths[nth];
      if (hides_stalemates && step.is_draw() && replies_[offset].is_loss() &&
          leaves_stalemate(turn, {slice, offset}, pawn, stepped.squares()[pawn]))
        step = Worth::stalemate();
      step = with_en_passant(step, replies_[offset], must_capture, metric);
      best[offset] = together(best[offset], if_zeroing(step, metric, clock), metric);
    }
  });
}

}  // namespace ashta
