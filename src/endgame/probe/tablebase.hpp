// A tablebase: the tables of one set of rules, and the way from any position to its value.
//
// A position's men are brought to their canonical material, which names the table and says how to turn the
// board. That is worked out once for each material, and remembered. Tables come from a folder, or from the
// solver, which hands over those that it does not save. This class never solves; ending_solver.hpp does.
#pragma once

#include <map>
#include <memory>
#include <shared_mutex>
#include <unordered_map>

#include "ashta/errors.hpp"

#include "endgame/reference/position.hpp"

#include "endgame/store/block_cache.hpp"
#include "endgame/table/table.hpp"

namespace ashta {

class MissingTable : public ResourceError {
 public:
  explicit MissingTable(const Material& needed)
      : ResourceError("the table " + material_name(needed) + " is not stored"),
        men_(std::make_shared<Material>(needed)) {}

  [[nodiscard]] const Material& men() const { return *men_; }

 private:
  /// Shared, so that copying the error cannot throw.
  std::shared_ptr<const Material> men_;
};

/// The const methods are safe from several threads. They open files as they need them.
class Tablebase {
 public:
  static constexpr std::size_t small_cache_bytes = std::size_t{8} << 20U;

  explicit Tablebase(TableRules rules, std::filesystem::path folder = {},
                     std::size_t cache_bytes = small_cache_bytes);
  /// With another's cache, so that the two keep within one limit.
  Tablebase(TableRules rules, std::filesystem::path folder, std::shared_ptr<BlockCache> cache);
  Tablebase(const Tablebase&) = delete;
  Tablebase& operator=(const Tablebase&) = delete;
  ~Tablebase() = default;

  [[nodiscard]] const TableRules& rules() const { return rules_; }

  /// Empty if the tables stay in this process.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  [[nodiscard]] const std::shared_ptr<BlockCache>& cache() const { return cache_; }

  /// Takes a solved table that has no file.
  void add(std::unique_ptr<Table> table);
  /// Whether a canonical material's table has been added or opened.
  [[nodiscard]] bool holds(const Material& men) const;
  /// Closes the files, and forgets which were missing, so that each is looked for again.
  void forget_files();
  /// Those that have been added or opened.
  [[nodiscard]] std::size_t held_count() const;

  /// Whether a canonical material's table is there. Its file is then kept open.
  [[nodiscard]] bool opens(const Material& men) const;
  /// For a canonical material. Throws MissingTable.
  [[nodiscard]] const Table& table(const Material& men) const;

  /// Whether a legal position's table is there.
  [[nodiscard]] bool covers(const Position& position) const;
  /// These ignore an en passant right, and throw MissingTable.
  [[nodiscard]] Value value(const Position& position) const;
  [[nodiscard]] Wdl wdl(const Position& position) const;
  [[nodiscard]] bool has_value(const Position& position, Value value) const;

  /// For values that contradict the rules. Throws DamagedTable, or logic_error if none can have come from a
  /// file.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  /// Where the positions of some men, sorted by their symbols, are filed.
  struct Filing {
    Canonical material;
    /// Null if it is missing, or not needed.
    const Table* table;
    /// The men alone have ended the game.
    bool is_over;
  };

  /// One position, in its table's terms.
  struct Lookup {
    const Filing& filing;
    Colour to_move;
    ManSquares squares;

    [[nodiscard]] const Table& table() const;
    [[nodiscard]] bool is_stored() const { return !filing.is_over && table().has_side(to_move); }
  };

  [[nodiscard]] Lookup find(const Position& position) const;
  /// The men alone have ended the game, or the table is shrunk and lacks this side to move.
  [[nodiscard]] Value unstored_value(const Lookup& lookup, Position position) const;
  [[nodiscard]] const Filing& filing_for(std::span<const PlacedMan> sorted, const Terms& terms) const;
  /// The caller holds the mutex.
  [[nodiscard]] const Table* open(const Material& men) const;

  TableRules rules_;
  std::filesystem::path folder_;

  std::shared_ptr<BlockCache> cache_;
  mutable std::shared_mutex mutex_;
  mutable std::map<Material, std::unique_ptr<Table>> tables_;
  mutable std::unordered_map<std::string, Filing> filings_;
};

}  // namespace ashta
