#pragma once

#include <string>

namespace ashta::web {

/// The text of web/kit/routes.d.ts: the fields and the result of every route, in TypeScript.
[[nodiscard]] std::string page_types();

}  // namespace ashta::web
