#include "endgame/solver/settling.hpp"

namespace ashta {
namespace {

/// One slice's exits from forced positions.
struct ForcedExits {
  [[nodiscard]] int last_ply() const {
    return std::max({captures.last_ply(), answers.last_ply(), direct.last_ply()});
  }
  [[nodiscard]] bool has(Worth worth) const {
    return captures.has(worth) || answers.has(worth) || direct.has(worth);
  }

  CaptureList captures;
  ExitList<WordSet> answers;
  ExitList<WordSet> direct;
};

}  // namespace

void Settler::take_found(KeyId key, Value value, Cell* pending, SliceWorker& worker) {
  const SparseSet found{worker.found.data(), worker.mask};
  if (is_empty(found.mask)) return;
  worker.kernels().take_common(geometry_.shape(), stage_.fixed(key), found.cells, found.mask, pending);
  // A position that is in no entry is a draw.
  if (!resumes_ && value != Value::draw())
    stage_.work().table.append_settled(mover_, stage_.slice(key), value, found, worker);
  worker.kernels().erase(geometry_.shape(), found.mask, found.cells);
}

void Settler::take(KeyId key, Value value, const Cell* set, Cell* pending, SliceWorker& worker) {
  worker.copy(worker.found.data(), set);
  select_all(geometry_.shape(), worker.mask);
  take_found(key, value, pending, worker);
}

Value Settler::value_without_moves(bool in_check) const {
  const Fate fate = geometry_.rules().goal().without_moves(geometry_.men(), mover_, in_check);
  return fate == Fate::draw ? Value::stalemate() : value_of_finish(fate);
}

void Settler::settle_finished(KeyId key, Tools& tools) {
  Cell* replies = nullptr;
  if (mover_ == Colour::black && geometry_.rules().goal().allows_flag_reply()) {
    replies = stage_.unsettled(key);
    tools.exits.find_flag_replies(stage_.slice(key), replies);
    tools.worker.intersect(replies, stage_.undecided(key));
  }
  tools.finishes.for_each(mover_, geometry_.index().placement(stage_.slice(key)).squares, replies,
                          [&](Fate fate, const Cell* set) {
                            take(key, value_of_finish(fate), set, stage_.open(key).cells, tools.worker);
                          });
}

void Settler::settle_by_exits(const Conversion& turn, MoveKinds kinds) {
  const Shape& shape = geometry_.shape();
  const Team& team = stage_.work().team;
  BlobStore store(stage_.work().allowances.stash);
  IdVector<KeyId, ForcedExits> exits(geometry_.index().key_count());
  stage_.for_each_slice(mover_, [&](KeyId key, Tools& tools) {
    const SliceId slice = stage_.slice(key);
    if (kinds.captures) exits[key].captures = tools.exits.find_captures(turn, slice, store);
    if (kinds.quiet) exits[key].answers = tools.exits.find_answers(turn, slice, store);
    exits[key].direct = tools.exits.find_direct(turn, slice, kinds, stage_.unsettled(key), nullptr, store);
  });
  int last_ply = 0;
  for (const ForcedExits& each : exits) last_ply = std::max(last_ply, each.last_ply());
  for (const Worth worth : best_first(static_cast<int>(team.greatest(last_ply)))) {
    if (!team.any(std::ranges::any_of(exits, [&](const ForcedExits& each) { return each.has(worth); })))
      continue;
    stage_.for_each_slice(mover_, [&](KeyId key, Tools& tools) {
      const SparseSet targets = stage_.frontier(key);
      const auto add = [&](std::size_t word, Word bits) { add_word(shape, targets, word, bits); };
      tools.worker.erase(targets);
      exits[key].captures.for_each(worth, tools.worker.bytes, add);
      exits[key].answers.for_each(worth, tools.worker.bytes, add);
    });
    stage_.publish_frontier(mover_);
    stage_.for_each_slice(mover_, [&](KeyId key, Tools& tools) {
      SliceWorker& worker = tools.worker;
      stage_.find_predecessors(mover_, key, worker);
      exits[key].direct.for_each(worth, worker.bytes, [&](std::size_t word, Word bits) {
        add_word(shape, {worker.found.data(), worker.mask}, word, bits);
      });
      take_found(key, value_by_best_move(worth), stage_.unsettled(key), worker);
    });
  }
}

void Settler::settle_finished_and_forced() {
  const bool must_capture = geometry_.rules().variant().must_capture;
  const bool answers_checks = can_answer_checks(geometry_.men(), mover_);
  stage_.for_each_slice(mover_, [&](KeyId key, Tools& tools) {
    const Cell* open = stage_.open(key).cells;
    settle_finished(key, tools);
    tools.worker.intersect(stage_.undecided(key), open);
    tools.worker.copy(stage_.unsettled(key), open);
    if (answers_checks) tools.worker.subtract(stage_.unsettled(key), stage_.undecided(key));
  });
  if (answers_checks) {
    if (must_capture) settle_by_exits(turn_of(mover_, true), {.quiet = false});
    settle_by_exits(turn_of(mover_, true), {.captures = !must_capture});
    stage_.for_each_slice(mover_, [&](KeyId key, Tools& tools) {
      take(key, value_without_moves(true), stage_.unsettled(key), stage_.unsettled(key), tools.worker);
      for (Cell* set : {stage_.open(key).cells, stage_.unsettled(key)})
        tools.worker.copy(set, stage_.undecided(key));
    });
  }
  if (geometry_.rules().may_decline_promotion(mover_, geometry_.men())) settle_declined_promotions();
  if (!must_capture) return;
  settle_by_exits(turn_of(mover_, false), {.quiet = false});
  stage_.for_each_slice(mover_, [&](KeyId key, Tools& tools) {
    for (Cell* set : {stage_.open(key).cells, stage_.undecided(key)})
      tools.worker.intersect(set, stage_.unsettled(key));
  });
}

void mark_legal_arrivals(StageState& stage, Colour mover, KeyId key, const CaptureList& captures,
                         SliceWorker& worker) {
  const SparseSet targets = stage.frontier(key);
  stage.find_legal(opponent(mover), key, worker, targets.cells);
  select_all(stage.geometry().shape(), targets.mask);
  captures.for_all(worker.bytes, [&](std::size_t word, Word bits) { word_at(targets.cells, word) |= bits; });
}

void keep_stuck(StageState& stage, Colour mover, KeyId key, const ExitList<WordSet>& direct,
                SliceWorker& worker, Cell* cells) {
  stage.find_predecessors(mover, key, worker);
  worker.subtract(cells, worker.found.data());
  worker.erase(worker.found.data());
  direct.for_all(worker.bytes, [&](std::size_t word, Word bits) { word_at(cells, word) &= ~bits; });
}

Cell* Settler::find_stuck(KeyId key, const Cell* among, const ExitList<WordSet>& direct,
                          SliceWorker& worker) {
  Cell* stuck = stage_.unsettled(key);
  worker.copy(stuck, among);
  keep_stuck(stage_, mover_, key, direct, worker, stuck);
  return stuck;
}

void Settler::settle_declined_promotions() {
  const Conversion turn = turn_of(mover_, false);
  BlobStore store(stage_.work().allowances.stash);
  stage_.for_each_slice(mover_, [&](KeyId key, Tools& tools) {
    mark_legal_arrivals(stage_, mover_, key, tools.exits.find_captures(turn, stage_.slice(key), store),
                        tools.worker);
  });
  stage_.publish_frontier(mover_);
  stage_.for_each_slice(mover_, [&](KeyId key, Tools& tools) {
    const Cell* unchecked = stage_.undecided(key);
    const ExitList<WordSet> direct =
        tools.exits.find_direct(turn, stage_.slice(key), {.promotions = false}, unchecked, nullptr, store);
    take(key, Value::stalemate(), find_stuck(key, unchecked, direct, tools.worker), stage_.open(key).cells,
         tools.worker);
  });
}

void Settler::settle_stuck() {
  const Shape& shape = geometry_.shape();
  stage_.for_each_slice(mover_, [&](KeyId key, Tools& tools) {
    mark_legal_arrivals(stage_, mover_, key, stage_.known(mover_, key).captures, tools.worker);
  });
  stage_.publish_frontier(mover_);
  stage_.for_each_slice(mover_, [&](KeyId key, Tools& tools) {
    SliceWorker& worker = tools.worker;
    Known& known = stage_.known(mover_, key);
    Cell* open = stage_.open(key).cells;
    Cell* stuck = find_stuck(key, open, known.direct, worker);
    worker.subtract(open, stuck);
    // With no move there is no capture, so of these just the stalemates are quiet.
    take(key, value_without_moves(false), stage_.undecided(key), stuck, worker);
    take(key, value_without_moves(true), stuck, stuck, worker);
    known.unsettled = stage_.stash().put(std::span(open, shape.cells()));
  });
}

}  // namespace ashta
