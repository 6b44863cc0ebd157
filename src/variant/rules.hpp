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

/// Reads definitions such as "X=BN" into capitals and Betza strings. Throws InputError.
[[nodiscard]] std::map<char, std::string> read_piece_options(const std::vector<std::string>& definitions);

struct TableRules;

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

  /// The variant's name, or an empty string.
  [[nodiscard]] const std::string& variant() const { return variant_; }
  /// Why no table can have this piece, or an empty string. Only a variant's rules can stand in the way.
  [[nodiscard]] std::string obstacle(char letter) const;

  /// Counted from 1 on each side. The double step's is 0 if there is none.
  [[nodiscard]] int promotion_rank() const { return promotion_rank_; }
  [[nodiscard]] int double_step_rank() const { return double_step_rank_; }
  /// They are the last rank and, where there is room, the second.
  [[nodiscard]] bool has_usual_pawn_ranks() const;

  /// A pawn never stands on its first rank, or where it promotes.
  [[nodiscard]] bool pawn_may_stand(Colour colour, Square square) const;
  [[nodiscard]] bool promotes(Colour colour, Square to) const;
  [[nodiscard]] bool in_double_step_region(Colour colour, Square square) const;

 private:
  struct Resolved {};
  Rules(Resolved /*tag*/, const TableRules& given);

  void check_royal() const;
  void set_pawn_ranks(const RuleOptions& options);
  void set_promotions(std::string_view letters);

  Board board_;
  Stalemate stalemate_;
  std::map<char, PieceType> pieces_;
  std::string promotions_;
  int promotion_rank_ = 0;
  int double_step_rank_ = 0;
  std::string variant_;
  std::map<char, std::string> obstacles_;
};

}  // namespace ashta
