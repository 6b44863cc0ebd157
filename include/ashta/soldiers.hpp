// Conway's Soldiers: a proof for each row that cannot be reached, and an army for each that can.
//
//   ashta::soldier_bound({}, 5).ruled_out;         // true
//   ashta::solve_soldiers({}, 4).march.army.size();  // 20
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ashta/errors.hpp"
#include "ashta/job.hpp"

namespace ashta {

/// `diagonal` allows orthogonal jumps too, and `skew` only diagonal ones. `hexagonal` has axial coordinates,
/// with the steps (1,0), (0,1), (1,-1) and their opposites.
enum class Jumps : std::uint8_t { orthogonal, diagonal, skew, hexagonal };

struct SoldierGame {
  Jumps jumps = Jumps::orthogonal;
  /// From 1 to 100 for orthogonal jumps, and 2 for the others.
  int dimension = 2;
};

/// Coordinates, with the height last. An army stands at heights of 0 or less.
using SoldierCell = std::vector<int>;

struct SoldierJump {
  SoldierCell from;
  SoldierCell to;
};

/// An army and its jumps, in order.
struct March {
  SoldierGame game;
  SoldierCell target;
  std::vector<SoldierCell> army;
  std::vector<SoldierJump> moves;
};

/// Exactly `units + phis * φ`, where φ² + φ = 1 and φ is about 0.618. Both are in decimal.
struct ExactWeight {
  std::string units;
  std::string phis;
  double value = 0;
};

/// What a jump does to the total weight, as a multiple of the weight of the man jumped over.
struct JumpCase {
  /// How much further from the target the jump starts and ends than that man: -1, 0 or 1.
  int from = 0;
  int to = 0;
  ExactWeight change;
};

struct SoldierBound {
  SoldierGame game;
  int row = 0;
  /// No finite army reaches the row. If it is false, the weights do not decide.
  bool ruled_out = false;
  /// Of every cell at a height of 0 or less, where a cell d steps from the target weighs φ^d.
  ExactWeight weight;
  std::vector<JumpCase> cases;
  /// Unless it is ruled out: the fewest men that weigh 1, in decimal, and how many stand at each distance
  /// from `row` on.
  std::string lower_bound;
  std::vector<std::string> heaviest_men;
};

/// For rows from 1 to 1,000. Throws InputError.
[[nodiscard]] SoldierBound soldier_bound(const SoldierGame& game, int row);

/// The total weight before the first jump and after each. Throws InputError for a man over 1,000 steps from
/// the target.
[[nodiscard]] std::vector<ExactWeight> march_weights(const March& march);

/// What a claim of "no fewer" or "no higher" rests on.
enum class Proof : std::uint8_t {
  none,
  /// Exact arithmetic.
  weights,
  /// CBC's result, in floating point, on a programme that every army on the endless board satisfies.
  solver
};

struct SoldierOptions {
  /// It stops sooner when the answer is proved.
  double seconds = 40;
  std::uint64_t seed = 1;
};

struct SoldierSolution {
  /// The army is empty if none was found in time.
  March march;
  std::uint64_t lower_bound = 0;
  Proof lower_bound_by = Proof::weights;

  [[nodiscard]] bool is_optimal() const { return march.army.size() == lower_bound; }
};

/// The smallest army that it finds. Throws InputError if the row is ruled out or too large, or Cancelled.
[[nodiscard]] SoldierSolution solve_soldiers(const SoldierGame& game, int row,
                                             const SoldierOptions& options = {}, const JobOptions& job = {});

struct ArmyReach {
  /// The whole army, and the jumps to the highest cell found.
  March march;
  /// That it gets no higher, in any column.
  Proof no_higher_by = Proof::none;
};

/// It stops at `highest_wanted`, if given. Throws InputError for a misplaced man or over 2,000 men, or
/// Cancelled.
[[nodiscard]] ArmyReach highest_reach(const SoldierGame& game, const std::vector<SoldierCell>& army,
                                      std::optional<int> highest_wanted = {},
                                      const SoldierOptions& options = {}, const JobOptions& job = {});

/// Replays a march, and names its first fault. Empty if it is legal and ends with a man on the target.
[[nodiscard]] std::string first_fault(const March& march);

/// Reads the JSON of `soldiers solve`. Errors start with `source`. Throws InputError.
[[nodiscard]] March read_march(std::string_view json, const std::string& source);
/// Reads a drawn grid, a JSON list of cells, or a JSON object with `army`. Throws InputError.
[[nodiscard]] std::vector<SoldierCell> read_army(std::string_view text, const std::string& source);

}  // namespace ashta
