// A family is the pieces of a census: every way to leave out, leap or ride each atom of a list, where an atom
// is one leap in all its directions, such as the knight's. Pieces are made on demand from their numbers.
#pragma once

#include "ashta/census.hpp"
#include "piece/ray.hpp"

namespace ashta {

/// The family of a census that names none.
inline constexpr std::string_view usual_atoms = "WFDNAHCZG";

enum class Use : std::uint8_t { absent, leaps, rides };

/// How a piece uses each atom of its family.
using Uses = std::vector<Use>;

class Family {
 public:
  struct Atom {
    std::vector<Offset> steps;
    std::string leaping;
    /// Empty if the family has no such rider.
    std::string riding;
  };

  /// Throws InputError for bad options, or a family too large to solve.
  explicit Family(const CensusOptions& options);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const std::vector<Atom>& atoms() const { return atoms_; }
  /// The atoms in Betza notation. Empty if the family is all the symmetric pieces of the board.
  [[nodiscard]] const std::string& listed_atoms() const { return listed_atoms_; }
  /// How many pieces it has, in decimal.
  [[nodiscard]] const std::string& population() const { return population_; }
  /// How many pieces are to be solved: all of them, or the sample.
  [[nodiscard]] std::size_t size() const { return size_; }
  /// The same for two families only if they have the same pieces in the same order.
  [[nodiscard]] std::uint64_t fingerprint() const;

  /// Unless sampled, piece n takes its uses from the base-3 digits of n + 1, the lowest for the first atom.
  [[nodiscard]] Uses member(std::size_t number) const;
  [[nodiscard]] std::string betza(const Uses& uses) const;
  [[nodiscard]] Rays rays(const Uses& uses) const;

 private:
  void read_atoms(std::string_view text);
  void add_atom(std::string_view text);
  void set_size();

  Board board_;
  std::uint64_t sample_;
  std::uint64_t seed_;
  std::vector<Atom> atoms_;
  std::string listed_atoms_;
  std::string population_;
  std::size_t size_ = 0;
};

}  // namespace ashta
