#include "support/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>

#include "support/decoding.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

using CodePoint = utf8proc_int32_t;

const utf8proc_uint8_t* utf8_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

/// A caller of the library may pass any bytes. One that starts no character is taken alone, as -1.
CodePoint take_code_point(std::string_view& text) {
  CodePoint point = static_cast<unsigned char>(text.front());
  const auto length = is_ascii(text.front()) ? 1 : utf8proc_iterate(utf8_of(text), std::ssize(text), &point);
  text.remove_prefix(length < 1 ? 1 : static_cast<std::size_t>(length));
  return point;
}

std::string each_mapped(std::string_view text, CodePoint (*map)(CodePoint)) {
  std::string mapped;
  std::array<utf8proc_uint8_t, 4> bytes{};
  while (!text.empty())
    mapped.append(bytes.begin(),
                  bytes.begin() + utf8proc_encode_char(map(take_code_point(text)), bytes.data()));
  return mapped;
}

std::string normalised(std::string_view text, unsigned options) {
  if (std::ranges::all_of(text, is_ascii)) return std::string(text);
  const std::string valid = decoded(text, StrayBytes::latin1);
  utf8proc_uint8_t* result = nullptr;
  const auto length =
      utf8proc_map(utf8_of(valid), std::ssize(valid), &result, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  if (length < 0) throw std::bad_alloc();
  return {result, result + length};
}

}  // namespace

std::string composed(std::string_view text) { return normalised(text, UTF8PROC_COMPOSE); }

std::string without_accents(std::string_view text) {
  // Unicode has no decomposition for these.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 12> plain_forms{{{"ß", "ss"},
                                                                                       {"ẞ", "SS"},
                                                                                       {"æ", "ae"},
                                                                                       {"Æ", "AE"},
                                                                                       {"œ", "oe"},
                                                                                       {"Œ", "OE"},
                                                                                       {"ø", "o"},
                                                                                       {"Ø", "O"},
                                                                                       {"ł", "l"},
                                                                                       {"Ł", "L"},
                                                                                       {"đ", "d"},
                                                                                       {"Đ", "D"}}};
  std::string plain = normalised(text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK);
  for (const auto& [letter, form] : plain_forms) {
    for (auto at = plain.find(letter); at != std::string::npos; at = plain.find(letter, at))
      plain.replace(at, letter.size(), form);
  }
  return plain;
}

std::string unicode_upper(std::string_view text) { return each_mapped(text, utf8proc_toupper); }
std::string unicode_lower(std::string_view text) { return each_mapped(text, utf8proc_tolower); }

std::string_view first_characters(std::string_view text, std::size_t most) {
  std::string_view rest = text;
  for (; most > 0 && !rest.empty(); --most) take_code_point(rest);
  return text.substr(0, text.size() - rest.size());
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_code_point(text);
  return count;
}

std::size_t terminal_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += static_cast<std::size_t>(utf8proc_charwidth(take_code_point(text)));
  return width;
}

CaseCount count_cases(std::string_view text) {
  CaseCount count;
  while (!text.empty()) {
    const CodePoint point = take_code_point(text);
    const auto ascii = static_cast<char>(point);
    const bool is_capital = point < 0x80 ? is_upper(ascii) : utf8proc_isupper(point) != 0;
    const bool is_small = point < 0x80 ? is_lower(ascii) : utf8proc_islower(point) != 0;
    count.capitals += is_capital ? 1 : 0;
    count.small += is_small ? 1 : 0;
  }
  return count;
}

}  // namespace ashta
