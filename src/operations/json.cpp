#include "operations/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace ashta::operations {

void write_whole(std::string& text, std::int64_t number) { text += std::to_string(number); }
void write_whole(std::string& text, std::uint64_t number) { text += std::to_string(number); }
void write_decimal(std::string& text, double number) { text += nlohmann::ordered_json(number).dump(); }
void write_quoted(std::string& text, std::string_view words) {
  // Most texts need no escape, and a batch has millions.
  if (std::ranges::all_of(words, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    text.append(1, '"').append(words).append(1, '"');
  } else {
    text += nlohmann::ordered_json(words).dump();
  }
}

void write_between(std::string& text, char open, const std::string& items, char close) {
  text.append(1, open).append(items).append(1, close);
}

void begin_item(std::string& text) {
  if (!text.empty() && text.back() != '[' && text.back() != '{') text += ',';
}

void begin_field(std::string& text, std::string_view name) {
  begin_item(text);
  text.append("\"").append(name).append("\":");
}

void add_items(std::string& text, const std::string& items) {
  if (items.empty()) return;
  begin_item(text);
  text += items;
}

std::optional<std::string> text_or_null(std::string_view text) {
  return only_if(!text.empty(), std::string(text));
}

std::optional<double> finite_or_null(double number) { return only_if(std::isfinite(number), number); }

}  // namespace ashta::operations
