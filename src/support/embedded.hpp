// Files of data, which the build puts into the parts that read them.
#pragma once

#include <string_view>

namespace ashta {

[[nodiscard]] std::string_view embedded_atlas();
[[nodiscard]] std::string_view embedded_english_tiles();
[[nodiscard]] std::string_view embedded_signature_paths();
[[nodiscard]] std::string_view embedded_variants();
[[nodiscard]] std::string_view embedded_unsupported_variants();

}  // namespace ashta
