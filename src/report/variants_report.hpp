// Variants and their problems, and move counts.
#pragma once

#include "ashta/perft.hpp"
#include "ashta/variants.hpp"

namespace ashta {

[[nodiscard]] std::string variants_list_text(const std::vector<VariantInfo>& variants);
/// One line for each problem, in the form that editors can jump to.
[[nodiscard]] std::string variants_check_text(const VariantsCheck& check, const std::filesystem::path& file);
[[nodiscard]] std::string variants_json(const VariantsCheck& check);

[[nodiscard]] std::string perft_text(const Game& game, int depth, const Perft& result, bool divided);
[[nodiscard]] std::string perft_json(const Game& game, int depth, const Perft& result, bool divided);

}  // namespace ashta
