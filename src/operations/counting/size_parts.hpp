// What the texts and pictures of game trees share.
#pragma once

#include "ashta/tree_size.hpp"

namespace ashta::operations {

/// Such as "6.935e13". Doubles end at 1e308, so it works from the logarithm.
[[nodiscard]] std::string scientific(double log10);

[[nodiscard]] std::string size_sentence(const PlySize& last, const std::string& game);
/// Empty if all is exact.
[[nodiscard]] std::string size_method(const TreeSize& size);
/// A table of many plies leaves some out.
[[nodiscard]] bool is_tabled(int ply, int last);
/// The exact count if it is short enough.
[[nodiscard]] std::string games_text(const PlySize& ply);

struct SizeCurve {
  const TreeSize* size = nullptr;
  std::string label;
};

/// Up to three curves on a log scale, with Shannon's line and the atoms.
[[nodiscard]] std::string size_chart(const std::vector<SizeCurve>& curves, const std::string& title);

}  // namespace ashta::operations
