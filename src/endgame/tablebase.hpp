// The tables solved so far under one set of rules.
#pragma once

#include <map>
#include <memory>

#include "endgame/solver/table.hpp"
#include "variant/position.hpp"

namespace ashta {

class Tablebase {
 public:
  explicit Tablebase(const RuleOptions& options);
  Tablebase(const Tablebase&) = delete;
  Tablebase& operator=(const Tablebase&) = delete;
  ~Tablebase() = default;

  [[nodiscard]] const Rules& rules() const { return rules_; }

  /// Solves a material's table and every table that it needs, unless they are solved already.
  const Table& solve(const Material& men, const JobOptions& options);

  /// For a legal position of a solved table. They ignore an en passant right.
  [[nodiscard]] Value value(const Position& position) const;
  [[nodiscard]] bool has_value(const Position& position, Value value) const;

 private:
  struct Entry {
    const Table& table;
    Colour to_move;
    Address address;
  };

  [[nodiscard]] Entry find(const Position& position) const;

  Rules rules_;
  Allowance log_allowance_;
  std::map<Material, std::unique_ptr<Table>> tables_;
};

}  // namespace ashta
