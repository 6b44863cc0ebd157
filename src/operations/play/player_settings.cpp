#include "operations/play/player_settings.hpp"

#include <fmt/core.h>

#include "support/decoding.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

double decimal_in(std::string_view text) {
  const auto number = parse_decimal(trimmed(text));
  if (!number || *number < 0) throw InputError(in_quotes(text) + " is no number, such as 3 or 0.5");
  return *number;
}

int count_in(std::string_view name, std::string_view text) {
  const auto number = parse_whole_number(text);
  if (!number || *number < 1)
    throw InputError(fmt::format("{} {}: write a whole number from 1", name, in_quotes(text)));
  return *number;
}

}  // namespace

PlayerOptions read_player(std::string_view bytes) {
  const std::string text = decoded(bytes);
  PlayerOptions player;
  bool has_own_settings = false;
  for (const std::string_view setting : words_of(bytes, ",")) {
    const std::size_t equals = setting.find('=');
    const std::string key =
        equals == std::string_view::npos ? "cmd" : decoded(trimmed(setting.substr(0, equals)));
    const std::string_view value_bytes = trimmed(setting.substr(equals + 1));
    const std::string value = decoded(value_bytes);
    has_own_settings |= key == "hash" || key == "values" || key == "tables" || key == "threads";
    if (key == "cmd") {
      for (const std::string_view word : words_of(value_bytes)) player.command.emplace_back(word);
    } else if (key.starts_with("option.")) {
      // It may be the name of a file.
      player.uci_options.emplace_back(key.substr(key.find('.') + 1), value_bytes);
    } else if (key == "name") {
      player.name = value;
    } else if (key == "depth") {
      player.depth = count_in(key, value);
    } else if (key == "nodes") {
      player.nodes = count_in(key, value);
    } else if (key == "hash") {
      player.engine.hash_megabytes = count_in(key, value);
    } else if (key == "threads") {
      player.engine.threads = count_in(key, value);
    } else if (key == "tables") {
      player.engine.tables = value_bytes;
    } else if (key == "values") {
      player.engine.values = read_letter_numbers(value);
    } else {
      throw InputError(fmt::format(
          "player setting {}: use cmd, option.NAME, name, depth, nodes, hash, threads, tables or values",
          in_quotes(key)));
    }
  }
  if (player.command.empty() ? !player.uci_options.empty() : has_own_settings)
    throw InputError(
        fmt::format("player {}: option.NAME goes with cmd, and hash, threads, tables and values without it",
                    in_quotes(text)));
  if (player.name.empty() && player.command.empty() && !text.empty())
    player.name = fmt::format("Ashtapada ({})", text);
  return player;
}

TimeControl read_clock(std::string_view text) {
  if (text == "none") return {};
  const std::size_t plus = text.find('+');
  try {
    return {decimal_in(text.substr(0, plus)),
            plus == std::string_view::npos ? 0 : decimal_in(text.substr(plus + 1))};
  } catch (const InputError&) {
    throw InputError(
        fmt::format("--time {}: write seconds and an increment, such as 10+0.1, or none", in_quotes(text)));
  }
}

PieceValues read_letter_numbers(std::string_view text) {
  PieceValues numbers;
  for (const std::string_view word : words_of(text, ", ")) {
    if (word.size() < 3 || !is_letter(word[0]) || !contains("=:", word[1]))
      throw InputError(in_quotes(word) + ": write a letter, '=' and a number, such as N=3");
    numbers[to_upper(word[0])] = decimal_in(word.substr(2));
  }
  return numbers;
}

}  // namespace ashta::operations
