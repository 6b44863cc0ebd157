// The solver's loops over whole tables, beside plain loops that only move memory.
#include <fmt/core.h>

#include <cstring>

#include "benchmarks.hpp"
#include "endgame/solver/slice_worker.hpp"
#include "support/random.hpp"

namespace ashta::bench {

void memory_bandwidth() {
  const TableRules rules(resolve({}));
  const Geometry geometry(rules, Layout(rules, canonical(rules, parse_material(rules, "KQRvKR")).men));
  const Shape& shape = geometry.shape();
  SliceWorker worker(geometry);
  const Kernels& kernels = worker.kernels();
  const FixedMen fixed = geometry.fixed_men(SliceId(0));
  Cell* found = worker.found.data();

  // Far larger than any cache, with one position in 64.
  constexpr std::size_t slices = 16'384;
  const PageArray<Cell> table(slices * shape.cells());
  Random random(1, 0);
  for (Cell& cell : table.span()) {
    for (Word& lane : cell.lanes) lane = bit_at(random.next());
  }
  const auto rate_of = [&](const std::function<void(Cell*)>& step) {
    const double milliseconds = least_milliseconds(5, [&] {
      for (std::size_t slice = 0; slice < slices; ++slice) {
        select_all(shape, worker.mask);
        step(table.data() + (slice * shape.cells()));
      }
    });
    return static_cast<double>(table.size() * sizeof(Cell)) / milliseconds / 1e6;
  };
  const auto moves_on = [&](AxisId axis) {
    return [&, axis](Cell* slice) { worker.add_predecessors(axis, fixed, slice, worker.mask, found); };
  };
  const double plain = rate_of([&](Cell* slice) { std::memcpy(found, slice, shape.cells() * sizeof(Cell)); });
  print_header({"Loop", "GB/s", "Share of memcpy"});
  for (const auto& [name, step] : std::vector<std::pair<std::string, std::function<void(Cell*)>>>{
           {"A king's step", [&](Cell* slice) { kernels.add(shape, slice, worker.mask, found); }},
           {"The same through a symmetry",
            [&](Cell* slice) { kernels.add_preimages(shape, geometry.map(1), slice, worker.mask, found); }},
           {"The start of a loss step",
            [&](Cell* slice) { kernels.begin_escapes(shape, slice, {}, worker.mask, found); }},
           {"A queen or rook on the row axis", moves_on(AxisId(0))},
           {"The other on the lane axis", moves_on(shape.lane_axis())},
           {"A rook on the bit axis", moves_on(shape.bit_axis())},
           {"Packing for the log", [&](Cell* slice) { worker.pack({slice, worker.mask}); }}}) {
    const double rate = rate_of(step);
    fmt::print("| {} | {:.1f} | {:.0f}% |\n", name, rate, 100 * rate / plain);
  }
  fmt::print("| memcpy into the cache | {:.1f} | |\n", plain);
}

}  // namespace ashta::bench
