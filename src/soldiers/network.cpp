#include "soldiers/network.hpp"

#include <algorithm>
#include <numeric>

#include "ashta/errors.hpp"
#include "support/stopping.hpp"

namespace ashta::soldiers {
namespace {

constexpr std::size_t most_cells = 2'000'000;
constexpr int widest_offset = 120;
constexpr int key_bias = 128;

using Offset = std::array<int, most_search_dimensions>;

/// Maps an offset from the target to the one image that represents it. The mirror of a hexagonal board keeps
/// heights, and so takes x to -x - y.
void fold(Jumps jumps, std::span<int> offset) {
  if (jumps == Jumps::hexagonal) {
    offset[0] = std::max(offset[0], -offset[0] - offset[1]);
    return;
  }
  for (std::size_t axis = 0; axis + 1 < offset.size(); ++axis) {
    offset[axis] = std::abs(offset[axis]);
    for (std::size_t at = axis; at > 0 && offset[at - 1] > offset[at]; --at)
      std::swap(offset[at - 1], offset[at]);
  }
}

void add_step(SoldierCell& cell, const SoldierCell& step) {
  std::ranges::transform(cell, step, cell.begin(), std::plus());
}

}  // namespace

Network::Network(NetworkShape shape, const std::stop_token& stop)
    : shape_(std::move(shape)), steps_(steps_of(shape_.game)) {
  find_cells(stop);
  find_jumps(stop);
  index_jumps();
}

std::optional<Network::Key> Network::key_of(const SoldierCell& cell) const {
  Offset room{};
  const std::span offset = std::span(room).first(cell.size());
  std::ranges::transform(cell, shape_.target, offset.begin(), std::minus());
  if (shape_.is_folded) fold(shape_.game.jumps, offset);
  Key key = 0;
  for (const int coordinate : offset) {
    if (std::abs(coordinate) > widest_offset) return std::nullopt;
    key = (key << 8U) + static_cast<Key>(coordinate + key_bias);
  }
  return key;
}

SoldierCell Network::cell(int number) const {
  SoldierCell cell = shape_.target;
  Key key = keys_[number];
  for (auto coordinate = cell.rbegin(); coordinate != cell.rend(); ++coordinate, key >>= 8U)
    *coordinate += static_cast<int>(key & 0xFFU) - key_bias;
  return cell;
}

int Network::number_of(const SoldierCell& cell) const {
  const std::optional<Key> key = key_of(cell);
  const auto found = key ? numbers_.find(*key) : numbers_.end();
  return found == numbers_.end() ? outside : found->second;
}

int Network::images(int cell) const {
  if (!shape_.is_folded) return 1;
  const SoldierCell offset = moved(this->cell(cell), shape_.target, -1);
  if (shape_.game.jumps == Jumps::hexagonal) return 2 * offset[0] == -offset[1] ? 1 : 2;
  int count = 1;
  int equal = 0;
  for (int axis = 0; axis + 1 < shape_.game.dimension; ++axis) {
    equal = axis > 0 && offset[axis] == offset[axis - 1] ? equal + 1 : 1;
    count = count * (axis + 1) * (offset[axis] == 0 ? 1 : 2) / equal;
  }
  return count;
}

void Network::find_cells(const std::stop_token& stop) {
  const auto add = [&](const SoldierCell& cell) {
    const std::optional<Key> key = key_of(cell);
    if (!key || numbers_.contains(*key)) return;
    const int distance = soldier_distance(shape_.game, cell, shape_.target);
    if (distance > 0 && !shape_.includes(cell, distance)) return;
    if (keys_.size() == most_cells) throw ResourceError("the search would need more than 2,000,000 cells");
    numbers_.emplace(*key, size());
    keys_.push_back(*key);
    distances_.push_back(distance);
    supplies_.push_back(shape_.supply(cell) * images(size() - 1));
  };
  add(shape_.target);
  SoldierCell next;
  for (int number = 0; number < size(); ++number) {
    if (stop_requested(stop)) throw Cancelled();
    const SoldierCell here = cell(number);
    for (const SoldierCell& step : steps_) {
      add_step(next = here, step);
      add(next);
    }
  }
}

void Network::find_jumps(const std::stop_token& stop) {
  SoldierCell next;
  for (int number = 0; number < size(); ++number) {
    if (stop_requested(stop)) throw Cancelled();
    const SoldierCell here = cell(number);
    const auto first = std::ssize(jumps_);
    for (const SoldierCell& step : steps_) {
      Jump jump{number};
      next = here;
      for (const Role role : {over, from}) {
        add_step(next, step);
        jump[role] = number_of(next);
      }
      const bool is_inside = jump[over] != outside && jump[from] != outside;
      const bool is_wanted =
          is_inside ? shape_.allows({distance(number), distance(jump[over]), distance(jump[from])})
                    : shape_.is_open;
      if (is_wanted && std::find(jumps_.begin() + first, jumps_.end(), jump) == jumps_.end())
        jumps_.push_back(jump);
    }
  }
}

void Network::index_jumps() {
  starts_.assign((3 * keys_.size()) + 1, 0);
  const auto for_each_part = [&](const auto& visit) {
    for (int number = 0; number < std::ssize(jumps_); ++number) {
      for (const Role role : {to, over, from}) {
        if (jumps_[number][role] != outside) visit(number, starts_[(3 * jumps_[number][role]) + role]);
      }
    }
  };
  for_each_part([](int /*jump*/, int& count) { ++count; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  members_.resize(starts_.back());
  for_each_part([&](int jump, int& end) { members_[--end] = jump; });
}

std::vector<int> Network::shortages(const Plan& plan) const {
  std::vector<int> short_by(keys_.size());
  std::ranges::transform(supplies_, short_by.begin(), std::negate());
  ++short_by[0];
  for (const int number : plan) {
    --short_by[jumps_[number][to]];
    for (const Role role : {over, from}) {
      if (jumps_[number][role] != outside) ++short_by[jumps_[number][role]];
    }
  }
  return short_by;
}

}  // namespace ashta::soldiers
