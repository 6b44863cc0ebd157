// The C interface, over `Prober`.
#include "ashta/probe.h"

#include <fmt/core.h>

#include <map>

#include "ashta/tables.hpp"
#include "endgame/probe/prober.hpp"
#include "support/decoding.hpp"
#include "support/memory.hpp"
#include "support/option_error.hpp"
#include "support/text.hpp"
#include "variant/resolve.hpp"

struct ashta_prober {  // NOLINT(readability-identifier-naming): C's name
  ashta::Prober tables;
  bool heeds_rule;
};

namespace {

using namespace ashta;

/// Of a fixed size, so that a lack of memory can be reported too.
thread_local std::array<char, 1024> last_error{};

ashta_status fail(ashta_status status, std::string_view message) noexcept {
  std::size_t size = std::min(message.size(), last_error.size() - 1);
  const auto continues_character = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
  };
  while (size > 0 && size < message.size() && continues_character(message[size])) --size;
  last_error[message.copy(last_error.data(), size)] = '\0';
  return status;
}

/// `work` returns false if a table is missing.
ashta_status guarded(const auto& work) noexcept {
  try {
    try {
      return work() ? ASHTA_OK : fail(ASHTA_NO_TABLE, "a table that the position needs is not stored");
    } catch (const InputError& error) {
      // Its advice names a flag of the command.
      return fail(ASHTA_BAD_INPUT, fault_in(error).cause);
    }
  } catch (const DamagedTable& error) {
    return fail(ASHTA_DAMAGED_TABLE, error.what());
  } catch (const std::exception& error) {
    return fail(ASHTA_FAILED, error.what());
  }
}

template <typename Value>
Value& given(Value* pointer, std::string_view name) {
  if (pointer == nullptr) throw InputError(fmt::format("{} is null", name));
  return *pointer;
}

struct Settings {
  RuleOptions rules;
  std::size_t cache_bytes = Prober::default_cache_bytes;

  void read(std::string_view option) {
    const std::size_t equals = option.find('=');
    const std::string_view name = equals == std::string_view::npos ? "" : option.substr(0, equals);
    const std::string value = decoded(option.substr(equals + 1));
    const std::map<std::string_view, std::string*> texts{{"variant", &rules.variant},
                                                         {"board", &rules.board},
                                                         {"promote", &rules.promote},
                                                         {"move_rule", &rules.move_rule}};
    if (texts.contains(name)) {
      *texts.at(name) = value;
    } else if (name == "piece") {
      rules.pieces.push_back(value);
    } else if (name == "stalemate") {
      rules.stalemate = parse_stalemate(value);
    } else if (name == "variants_file") {
      rules.variants_file = option.substr(equals + 1);
    } else if (name == "cache") {
      cache_bytes = parse_byte_size(value);
    } else {
      throw InputError(
          fmt::format("option {}: write NAME=VALUE, where the name is variant, variants_file, board, piece, "
                      "promote, stalemate, move_rule or cache",
                      in_quotes(decoded(option))));
    }
  }
};

/// Calls `read(tables, fen)` or `read(tables, men, white_to_move, en_passant)`.
auto look_up(const ashta_prober* prober, const ashta_position* asked, const auto& read) {
  const Prober& tables = given(prober, "the prober").tables;
  const ashta_position& position = given(asked, "the position");
  if (position.fen != nullptr) return read(tables, decoded(position.fen));
  if (position.men == nullptr || position.squares == nullptr)
    throw InputError("the position needs a fen, or men and squares");
  const std::string_view letters = position.men;
  std::vector<Occupant> men(letters.size());
  for (std::size_t nth = 0; nth < men.size(); ++nth) men[nth] = {letters[nth], position.squares[nth]};
  return read(tables, men, position.white_to_move != 0,
              position.en_passant == 0 ? std::nullopt : std::optional(position.en_passant));
}

constexpr auto reads_score = [](const Prober& tables, const auto&... position) {
  return tables.score(position...);
};

}  // namespace

ashta_status ashta_open(const char* folder, const char* const* options, ashta_prober** prober) {
  return guarded([&] {
    ashta_prober*& made = given(prober, "the place for the prober");
    Settings settings;
    for (; options != nullptr && *options != nullptr; ++options) settings.read(*options);
    const std::filesystem::path path = folder == nullptr ? default_tables_folder() : folder;
    check_is_folder(path);
    made = new ashta_prober{Prober(path, settings.rules, settings.cache_bytes),
                            !settings.rules.move_rule.empty()};
    return true;
  });
}

void ashta_close(ashta_prober* prober) { delete prober; }

ashta_status ashta_wdl(const ashta_prober* prober, const ashta_position* position, int* wdl) {
  return guarded([&] {
    int& answer = given(wdl, "wdl");
    const std::optional<Wdl> found =
        look_up(prober, position, [&](const Prober& tables, const auto&... asked) {
          return prober->heeds_rule ? tables.wdl(asked...) : wdl_of(tables.score(asked...));
        });
    if (found) answer = static_cast<int>(*found);
    return found.has_value();
  });
}

ashta_status ashta_dtm(const ashta_prober* prober, const ashta_position* position, int* plies) {
  return guarded([&] {
    int& answer = given(plies, "plies");
    const std::optional<Score> found = look_up(prober, position, reads_score);
    if (found) answer = found->dtm;
    return found.has_value();
  });
}

ashta_status ashta_dtz(const ashta_prober* prober, const ashta_position* position, int* plies, int* wdl) {
  return guarded([&] {
    int& answer = given(plies, "plies");
    const std::optional<RuleScore> found =
        look_up(prober, position, [&](const Prober& tables, const auto& men, const auto&... rest) {
          if constexpr (sizeof...(rest) == 0) {
            return tables.rule_score(men);
          } else {
            const auto [white_to_move, en_passant] = std::pair(rest...);
            return tables.rule_score(men, white_to_move, position->clock, en_passant);
          }
        });
    if (found) answer = found->dtz;
    if (found && wdl != nullptr) *wdl = static_cast<int>(found->wdl);
    return found.has_value();
  });
}

ashta_status ashta_best_move(const ashta_prober* prober, const ashta_position* position, char* move,
                             size_t size) {
  return guarded([&] {
    given(move, "move");
    const std::optional<BestMove> found =
        look_up(prober, position,
                [](const Prober& tables, const auto&... asked) { return tables.best_move(asked...); });
    if (!found) return false;
    if (found->uci.size() >= size)
      throw InputError(fmt::format("{} cannot hold the move; give ASHTA_MOVE_SIZE", counted(size, "byte")));
    move[found->uci.copy(move, size)] = '\0';
    return true;
  });
}

const char* ashta_error(void) { return last_error.data(); }
