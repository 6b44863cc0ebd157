// The option that selects problem composers' letters, and the reading of men in those or the usual ones.
#pragma once

#include "notation/piece_list.hpp"
#include "operations/operation.hpp"

namespace ashta::operations {

/// A position, with the rules that give its letters their meaning.
struct Posed {
  Variant variant;
  std::string fen;
};

/// With composers' letters a pawn may also become any fairy piece that is there at the start, as is their
/// custom.
struct Letters {
  bool are_composers = false;
  bool has_promote = false;

  /// With the rules.
  void declare(Options& table, RuleOptions& rules);

  /// These resolve the rules.
  [[nodiscard]] Variant rules_for(std::string_view material, const RuleOptions& rules,
                                  const Context& context) const;
  /// For a FEN or a list of men.
  [[nodiscard]] Posed pose(std::string_view position, Unstated unstated, const RuleOptions& rules,
                           const Context& context) const;

  /// Returns `read()`. If that meets an unknown letter, the error tells of composers' letters.
  [[nodiscard]] auto advising(const auto& read) const {
    try {
      return read();
    } catch (const InputError& error) {
      throw OptionError(with_advice(fault_in(error)));
    }
  }
  [[nodiscard]] Fault with_advice(Fault fault) const;

  /// For JSON: "composer" or "fen".
  [[nodiscard]] std::string_view name() const { return are_composers ? "composer" : "fen"; }
  /// A line that says which they are.
  [[nodiscard]] std::string sentence(const Variant& variant) const;
};

}  // namespace ashta::operations
