#pragma once

#include "ashta/census.hpp"

namespace ashta {

/// The summary.
[[nodiscard]] std::string census_text(const Census& result);
/// The summary and every piece.
[[nodiscard]] std::string census_json(const Census& result);
/// Every piece, one a row.
[[nodiscard]] std::string census_csv(const Census& result);

}  // namespace ashta
