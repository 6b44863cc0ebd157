// One binary runs on any x86-64, though the first of those could not count bits.
#pragma once

namespace ashta::game {

template <typename Work>
[[gnu::flatten]] auto run_flattened(const Work& work) {
  return work();
}

#ifdef __x86_64__
/// Flattening compiles all that `work` calls inline again, with these instructions.
template <typename Work>
[[gnu::flatten, gnu::target("popcnt,bmi,bmi2,lzcnt")]] auto run_with_bmi2(const Work& work) {
  return work();
}
#endif

template <typename Work>
auto with_bit_instructions(const Work& work) {
#ifdef __x86_64__
  // Every processor with this has the rest.
  if (__builtin_cpu_supports("bmi2")) return run_with_bmi2(work);
#endif
  return run_flattened(work);
}

}  // namespace ashta::game
