#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace ashta {

using Json = nlohmann::ordered_json;

[[nodiscard]] inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

[[nodiscard]] Json json_list(const auto& items, const auto& to_json) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(to_json(item));
  return list;
}

}  // namespace ashta
