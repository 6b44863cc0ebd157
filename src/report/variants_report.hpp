// Variants and their problems.
#pragma once

#include "ashta/variants.hpp"

namespace ashta {

[[nodiscard]] std::string variants_list_text(const std::vector<VariantInfo>& variants);
/// One line for each problem, in the form that editors can jump to.
[[nodiscard]] std::string variants_check_text(const VariantsCheck& check, const std::filesystem::path& file);
[[nodiscard]] std::string variants_json(const VariantsCheck& check);

}  // namespace ashta
