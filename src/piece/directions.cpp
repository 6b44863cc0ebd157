#include "piece/directions.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace ashta {
namespace {

/// One of an atom's eight images. They stay distinct here even where the atom makes two coincide.
struct Image {
  bool right;
  bool forward;
  /// The long side runs up or down the board.
  bool narrow;

  /// Whether the image lies in the half plane that f, b, r or l names.
  [[nodiscard]] bool towards(char letter) const {
    return (letter == 'f' && forward) || (letter == 'b' && !forward) || (letter == 'r' && right) ||
           (letter == 'l' && !right);
  }
};

bool letter_selects(char letter, Image image) {
  if (letter == 'v') return image.narrow;
  if (letter == 's') return !image.narrow;
  return image.towards(letter) && image.narrow == contains("fb", letter);
}

bool pair_selects(char first, char second, Image image) {
  if (first == second) return letter_selects(first, image);
  if (first == 'h')
    return contains("rl", second) && (image.narrow == (image.right == image.forward)) == (second == 'r');
  if (!image.towards(first)) return false;
  if (second == 'h') return true;
  // The second letter names the direction of the long side: for a knight, fr is (2,1) and rf is (1,2).
  if (contains("vs", second)) return letter_selects(second, image);
  return image.towards(second) && image.narrow == contains("fb", second);
}

}  // namespace

bool is_direction_letter(char letter) { return contains("fblrvsh", letter); }

bool directions_pair(char first, char second) {
  const auto crosses = [](char a, char b) { return contains("fbvh", a) && contains("rlsh", b); };
  return first == second || crosses(first, second) || crosses(second, first);
}

std::vector<Offset> select_steps(Offset atom, std::string_view direction, bool compound) {
  const auto selects = [&](Image image) {
    if (direction.empty()) return true;
    if (atom.y != 0 || compound) return pair_selects(direction.front(), direction.back(), image);
    return std::ranges::any_of(direction, [&](char letter) { return letter_selects(letter, image); });
  };
  std::vector<Offset> steps;
  for (unsigned bits = 0; bits < 8; ++bits) {
    const Image image{.right = (bits & 1U) != 0, .forward = (bits & 2U) != 0, .narrow = (bits & 4U) != 0};
    if (!selects(image)) continue;
    const Offset size = image.narrow ? Offset{atom.y, atom.x} : atom;
    steps.push_back({image.right ? size.x : -size.x, image.forward ? size.y : -size.y});
  }
  return steps;
}

}  // namespace ashta
