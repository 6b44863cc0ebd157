// Small helpers for reading what people type and writing what they read.
#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ashta {

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
[[nodiscard]] constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
[[nodiscard]] constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
[[nodiscard]] constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
[[nodiscard]] constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
[[nodiscard]] constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
[[nodiscard]] constexpr bool contains(std::string_view text, char c) {
  return text.find(c) != std::string_view::npos;
}

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Replaces with spaces the quotes, byte-order marks and no-break spaces that come along with pasted text.
[[nodiscard]] std::string without_wrapping(std::string_view wrapped);

[[nodiscard]] std::string lower_case(std::string_view text);

/// The parts between any of the separators, empty ones too.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The same, without the empty ones.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text,
                                                     std::string_view separators = " \t");

/// "a, b and c", with `last` in place of "and".
[[nodiscard]] std::string listed(const std::vector<std::string>& items, std::string_view last = "and");
[[nodiscard]] std::string joined(const std::vector<std::string>& items, std::string_view separator);

/// The whole text as a number, or nothing if it is anything else or too large.
template <std::integral Number = int>
[[nodiscard]] std::optional<Number> parse_whole_number(std::string_view text) {
  if (text.empty() || !is_digit(text.front())) return std::nullopt;
  Number number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
  return number;
}

/// The same for a number such as -1.5 or 2e3.
[[nodiscard]] std::optional<double> parse_decimal(std::string_view text);

/// With control characters escaped, so that it cannot break a line or command a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// A user's text for an error line: printable, in quotes, and cut if long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The character that starts at a byte, in quotes. It may be several bytes of UTF-8.
[[nodiscard]] std::string character_at(std::string_view text, std::size_t byte);

/// 1234567 reads "1,234,567".
[[nodiscard]] std::string with_commas(std::uint64_t number);
[[nodiscard]] std::string with_commas(std::string digits);

/// "1 move", "2 moves".
[[nodiscard]] std::string counted(std::uint64_t number, std::string_view noun);

}  // namespace ashta
