#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace ashta {

using Json = nlohmann::ordered_json;

[[nodiscard]] inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

/// The rules of a game that no table keeps.
[[nodiscard]] inline Json rules_left_out() { return {"castling", "repetition", "move count"}; }

/// A user's bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] inline std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

[[nodiscard]] Json json_list(const auto& items, const auto& to_json) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(to_json(item));
  return list;
}

}  // namespace ashta
