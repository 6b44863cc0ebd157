// A finite part of the board as cells and jumps, with no order of play.
//
// A plan says how often each jump is made. It balances if no cell gives up more men than it starts with or
// gets, and the target keeps one. Any plan that balances can be put in a legal order (ordering.hpp), so the
// search and the lower bounds deal only in plans.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <unordered_map>

#include "soldiers/geometry.hpp"

namespace ashta::soldiers {

/// The parts that a cell plays in a jump.
enum Role : std::uint8_t { to, over, from };
/// Cells by role.
using Jump = std::array<int, 3>;
/// Stands for any cell past the network's edge. Such cells supply men without limit.
inline constexpr int outside = -1;

/// Indices into `Network::jumps()`, each repeated as often as that jump is made.
using Plan = std::vector<int>;

inline constexpr int most_search_dimensions = 8;

struct NetworkShape {
  SoldierGame game;
  SoldierCell target;
  /// Which cells to include. The network spreads from the target by steps through cells that pass this test,
  /// to at most 120 along each axis.
  std::function<bool(const SoldierCell&, int distance)> includes;
  /// How many men may start on a cell.
  std::function<int(const SoldierCell&)> supply = [](const SoldierCell& cell) {
    return cell.back() <= 0 ? 1 : 0;
  };
  /// Which jumps to include, given the distances of their three cells from the target, by role.
  std::function<bool(const std::array<int, 3>&)> allows = [](const std::array<int, 3>& /*distances*/) {
    return true;
  };
  /// Also includes the jumps that come in from `outside`. That makes it a relaxation, for lower bounds: every
  /// solution on the endless board gives a plan here with no more jumps.
  bool is_open = false;
  /// Merges each cell with its images under the symmetries that fix the target and the starting line.
  bool is_folded = false;
};

/// The target is cell 0.
class Network {
 public:
  /// Throws ResourceError if it has too many cells, or Cancelled.
  Network(NetworkShape shape, const std::stop_token& stop);

  [[nodiscard]] const NetworkShape& shape() const { return shape_; }
  [[nodiscard]] int size() const { return static_cast<int>(keys_.size()); }
  [[nodiscard]] SoldierCell cell(int number) const;
  /// The cell's number, which in a folded network its images share; `outside` if it is not in the network.
  [[nodiscard]] int number_of(const SoldierCell& cell) const;
  [[nodiscard]] int distance(int cell) const { return distances_[cell]; }
  /// How many men may start on the cell, or in a folded network, on all its images together.
  [[nodiscard]] int supply(int cell) const { return supplies_[cell]; }
  [[nodiscard]] int images(int cell) const;

  [[nodiscard]] const std::vector<Jump>& jumps() const { return jumps_; }
  [[nodiscard]] std::span<const int> jumps_with(int cell, Role role) const {
    const std::size_t list = (3 * static_cast<std::size_t>(cell)) + role;
    return {members_.data() + starts_[list], members_.data() + starts_[list + 1]};
  }

  /// How many more men each cell gives up than it has. A plan balances if none is above 0.
  [[nodiscard]] std::vector<int> shortages(const Plan& plan) const;

 private:
  using Key = std::uint64_t;

  [[nodiscard]] std::optional<Key> key_of(const SoldierCell& cell) const;
  void find_cells(const std::stop_token& stop);
  void find_jumps(const std::stop_token& stop);
  void index_jumps();

  NetworkShape shape_;
  std::vector<SoldierCell> steps_;
  std::vector<Key> keys_;
  std::unordered_map<Key, int> numbers_;
  std::vector<int> distances_;
  std::vector<int> supplies_;
  std::vector<Jump> jumps_;
  std::vector<int> starts_;
  std::vector<int> members_;
};

}  // namespace ashta::soldiers
