// The pieces that have a letter unless the user says otherwise.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "piece/ray.hpp"

namespace ashta {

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
                                                            {'P', "pawn", "fmWfceFifmnD"},
                                                            {'A', "archbishop", "BN"},
                                                            {'C', "chancellor", "RN"},
                                                            {'M', "maharajah", "QN"}}};

/// The Betza string of a piece's name, in any case.
[[nodiscard]] std::optional<std::string_view> betza_of_name(std::string_view name);

/// The name of the piece that moves so on every board, or an empty string.
[[nodiscard]] std::string_view name_of(const Rays& rays);

}  // namespace ashta
