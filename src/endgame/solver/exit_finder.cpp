#include "endgame/solver/exit_finder.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <utility>

#include "endgame/solver/attacks.hpp"

namespace ashta {
namespace {

/// Calls `visit(word, bit)` for each position of a run whose move is legal.
void for_each_legal(const WorthRun& run, auto visit) {
  for (std::size_t nth = 0; nth < run.offsets.size(); ++nth) {
    const BitOffset offset = run.base + run.offsets[nth];
    if (run.worths[nth].is_legal()) visit(offset / word_bits, bit_at(offset));
  }
}

}  // namespace

ExitFinder::ExitFinder(const LoggedTable& table, const Successors& successors, SliceWorker& worker,
                       Finishes& finishes)
    : table_(table),
      geometry_(table.geometry()),
      successors_(successors),
      worker_(worker),
      reader_(table, successors, worker),
      captures_(worker, reader_),
      double_steps_(worker, reader_, finishes) {}

void ExitFinder::begin_list(const Cell* among) {
  if (among_.size() == 0) among_ = PageArray<Cell>(geometry_.shape().cells());
  worker_.copy(among_.data(), among);
  uses_best_ = false;
}

Worth* ExitFinder::best() {
  if (best_.size() == 0) best_ = PageArray<Worth>(geometry_.shape().bits());
  if (!std::exchange(uses_best_, true)) std::ranges::fill(best_.span(), Worth());
  return best_.data();
}

void ExitFinder::add_words(std::uint32_t first_word, std::span<const Worth> worths) {
  direct_.add_words(worker_.kernels(), among_.data(), first_word, worths);
}

void ExitFinder::add_run(const WorthRun& run) {
  if (run.is_dense) {
    add_words(run.base / word_bits, {run.worths, word_bits});
    return;
  }
  direct_.add(
      run.offsets.size(), [run](std::size_t i) { return run.worths[i]; },
      [run](std::size_t i) {
        const BitOffset offset = run.base + run.offsets[i];
        return WordSet{bit_at(offset), static_cast<std::uint32_t>(offset / word_bits)};
      });
}

ExitList<WordSet> ExitFinder::end_list(BlobStore& store) {
  if (uses_best_) add_words(0, best_.span());
  if (!table_.metric().counts_solutions()) direct_.keep_best(among_.data());
  return {direct_, store};
}

ExitList<WordSet> ExitFinder::find_direct(const Conversion& turn, SliceId slice, MoveKinds kinds,
                                          const Cell* among, Cell* quiet, BlobStore& store) {
  const TableRules& rules = geometry_.rules();
  const Material& men = geometry_.men();
  const auto has_direct_exits = [&](Man man) {
    return man.colour == turn.mover && (rules.is_pawn(man) || rules.habits(man).zeroes_by_moving ||
                                        rules.piece(man.letter).promotes(man.colour));
  };
  const bool has_bikjang = rules.variant().pass.bikjang;
  if ((!has_bikjang && std::ranges::none_of(men, has_direct_exits)) || worker_.count(among) == 0) return {};
  if (geometry_.layout().zeroes_within_stage) reader_.forget_own_worths();
  begin_list(among);
  if (has_bikjang) add_bikjang(slice, quiet);
  if (kinds.quiet && kinds.promotions)
    successors_.visit_promotions(turn, slice, [&](std::span<const Worth> worths) { add_words(0, worths); });
  const Selection whole(geometry_, slice);
  for (const ManId man : men.ids()) {
    if (has_direct_exits(men[man]))
      whole.for_each_square(
          man, [&](const Selection& placed) { add_direct(turn, slice, kinds, placed, man, quiet); });
  }
  return end_list(store);
}

// The moves that bikjang forbids need not be left out, since each lets the opponent draw in turn.
void ExitFinder::add_bikjang(SliceId slice, Cell* quiet) {
  Cell* facing = worker_.scratch.data();
  worker_.erase(facing);
  mark_facing_kings(Selection(geometry_, slice), facing);
  worker_.intersect(facing, among_.data());
  if (quiet != nullptr) worker_.subtract(quiet, facing);
  std::vector<WordSet>& sets = direct_.bucket(Worth::draw());
  for (std::uint32_t word = 0; word < geometry_.shape().cells() * cell_lanes; ++word) {
    if (const Word bits = word_at(facing, word); bits != 0) sets.push_back({bits, word});
  }
}

void ExitFinder::add_direct(const Conversion& turn, SliceId slice, MoveKinds kinds, const Selection& placed,
                            ManId man, Cell* quiet) {
  const bool is_pawn = !geometry_.layout().has_axis(man);
  const RunVisitor keep_capture = [this, quiet](const WorthRun& run) {
    add_run(run);
    if (quiet != nullptr)
      for_each_legal(run, [=](std::size_t word, Word bit) { word_at(quiet, word) &= ~bit; });
  };
  for (const Step& step : geometry_.steps(man, placed.squares()[man])) {
    if (!(step.captures ? kinds.captures : kinds.quiet) ||
        (!is_pawn && !step.zeroes && step.arrival.becomes.empty()))
      continue;
    if (step.captures) {
      reader_.read_captures(turn, placed, man, step,
                            is_pawn ? MoveReader::Arrivals::all : MoveReader::Arrivals::promotions,
                            keep_capture);
    } else if (is_pawn) {
      if (step.arrival.stays) add_pawn_step(turn, slice, placed, man, step);
    } else {
      add_piece_step(turn, placed, man, step);
    }
  }
}

void ExitFinder::add_piece_step(const Conversion& turn, const Selection& placed, ManId man,
                                const Step& step) {
  const RunVisitor keep = [this](const WorthRun& run) { keep_best_move(run, table_.metric(), best()); };
  placed.for_each_way(step, [&](Selection& way) {
    if (!way.vacate(step.to)) return;
    way.move(man, step.to);
    for (const char letter : step.arrival.becomes) reader_.read(turn.promoting(man, letter), way, keep);
    if (step.zeroes && step.arrival.stays) reader_.read(turn, way, keep, Clock::zeroed);
  });
}

void ExitFinder::add_pawn_step(const Conversion& turn, SliceId slice, Selection stepped, ManId pawn,
                               const Step& step) {
  const Square from = stepped.squares()[pawn];
  if (!stepped.vacate(step.to) || !stepped.vacate(step.path)) return;
  stepped.move(pawn, step.to);
  const std::optional<Location> next = geometry_.index().locate(stepped.squares());
  if (!next) return;
  assert(geometry_.index().stage_of(next->slice) < geometry_.index().stage_of(slice));
  if (step.is_initial && double_steps_.can_be_taken(stepped, pawn, from)) {
    double_steps_.keep_best(turn, slice, stepped, pawn, from, clock_after(step), best());
  } else if (next->symmetry == 0 && !turn.converts()) {
    add_logged_step(turn.mover, next->slice, stepped, clock_after(step));
  } else {
    reader_.read(
        turn, stepped, [this](const WorthRun& run) { keep_best_move(run, table_.metric(), best()); },
        clock_after(step));
  }
}

void ExitFinder::add_logged_step(Colour mover, SliceId next, const Selection& stepped, Clock clock) {
  // The positions that have the step, until they are found in the log. Those that are left are drawn.
  Cell* left = worker_.scratch.data();
  Cell* alike = worker_.found.data();
  worker_.find_legal(opponent(mover), next, left);
  stepped.mark(alike);
  worker_.intersect(left, alike);
  const std::size_t words = geometry_.shape().cells() * cell_lanes;
  const auto add = [&](Worth worth, auto for_each_word) {
    std::vector<WordSet>& sets = direct_.bucket(worth);
    for_each_word([&](std::size_t word, Word bits) {
      bits &= word_at(left, word);
      word_at(left, word) ^= bits;
      if (bits != 0) sets.push_back({bits, static_cast<std::uint32_t>(word)});
    });
  };
  const auto add_whole = [&](Worth worth, Cell* cells) {
    add(worth, [&](auto visit) {
      for (std::size_t word = 0; word < words; ++word) visit(word, word_at(cells, word));
    });
  };

  std::map<Worth, std::vector<const LogEntry*>> by_worth;
  for (const LogEntry& entry : table_.log(opponent(mover), next).entries)
    by_worth[if_zeroing(worth_of_move_to(entry.value, table_.metric()), table_.metric(), clock)].push_back(
        &entry);
  for (const auto& group : by_worth) {
    if (group.second.size() == 1) {
      add(group.first,
          [&](auto visit) { table_.for_each_word_of(*group.second.front(), worker_.bytes, visit); });
      continue;
    }
    worker_.erase(alike);
    for (const LogEntry* entry : group.second)
      table_.for_each_word_of(*entry, worker_.bytes,
                              [&](std::size_t word, Word bits) { word_at(alike, word) |= bits; });
    add_whole(group.first, alike);
  }
  add_whole(Worth::draw(), left);
  worker_.erase(alike);
}

ExitList<WordSet> ExitFinder::find_answers(const Conversion& turn, SliceId slice, BlobStore& store) {
  assert(turn.converts());
  const Selection whole(geometry_, slice);
  whole.mark(worker_.scratch.data());
  begin_list(worker_.scratch.data());
  reader_.read(turn, whole, [this](const WorthRun& run) { keep_best_move(run, table_.metric(), best()); });
  return end_list(store);
}

ExitList<WordSet> ExitFinder::find_losses(const Table& mates, Colour to_move, SliceId slice,
                                          BlobStore& store) {
  begin_list(worker_.found.data());
  worker_.read_worths(mates, to_move, slice, Clock::runs_on, best());
  worker_.kernels().find_between(geometry_.shape(), best(), Worth::win_in(Metric::most_plies),
                                 Worth::win_in(0), among_.data());
  return end_list(store);
}

void ExitFinder::find_flag_replies(SliceId slice, Cell* replies) {
  const TableRules& rules = geometry_.rules();
  const Conversion turn = turn_of(Colour::black, false);
  const RunVisitor mark = [=](const WorthRun& run) {
    for_each_legal(run, [=](std::size_t word, Word bit) { word_at(replies, word) |= bit; });
  };
  worker_.erase(replies);
  // Only where White's king has arrived does a reply matter.
  Selection racing(geometry_, slice);
  std::optional<ManId> king;
  for (const ManId man : geometry_.men().ids()) {
    if (geometry_.men()[man].letter != rules.goal().king()) continue;
    if (geometry_.men()[man].colour == Colour::black) {
      king = man;
    } else if (!racing.confine(man, rules.variant().flag.region.white.on(rules.board()))) {
      return;
    }
  }
  if (!king) return;
  racing.for_each_square(*king, [&](const Selection& placed) {
    for (const Step& step : geometry_.steps(*king, placed.squares()[*king])) {
      if (!rules.variant().flag.region.black.has(rules.board(), step.to) || !step.arrival.stays) continue;
      if (step.captures) {
        reader_.read_captures(turn, placed, *king, step, MoveReader::Arrivals::all, mark);
        continue;
      }
      placed.for_each_way(step, [&](Selection& way) {
        if (!way.vacate(step.to)) return;
        way.move(*king, step.to);
        reader_.read_legality(Colour::black, way, mark);
      });
    }
  });
}

}  // namespace ashta
