// Letters beyond ASCII. All text is UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace ashta {

/// With accents joined to their letters (NFC). It decodes the text first, as it may be a library caller's.
[[nodiscard]] std::string composed(std::string_view text);

[[nodiscard]] std::string unicode_upper(std::string_view text);
[[nodiscard]] std::string unicode_lower(std::string_view text);

/// "thé" becomes "the", and "fleißig" "fleissig". The case is kept.
[[nodiscard]] std::string without_accents(std::string_view text);

/// Cuts a text without cutting a character, which may have several bytes.
[[nodiscard]] std::string_view first_characters(std::string_view text, std::size_t most);
[[nodiscard]] inline std::string_view first_character(std::string_view text) {
  return first_characters(text, 1);
}
[[nodiscard]] std::size_t character_count(std::string_view text);
/// The columns that it takes on a terminal: 4 for "战车".
[[nodiscard]] std::size_t terminal_width(std::string_view text);

struct CaseCount {
  int capitals = 0;
  int small = 0;
};

[[nodiscard]] CaseCount count_cases(std::string_view text);

}  // namespace ashta
