#include "ashta/word_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ashta/errors.hpp"
#include "support/decoding.hpp"
#include "support/embedded.hpp"
#include "support/option_error.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"
#include "words/lexicon.hpp"
#include "words/list_reader.hpp"

namespace ashta {
namespace {

constexpr const char* default_list = "/usr/share/dict/american-english-large";
constexpr std::size_t largest_list_file = std::size_t{256} << 20U;
constexpr std::size_t largest_tile_file = std::size_t{64} << 10U;

words::Alphabet alphabet_of(const std::filesystem::path& file) {
  if (file.empty()) return {embedded_english_tiles(), "the English set"};
  return {read_text_file(file, largest_tile_file, StrayBytes::latin1), path_text(file)};
}

words::ReadList read_list_file(const std::filesystem::path& file, const words::Alphabet& alphabet) {
  const std::string text = read_text_file(file, largest_list_file, StrayBytes::latin1);
  try {
    return words::read_list(text, alphabet);
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot read {}: {}", printable(path_text(file)), error.what()));
  }
}

}  // namespace

WordList::WordList(const WordFiles& files) : file_(files.words.empty() ? default_list : files.words) {
  if (std::error_code ignored; files.words.empty() && !std::filesystem::exists(file_, ignored))
    throw OptionError({.cause = fmt::format("{} is missing", default_list),
                       .advice = {"install Debian's wamerican-large, or give {} FILE", "words"}});
  words::Alphabet alphabet = alphabet_of(files.tiles);
  words::ReadList list = read_list_file(file_, alphabet);
  dropped_ = std::move(list.dropped);
  lexicon_ = std::make_shared<const words::Lexicon>(std::move(alphabet), std::move(list.by_length));
  if (size() > 0) return;
  std::string cause = "it is empty";
  if (!dropped_.empty()) {
    const DroppedEntries& most = *std::ranges::max_element(dropped_, {}, &DroppedEntries::count);
    cause = fmt::format("{} on line {} is left out ({})", in_quotes(most.example), most.line, most.reason);
  }
  throw InputError(fmt::format("{} has no words: {}", printable(path_text(file_)), cause));
}

std::uint64_t WordList::size() const { return lexicon_->size(); }

}  // namespace ashta
