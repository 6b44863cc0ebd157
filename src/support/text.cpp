#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <sstream>

#include "support/unicode.hpp"

namespace ashta {

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string without_wrapping(std::string_view wrapped) {
  std::string text(wrapped);
  if (std::ranges::all_of(
          text, [](char c) { return is_letter(c) || is_digit(c) || c == ' ' || c == '/' || c == '-'; }))
    return text;
  for (const std::string_view mark : {"\"", "'", "`", "“", "”", "‘", "’", "\u00A0", "\uFEFF"}) {
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at))
      text.replace(at, mark.size(), " ");
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  // find_first_of would make a call for each character.
  std::bitset<256> marks;
  for (const char mark : separators) marks.set(static_cast<unsigned char>(mark));
  const auto is_mark = [&](char symbol) { return marks[static_cast<unsigned char>(symbol)]; };
  std::vector<std::string_view> parts;
  parts.reserve(std::ranges::count_if(text, is_mark) + 1);
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view rest = text.substr(start);
    parts.emplace_back(rest.begin(), std::ranges::find_if(rest, is_mark));
    start += parts.back().size() + 1;
  }
  return parts;
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words = split(text, separators);
  std::erase(words, "");
  return words;
}

std::optional<double> parse_decimal(std::string_view text) {
  // The site's C++ library has no from_chars for doubles, and strtod would heed the locale of a program that
  // embeds ours.
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> std::noskipws >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

std::string listed(const std::vector<std::string>& items, std::string_view last) {
  std::string text;
  for (std::size_t place = 0; place < items.size(); ++place) {
    if (place > 0) text += place + 1 == items.size() ? fmt::format(" {} ", last) : ", ";
    text += items[place];
  }
  return text;
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
  return fmt::format("{}", fmt::join(items, separator));
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    result += byte < ' ' || byte == 0x7F ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest_shown = 80;
  const std::string_view shown = first_characters(text, longest_shown);
  return fmt::format("'{}{}'", printable(shown), shown.size() < text.size() ? "..." : "");
}

std::string character_at(std::string_view text, std::size_t byte) {
  return in_quotes(first_character(text.substr(byte)));
}

std::string with_commas(std::uint64_t number) { return with_commas(std::to_string(number)); }

std::string with_commas(std::string digits) {
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace ashta
