#include "endgame/kernels/kernels.hpp"

#include <bit>
#include <utility>

// Highway reads this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "endgame/kernels/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "endgame/kernels/fold-inl.hpp"
#include "endgame/kernels/pack-inl.hpp"
#include "endgame/kernels/predecessors-inl.hpp"
#include "endgame/kernels/sets-inl.hpp"
#include "endgame/kernels/symbols-inl.hpp"
#include "endgame/kernels/symmetry-inl.hpp"
#include "endgame/kernels/worths-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ashta::HWY_NAMESPACE {
namespace {

Kernels list_kernels() {
  return {.add_predecessors = add_predecessors,
          .add = add,
          .count_up = count_up,
          .remove = remove,
          .add_unblocked = add_unblocked,
          .add_preimages = add_preimages,
          .erase = erase,
          .complement = complement,
          .take_common = take_common,
          .begin_escapes = begin_escapes,
          .drop_full_cells = drop_full_cells,
          .add_leap_escapes = add_leap_escapes,
          .take_losses = take_losses,
          .unfold = unfold,
          .fold_up = fold_up,
          .count_unpaired = count_unpaired,
          .pack = pack,
          .count = count,
          .split_by_worth = split_by_worth,
          .find_between = find_between,
          .look_up_worths = look_up_worths,
          .mark_illegal_symbols = mark_illegal_symbols,
          .code_strips = code_strips,
          .target = hwy::TargetName(HWY_TARGET)};
}

}  // namespace
}  // namespace ashta::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ashta {

HWY_EXPORT(list_kernels);

Kernels best_kernels() { return HWY_DYNAMIC_DISPATCH(list_kernels)(); }

}  // namespace ashta
#endif
