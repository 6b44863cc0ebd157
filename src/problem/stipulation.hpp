// What a problem asks for: "#3", "h#2.5" or "s#2".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "variant/colour.hpp"

namespace ashta::problem {

enum class Genre : std::uint8_t { direct_mate, helpmate, selfmate };

struct Stipulation {
  /// Throws InputError, which names those that are supported.
  [[nodiscard]] static Stipulation parse(std::string_view text);

  /// Such as "h#2.5".
  [[nodiscard]] std::string name() const;
  /// Who starts by custom: White, except in a helpmate of whole moves.
  [[nodiscard]] Colour usual_starter() const {
    return genre == Genre::helpmate && plies % 2 == 0 ? Colour::black : Colour::white;
  }
  [[nodiscard]] int moves() const { return (plies + 1) / 2; }

  Genre genre = Genre::direct_mate;
  /// Twice its number. A direct mate mostly takes one fewer.
  int plies = 2;
};

}  // namespace ashta::problem
