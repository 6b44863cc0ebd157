#include "piece/behaviour.hpp"

#include <algorithm>
#include <cstdlib>

namespace ashta {
namespace {

/// The number of squares from which a displacement stays on the board.
int origins(const Board& board, Offset to) {
  return std::max(board.width() - std::abs(to.x), 0) * std::max(board.height() - std::abs(to.y), 0);
}

void append_reaches(const Ray& ray, const Board& board, std::vector<Reach>& reaches) {
  const std::vector<Offset> legs = legs_of(ray);
  Reach reach{.to = {}, .initial_only = ray.initial_only, .path = {}};
  for (int steps = 1; steps <= ray.range && origins(board, ray.step * steps) > 0; ++steps) {
    if (steps > 1) reach.path.push_back(reach.to);
    for (const Offset leg : legs) reach.path.push_back(reach.to + leg);
    reach.to = ray.step * steps;
    if (ray.hop != Hop::none && steps == 1) continue;
    // With one square to pass, the two kinds of hop are the same.
    reach.hop = ray.hop == Hop::cannon && steps == 2 ? Hop::grasshopper : ray.hop;
    for (const bool captures : {false, true}) {
      reach.captures = captures;
      reach.en_passant = captures && ray.en_passant;
      if (captures ? ray.captures : ray.moves) reaches.push_back(reach);
    }
  }
}

}  // namespace

bool covers(const Reach& wide, const Reach& narrow) {
  if (wide.to != narrow.to || wide.captures != narrow.captures) return false;
  if ((wide.initial_only && !narrow.initial_only) || (narrow.en_passant && !wide.en_passant)) return false;
  if (wide.hop == Hop::none && wide.path.empty()) return true;
  if (wide.hop != Hop::none || narrow.hop != Hop::none) {
    const bool hop_covered = wide.hop == narrow.hop || (wide.hop == Hop::cannon && narrow.hop != Hop::none);
    return hop_covered && wide.path == narrow.path;
  }
  return std::ranges::all_of(wide.path,
                             [&](Offset passed) { return std::ranges::count(narrow.path, passed) > 0; });
}

Behaviour::Behaviour(const Rays& rays, const Board& board) {
  std::vector<Reach> all;
  for (const Ray& ray : rays) append_reaches(ray, board, all);
  std::ranges::sort(all);
  all.erase(std::ranges::unique(all).begin(), all.end());
  for (const Reach& reach : all) {
    const auto rivals = std::ranges::equal_range(all, reach.to, {}, &Reach::to);
    if (std::ranges::any_of(rivals,
                            [&](const Reach& rival) { return &rival != &reach && covers(rival, reach); })) {
      continue;
    }
    reaches_.push_back(reach);
    mobility_ += origins(board, reach.to);
  }
}

bool Behaviour::is_unchanged_by(Symmetry symmetry) const {
  return std::ranges::all_of(reaches_, [&](Reach image) {
    image.to = symmetry(image.to);
    for (Offset& passed : image.path) passed = symmetry(passed);
    return std::ranges::binary_search(reaches_, image);
  });
}

bool Behaviour::is_leaper() const {
  return std::ranges::all_of(reaches_, [](const Reach& reach) { return reach.path.empty(); });
}

bool Behaviour::captures_as_it_moves() const {
  return std::ranges::all_of(reaches_, [&](Reach other_mode) {
    other_mode.captures = !other_mode.captures;
    return std::ranges::binary_search(reaches_, other_mode);
  });
}

}  // namespace ashta
