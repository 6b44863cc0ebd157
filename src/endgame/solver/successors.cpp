#include "endgame/solver/successors.hpp"

#include <mutex>

#include "endgame/solver/attacks.hpp"

namespace ashta {
namespace {

bool promotes_by_moving(const Step& step) { return !step.captures && !step.arrival.becomes.empty(); }

/// Sittuyin's new fers may attack no enemy. False if no position is left.
bool keep_enemies_away(Selection& promoting, ManId pawn, Square to) {
  const Material& men = promoting.geometry().men();
  const std::vector<Square> attacked = diagonal_neighbours(promoting.geometry().layout().board, to);
  for (const ManId man : men.ids()) {
    if (men[man].colour != men[pawn].colour && !promoting.avoid(man, attacked)) return false;
  }
  return true;
}

/// Nor may that promotion uncover a check. `room` is overwritten.
void forbid_checks(SliceWorker& worker, Colour to_move, SliceId slice, Cell* room, Worth* worths) {
  worker.erase(room);
  mark_checks(worker, to_move, worker.geometry().index().placement(slice).squares, room);
  for (std::size_t word = 0; word < worker.geometry().shape().cells() * cell_lanes; ++word) {
    for (Word left = word_at(room, word); left != 0; left &= left - 1)
      worths[(word * word_bits) + std::countr_zero(left)] = Worth();
  }
}

/// Calls `visit(selection)` for each way in which a pawn can make a promotion without capture.
void for_each_promotion(const Geometry& geometry, SliceId slice, ManId pawn, char letter, const auto& visit) {
  const ManSquares fixed = geometry.index().placement(slice).squares;
  for (const Step& step : geometry.steps(pawn, fixed[pawn])) {
    if (step.captures || !contains(step.arrival.becomes, letter)) continue;
    Selection promoting(geometry, fixed);
    if ((step.to != fixed[pawn] && !promoting.vacate(step.to)) || !promoting.vacate(step.path)) continue;
    if (geometry.rules().variant().promotion.takes_a_turn && !keep_enemies_away(promoting, pawn, step.to))
      continue;
    promoting.move(pawn, step.to);
    visit(promoting);
  }
}

}  // namespace

bool is_read_in_advance(const Layout& layout, const Conversion& conversion) {
  return conversion.removed == 0 && conversion.promoted &&
         std::ranges::count(layout.pawns, *conversion.promoted) > 0;
}

Successors::Successors(const Geometry& geometry, const TableFinder& find, const Job& job, const Team& team,
                       Allowance& allowance)
    : geometry_(geometry), promotions_(find_promotions(team), geometry.shape().bits(), allowance) {
  std::map<std::tuple<Material, Colour, Clock, bool>, Arrivals> by_table;
  for (const Conversion& conversion : conversions_of(geometry.rules(), geometry.men())) {
    const Canonical material = convert(geometry.rules(), geometry.men(), conversion);
    const Colour to_move = material.side(opponent(conversion.mover));
    const Clock clock =
        geometry.rules().metric().has_rule() && conversion.changes_men() ? Clock::zeroed : Clock::runs_on;
    Arrivals& arrivals =
        by_table[{material.men, to_move, clock, is_read_in_advance(geometry.layout(), conversion)}];
    arrivals.to_move = to_move;
    arrivals.clock = clock;
    arrivals.conversions.emplace_back(conversion, material);
  }
  for (const auto& [kind, arrivals] : by_table) {
    const auto& [men, to_move, clock, is_in_advance] = kind;
    if (is_in_advance) {
      add_promotions(find(men), arrivals, job);
    } else {
      add_smaller_table(find(men), arrivals, allowance);
    }
  }
}

void Successors::add_smaller_table(const Table& table, const Arrivals& arrivals, Allowance& allowance) {
  SmallerTable& smaller = smaller_tables_.emplace_back(table.geometry(), allowance);
  const auto worths = [&table, &smaller, to_move = arrivals.to_move, clock = arrivals.clock](SliceId slice) {
    smaller.worths.fetch(slice.number());
    tbb::collaborative_call_once(smaller.read[slice], [&] {
      smaller.workers.local().read_worths(table, to_move, slice, clock, smaller.worths[slice.number()]);
    });
    return smaller.worths[slice.number()];
  };
  const auto release = [&smaller](SliceId slice) { smaller.worths.release(slice.number()); };
  for (const auto& [conversion, material] : arrivals.conversions) {
    destinations_.emplace(conversion, Destination{&table.geometry(), material, worths, release});
  }
}

std::size_t Successors::find_promotions(const Team& team) {
  const SliceIndex& index = geometry_.index();
  int count = 0;
  const auto add_turn = [&](const Conversion& turn) {
    for (const SliceId slice : index.all_slices()) {
      const ManSquares fixed = index.placement(slice).squares;
      const auto promotes = [&](ManId pawn) {
        return geometry_.men()[pawn].colour == turn.mover &&
               std::ranges::any_of(geometry_.steps(pawn, fixed[pawn]), promotes_by_moving);
      };
      promotion_places_[turn].push_back(
          team.owns(index.key_of(slice)) && std::ranges::any_of(geometry_.layout().pawns, promotes) ? count++
                                                                                                    : -1);
    }
  };
  for (const Colour mover : both_colours) {
    add_turn(turn_of(mover, false));
    if (can_answer_checks(geometry_.men(), mover)) add_turn(turn_of(mover, true));
  }
  return static_cast<std::size_t>(count);
}

void Successors::visit_promotions(const Conversion& turn, SliceId slice,
                                  const std::function<void(std::span<const Worth>)>& visit) const {
  const int place = promotion_places_.at(turn)[slice];
  if (place < 0) return;
  promotions_.fetch(place);
  visit({promotions_[place], geometry_.shape().bits()});
  promotions_.release(place);
}

// First lists, for each slice of the promoted table, the promotions that lead into it. Then reads each once.
void Successors::add_promotions(const Table& table, const Arrivals& arrivals, const Job& job) {
  struct Use {
    const Canonical* material;
    int symmetry;
    Selection part;
    int place;
  };
  const Geometry& promoted = table.geometry();
  IdVector<SliceId, std::vector<Use>> uses(promoted.index().slice_count());
  for (const auto& arrival : arrivals.conversions) {
    const Conversion& promotion = arrival.first;
    const auto& places = promotion_places_[{.mover = promotion.mover, .has_checked = promotion.has_checked}];
    for (const SliceId slice : places.ids()) {
      if (places[slice] < 0) continue;
      job.check_stop();
      for_each_promotion(
          geometry_, slice, promotion.promoted.value_or(ManId()), promotion.letter,
          [&](const Selection& moved) {
            split_by_slice(promoted, arrival.second, moved, [&](Location next, const Selection& part) {
              uses[next.slice].push_back({&arrival.second, next.symmetry, part, places[slice]});
            });
          });
    }
  }

  std::array<std::mutex, 64> slice_locks;
  tbb::enumerable_thread_specific<SliceWorker> workers(std::cref(promoted));
  tbb::enumerable_thread_specific<PageArray<Worth>> buffers(promoted.shape().bits());
  tbb::enumerable_thread_specific<PageArray<Cell>> selections(promoted.shape().cells());
  tbb::enumerable_thread_specific<Gatherer> gatherers;
  job.for_each(promoted.index().slice_count(), [&](int number) {
    const SliceId next(number);
    if (uses[next].empty()) return;
    Worth* worths = buffers.local().data();
    Cell* wanted = selections.local().data();
    workers.local().erase(wanted);
    for (const Use& use : uses[next])
      mark_arrivals(promoted, *use.material, {next, use.symmetry}, use.part, wanted);
    workers.local().read_worths(table, arrivals.to_move, next, arrivals.clock, worths, wanted);
    if (geometry_.rules().variant().promotion.takes_a_turn)
      forbid_checks(workers.local(), arrivals.to_move, next, wanted, worths);
    for (const Use& use : uses[next]) {
      job.check_stop();
      const std::scoped_lock lock(slice_locks[use.place % slice_locks.size()]);
      promotions_.fetch(use.place);
      gatherers.local().gather_part(
          promoted, *use.material, use.symmetry, use.part, worths,
          [&](const WorthRun& run) { keep_best_move(run, table.metric(), promotions_[use.place]); });
      promotions_.release(use.place);
    }
  });
}

}  // namespace ashta
