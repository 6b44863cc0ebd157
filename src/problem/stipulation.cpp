#include "problem/stipulation.hpp"

#include <fmt/core.h>

#include <array>

#include "problem/search.hpp"
#include "support/text.hpp"

namespace ashta::problem {
namespace {

/// By genre.
constexpr std::array<std::string_view, 3> genre_signs{"#", "h#", "s#"};

}  // namespace

Stipulation Stipulation::parse(std::string_view text) {
  std::string bare = lower_case(without_wrapping(text));
  std::erase_if(bare, is_space);
  std::string_view number = bare;
  const auto sign =
      std::ranges::find_if(genre_signs, [&](std::string_view each) { return number.starts_with(each); });
  const auto genre = static_cast<Genre>(sign - genre_signs.begin());
  const bool has_half =
      genre == Genre::helpmate && (number.ends_with(".5") || number.ends_with(",5") || number.ends_with("½"));
  number.remove_prefix(sign == genre_signs.end() ? number.size() : sign->size());
  // Each of the three takes two bytes.
  number.remove_suffix(has_half ? 2 : 0);
  if (number.empty() || !std::ranges::all_of(number, is_digit)) {
    throw InputError(
        fmt::format("stipulation {} is not supported; those that are: #n (direct mate), h#n and h#n.5 "
                    "(helpmate), and s#n (selfmate)",
                    in_quotes(text)));
  }
  const int plies = (2 * parse_whole_number<std::uint8_t>(number).value_or(0xFF)) + (has_half ? 1 : 0);
  if (plies == 0 || plies > longest_mate_plies)
    throw InputError(
        fmt::format("stipulation {}: give from 1 to {} moves", in_quotes(text), longest_mate_plies / 2));
  return {genre, plies};
}

std::string Stipulation::name() const {
  return fmt::format("{}{}{}", genre_signs.at(static_cast<std::size_t>(genre)), plies / 2,
                     plies % 2 == 1 ? ".5" : "");
}

}  // namespace ashta::problem
