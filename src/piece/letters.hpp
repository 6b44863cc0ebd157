// The pieces that have a letter unless the user says otherwise.
#pragma once

#include <array>
#include <string_view>

namespace ashta {

inline constexpr std::string_view pawn_betza = "fmWfceFifmnD";

struct NamedPiece {
  char letter;
  std::string_view name;
  std::string_view betza;
};

inline constexpr std::array<NamedPiece, 9> standard_pieces{{{'K', "king", "K"},
                                                            {'Q', "queen", "Q"},
                                                            {'R', "rook", "R"},
                                                            {'B', "bishop", "B"},
                                                            {'N', "knight", "N"},
                                                            {'P', "pawn", pawn_betza},
                                                            {'A', "archbishop", "BN"},
                                                            {'C', "chancellor", "RN"},
                                                            {'M', "maharajah", "QN"}}};

}  // namespace ashta
