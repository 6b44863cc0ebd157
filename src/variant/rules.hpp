// The checked form of RuleOptions.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "ashta/rules.hpp"
#include "piece/behaviour.hpp"
#include "variant/colour.hpp"

namespace ashta {

inline constexpr char royal_letter = 'K';
inline constexpr char pawn_letter = 'P';

[[nodiscard]] std::string_view stalemate_name(Stalemate stalemate);
/// Throws InputError unless it is "draw" or "loss".
[[nodiscard]] Stalemate parse_stalemate(std::string_view name);

struct PieceType {
  char letter;
  std::string betza;
  Rays rays;
  Behaviour behaviour;
};

class Rules {
 public:
  /// Throws InputError.
  explicit Rules(const RuleOptions& options);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Stalemate stalemate() const { return stalemate_; }
  /// Capital letters, each once.
  [[nodiscard]] const std::string& promotions() const { return promotions_; }

  [[nodiscard]] bool defines(char letter) const { return pieces_.contains(letter); }
  [[nodiscard]] const PieceType& piece(char letter) const { return pieces_.at(letter); }
  /// The cause and the fix, for an error about a letter that is not defined.
  [[nodiscard]] std::string explain_undefined(char letter) const;

  /// A pawn never stands on its first or last rank.
  [[nodiscard]] bool pawn_may_stand(Square square) const;
  [[nodiscard]] bool promotes(Colour colour, Square to) const;
  /// The second rank, on boards of five ranks or more.
  [[nodiscard]] bool in_double_step_region(Colour colour, Square square) const;

 private:
  void define(char letter, std::string_view betza);
  void define_all(const std::vector<std::string>& definitions);
  void check_royal() const;
  void set_promotions(std::string_view letters);

  Board board_;
  Stalemate stalemate_;
  std::map<char, PieceType> pieces_;
  std::string promotions_;
};

}  // namespace ashta
