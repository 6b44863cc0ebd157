// The tables of one set of rules: those in a folder, or with no folder those solved so far.
#pragma once

#include <map>
#include <memory>
#include <shared_mutex>
#include <unordered_map>

#include "ashta/errors.hpp"
#include "ashta/job.hpp"
#include "endgame/reference/position.hpp"
#include "endgame/solver/allowances.hpp"
#include "endgame/store/block_cache.hpp"
#include "endgame/table.hpp"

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
  Tablebase(const Tablebase&) = delete;
  Tablebase& operator=(const Tablebase&) = delete;
  ~Tablebase() = default;

  [[nodiscard]] const TableRules& rules() const { return rules_; }

  /// Makes sure of a material's table and every table that it leads to: those that are missing or damaged
  /// are solved. The folder is this object's, whatever `options` says.
  const Table& solve(const Material& men, const JobOptions& options);

  /// For a canonical material. Throws MissingTable.
  [[nodiscard]] const Table& table(const Material& men) const;

  /// For a legal position.
  [[nodiscard]] bool covers(const Position& position) const;
  /// These ignore an en passant right, and throw MissingTable.
  [[nodiscard]] Value value(const Position& position) const;
  [[nodiscard]] bool has_value(const Position& position, Value value) const;

  /// For values that contradict the rules. Throws DamagedTable, or logic_error if none can have come from a
  /// file.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  /// How the men of a position, sorted by their symbols, are found in a table.
  struct Route {
    Canonical material;
    /// Null if it is missing.
    const Table* table;
  };

  struct Entry {
    const Route& route;
    Colour to_move;
    Squares squares;

    [[nodiscard]] const Table& table() const;
  };

  [[nodiscard]] Entry find(const Position& position) const;
  [[nodiscard]] const Route& route_for(std::span<const PlacedMan> sorted) const;
  /// The caller holds the mutex.
  [[nodiscard]] const Table* open(const Material& men) const;

  TableRules rules_;
  std::filesystem::path folder_;
  Allowances allowances_;
  mutable BlockCache cache_;
  mutable std::shared_mutex mutex_;
  mutable std::map<Material, std::unique_ptr<Table>> tables_;
  mutable std::unordered_map<std::uint64_t, Route> routes_;
};

}  // namespace ashta
