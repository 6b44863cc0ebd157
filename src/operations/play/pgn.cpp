#include "operations/play/pgn.hpp"

#include <fmt/chrono.h>

#include <array>

#include "operations/common/diagram.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

std::string pgn_tag(std::string_view name, std::string_view value) {
  std::string escaped;
  for (const char c : printable(value))
    escaped += contains("\"\\", c) ? std::string{'\\', c} : std::string{c};
  return fmt::format("[{} \"{}\"]\n", name, escaped);
}

}  // namespace

std::string_view result_mark(GameResult result) {
  constexpr std::array marks{"*", "1-0", "0-1", "1/2-1/2"};
  return marks.at(static_cast<std::size_t>(result));
}

std::string game_pgn(const GameRecord& game, const std::string& variant, TimeControl clock) {
  const std::string_view result = result_mark(game.outcome.result);
  std::string text = pgn_tag("Event", "ashta match") + pgn_tag("Site", "?") +
                     pgn_tag("Date", fmt::format("{:%Y.%m.%d}", fmt::localtime(std::time(nullptr)))) +
                     pgn_tag("Round", std::to_string(game.round)) + pgn_tag("White", game.white) +
                     pgn_tag("Black", game.black) + pgn_tag("Result", result);
  if (variant != "chess") text += pgn_tag("Variant", variant);
  text += pgn_tag("SetUp", "1") + pgn_tag("FEN", game.fen);
  text +=
      pgn_tag("TimeControl", clock.seconds > 0 ? fmt::format("{}+{}", clock.seconds, clock.increment) : "-");
  std::string_view termination = game.is_forfeit ? "rules infraction" : "normal";
  if (game.outcome.reason == "time") termination = "time forfeit";
  if (game.outcome.reason == "too long") termination = "adjudication";
  text += pgn_tag("Termination", termination) + "\n";
  const std::string moves =
      numbered_line(game.moves, game.fen.find(" b ") == std::string::npos ? Colour::white : Colour::black);
  for (const std::string_view line : words_of(moves, "\n")) text += std::string(trimmed(line)) + '\n';
  return text + fmt::format("{{{}}} {}\n\n", game.outcome.reason, result);
}

}  // namespace ashta::operations
