// Looks positions up in solved tables.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ashta/errors.hpp"
#include "ashta/job.hpp"
#include "ashta/rules.hpp"
#include "ashta/wdl.hpp"

namespace ashta {

enum class Category : std::uint8_t { loss, draw, win };

/// For the side to move.
struct Score {
  Category category = Category::draw;
  /// Plies to mate, or to whatever else ends the game: positive for a win, negative for a loss, and 0 if
  /// drawn or already over.
  int dtm = 0;

  friend bool operator==(Score, Score) = default;
};

/// For the side to move, under a move-count rule.
struct RuleScore {
  /// With the position's own clock. Once that has run out it is a draw, unless the game had ended anyway.
  Wdl wdl = Wdl::draw;
  /// Plies until the game is over or a move zeroes the clock: positive for a win, negative for a loss, and 0
  /// if drawn or already over. If the winner runs out of time only after that move, the rule's plies are
  /// added: see docs/move-rule.md.
  int dtz = 0;

  friend bool operator==(RuleScore, RuleScore) = default;
};

struct Assessment {
  /// It ignores the clock.
  Score score;
  bool checkmate = false;
  bool stalemate = false;
  /// From the FEN's clock, the mate is further off than the variant's move-count rule allows, which tables
  /// ignore. It may still stand, if a capture or a pawn move on the way resets the count.
  bool move_rule_may_draw = false;
  /// Plies since a capture or a pawn move. A `fen` here does not show it: it always ends in "0 1".
  int clock = 0;
  /// Empty while the game goes on. Otherwise "checkmate", "stalemate", "extinction", "flag" or "checks", and
  /// with `move_rule` also "move count".
  std::string ended_by;
  /// Only if `RuleOptions::move_rule` is given.
  std::optional<RuleScore> move_rule;
  /// With `move_rule`, the distance to mate comes only if it is stored or takes just a moment.
  bool has_dtm = true;
};

struct AssessedMove {
  std::string uci;
  std::string san;
  /// Of the position after the move, and so for the opponent.
  Assessment after;
  std::string fen;
};

struct Probe {
  /// The position as it was understood.
  std::string fen;
  Assessment position;
  /// Every legal move, best first.
  std::vector<AssessedMove> moves;
  /// Best play in SAN. Empty for a draw. Under a move-count rule it heads for each zeroing move, and stops if
  /// the clock runs out.
  std::vector<std::string> line;
};

/// Assesses a position and all its moves, and first solves any table that it lacks.
/// Throws InputError, ResourceError or Cancelled.
[[nodiscard]] Probe probe(std::string_view fen, const RuleOptions& rules = {}, const JobOptions& job = {});

struct Occupant {
  /// As in a FEN: a capital for White.
  char letter;
  /// Counted along each rank, from a1 = 0.
  int square;
};

/// Both are empty if the game is over.
struct BestMove {
  std::string uci;
  std::string san;
};

/// For engines: it never solves, reads only the blocks that it needs, and is safe to share between threads.
/// It looks for each table once, so one that is solved later needs a new Prober.
class Prober {
 public:
  static constexpr std::size_t default_cache_bytes = std::size_t{256} << 20U;

  explicit Prober(const std::filesystem::path& tables, const RuleOptions& rules = {},
                  std::size_t cache_bytes = default_cache_bytes);
  Prober(Prober&& other) noexcept;
  Prober& operator=(Prober&& other) noexcept;
  ~Prober();

  /// Nothing if the table is not stored. `en_passant` is the square that a pawn has just passed.
  /// Counted checks are as at the start of a game; a FEN can give others.
  /// Throws InputError for an illegal position, and DamagedTable.
  [[nodiscard]] std::optional<Score> score(std::span<const Occupant> men, bool white_to_move,
                                           std::optional<int> en_passant = {}) const;
  [[nodiscard]] std::optional<Score> score(std::string_view fen) const;

  /// These read the tables that were solved under `rules.move_rule`, or if that is empty under the game's own
  /// rule. `clock` is the plies since the last zeroing move.
  [[nodiscard]] std::optional<RuleScore> rule_score(std::span<const Occupant> men, bool white_to_move,
                                                    int clock, std::optional<int> en_passant = {}) const;
  [[nodiscard]] std::optional<RuleScore> rule_score(std::string_view fen) const;

  /// The result with the clock at zero, as just after a capture, whatever a FEN's clock says. It reads far
  /// less than a distance does, so a search should use it. In a game with no move-count rule it reads what
  /// `score` does.
  [[nodiscard]] std::optional<Wdl> wdl(std::span<const Occupant> men, bool white_to_move,
                                       std::optional<int> en_passant = {}) const;
  [[nodiscard]] std::optional<Wdl> wdl(std::string_view fen) const;

  /// The quickest win, a move that holds the draw, or the longest defence: by the distance to zeroing if
  /// `rules.move_rule` is given, and otherwise by that to mate. Nothing if a table that it needs is not
  /// stored.
  [[nodiscard]] std::optional<BestMove> best_move(std::span<const Occupant> men, bool white_to_move,
                                                  std::optional<int> en_passant = {}) const;
  [[nodiscard]] std::optional<BestMove> best_move(std::string_view fen) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ashta
