// Runs a MoveProgram over a line: one cell for each slot of the moving man.
#if defined(ASHTA_SCAN_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ASHTA_SCAN_INL
#undef ASHTA_SCAN_INL
#else
#define ASHTA_SCAN_INL
#endif

#include "endgame/bits/cell-inl.hpp"
#include "endgame/bits/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {

struct Line {
  const Cell* targets;
  const Cell* vacant;
  Cell* origins;
};

/// Calls `run(first, last)` for each record of the code. `last` points at its last slot.
template <typename Run>
HWY_INLINE void for_each_record(const MoveProgram::Code& code, Run run) {
  const std::uint16_t* const end = code.data() + code.size();
  for (const std::uint16_t* record = code.data(); record != end;) {
    const std::uint16_t* last = record + *record;
    run(record + 1, last);
    record = last + 1;
  }
}

HWY_INLINE void scan_leaps(const MoveProgram::Code& code, Line line) {
  for_each_record(code, [&](const std::uint16_t* slot, const std::uint16_t* last) {
    Cell& origin = line.origins[*slot];
    Bits found = load(origin);
    while (slot != last) found = found | load(line.targets[*++slot]);
    store(found, origin);
  });
}

HWY_INLINE void scan_slides(const MoveProgram::Code& code, Line line) {
  for_each_record(code, [&](const std::uint16_t* slot, const std::uint16_t* last) {
    Bits run = load(line.targets[*slot]);
    while (++slot != last) {
      const std::size_t at = *slot;
      // Load before storing: the three arrays often lie at the same offset in their pages.
      const Bits next = load(line.targets[at]) | (run & load(line.vacant[at]));
      add_to(line.origins[at], run);
      run = next;
    }
    add_to(line.origins[*last], run);
  });
}

HWY_INLINE void scan_walks(const MoveProgram::Code& code, Line line) {
  for_each_record(code, [&](const std::uint16_t* slot, const std::uint16_t* last) {
    Bits run = load(line.targets[*slot]);
    while (++slot != last) {
      const std::size_t at = *slot % MoveProgram::leg_flag;
      run = run & load(line.vacant[at]);
      if (at == *slot) run = run | load(line.targets[at]);
    }
    add_to(line.origins[*last], run);
  });
}

/// `beyond` holds what a man who has just cleared a screen could land on, and `run` what one who has not
/// yet met a screen could.
template <Hop hop, bool whole_lines>
HWY_INLINE void scan_hops(const MoveProgram::Code& code, Line line) {
  for_each_record(code, [&](const std::uint16_t* slot, const std::uint16_t* last) {
    Bits beyond = load(line.targets[*slot]);
    Bits run = in_every_lane(0);
    while (++slot != last) {
      const std::size_t at = *slot;
      const Bits vacant = load(line.vacant[at]);
      if constexpr (whole_lines) add_to(line.origins[at], run);
      run = (run & vacant) | (beyond - vacant);
      beyond = hop == Hop::cannon ? load(line.targets[at]) | (beyond & vacant) : load(line.targets[at]);
    }
    add_to(line.origins[*last], run);
  });
}

/// Adds to `origins`. The vacancies are in the buffers, if the program reads them.
HWY_NOINLINE inline void scan(const AxisMoves& moves, const Cell* targets, Cell* origins) {
  using Mode = MoveProgram::Mode;
  const Cell* vacant = moves.buffers.vacant.data();
  Cell* by_mode = moves.buffers.by_mode.data();
  for (const MoveProgram::Part& part : moves.program.parts) {
    // A target at which the mover shares its square is a capture.
    for (std::size_t slot = 0; part.mode != Mode::move_or_capture && slot < moves.shape.squares; ++slot) {
      const Bits all = load(targets[slot]);
      store(part.mode == Mode::move ? all & load(vacant[slot]) : all - load(vacant[slot]), by_mode[slot]);
    }
    const Line line{part.mode == Mode::move_or_capture ? targets : by_mode, vacant, origins};
    scan_leaps(part.leaps, line);
    scan_slides(part.slides, line);
    scan_walks(part.walks, line);
    scan_hops<Hop::cannon, true>(part.cannon_lines, line);
    scan_hops<Hop::grasshopper, true>(part.grasshopper_lines, line);
    scan_hops<Hop::cannon, false>(part.cannon_walks, line);
    scan_hops<Hop::grasshopper, false>(part.grasshopper_walks, line);
  }
}

}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
