#include "problem/mates.hpp"

#include "problem/direct_mate.hpp"

namespace ashta::problem {
namespace {

template <typename Bits>
void try_each_length(DirectMate<Bits>& search, const MateQuery& query, Mates& mates) {
  const game::CompiledRules<Bits>& compiled = search.course().state().compiled();
  const int step = mover_can_lose(compiled.variant, compiled.has_goal) ? 1 : 2;
  game::Moves open = query.keys;
  for (int plies = 1; plies <= query.plies && !open.empty(); plies += step) {
    for (const game::Move key : game::Moves(open)) {
      if (!search.wins_after(key, plies)) continue;
      std::erase(open, key);
      mates.found.push_back({plies, {key}});
      search.extend(mates.found.back().line, plies);
      if (mates.found.size() == query.most_keys) return;
    }
    if (mates.found.empty()) mates.mateless_plies = plies + step - 1;
    mates.nodes = search.nodes();
    if (plies + step <= query.plies && query.go_on && !query.go_on(mates)) return;
  }
}

}  // namespace

Mates find_mates(const game::History& history, const MateQuery& query) {
  assert(query.plies <= longest_mate_plies);
  if (history.verdict().fate != Fate::none) return {.mateless_plies = query.plies};
  return history.with_fastest_state([&]<typename Bits>(const game::State<Bits>& state) {
    ProofTable proofs(query.hash_bytes);
    DirectMate<Bits> search(Course<Bits>(history, state),
                            {.proofs = proofs, .should_stop = query.should_stop});
    Mates mates;
    try {
      try_each_length(search, query, mates);
      mates.nodes = search.nodes();
    } catch (const Cancelled&) {
      mates.nodes = search.nodes();
    }
    return mates;
  });
}

}  // namespace ashta::problem
