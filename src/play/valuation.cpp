// Measures piece values by self-play.
//
// The engine plays itself from starts with unequal armies (odds_games.hpp), and a regression turns the
// results into values (regression.hpp). The values that the engine plays by, its beliefs, affect the results,
// since it trades away what it undervalues. So the games are played in rounds, and each round's fit updates
// the beliefs.
#include "play/valuation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/fen.hpp"
#include "piece/atlas.hpp"
#include "piece/betza.hpp"
#include "play/odds_games.hpp"
#include "play/regression.hpp"
#include "play/self_play.hpp"
#include "support/job.hpp"
#include "variant/resize.hpp"
#include "variant/resolve.hpp"

#include "support/text.hpp"

namespace ashta::play {
namespace {

/// The beliefs are updated after each of this many rounds.
constexpr int value_rounds = 20;
/// Burn-in: the games of these first rounds only move the beliefs, and are left out of the result.
constexpr int settling_rounds = 4;

/// A full rank of pieces behind a full rank of pawns, for a board that has no start position.
std::string plain_start(const Board& board) {
  const auto man_on = [&](Square square) {
    const Colour colour = board.rank(square) < board.height() / 2 ? Colour::white : Colour::black;
    const int rank = own_rank(board, colour, square);
    const int file = board.file(square);
    const char piece = file == board.width() / 2 ? 'K' : "RNBQ"[file % 4];
    return rank > 1 ? "" : std::string(1, symbol_of({rank == 1 ? 'P' : piece, colour}));
  };
  if (board.height() < 5 || board.width() < 5)
    throw InputError("to measure values, a board needs at least 5 files and 5 ranks");
  return ranks_text(board, man_on) + " w";
}

struct Setting {
  Game start;
  /// The letters of the men in play: the pawn, then the piece that was asked for if any, then the rest.
  std::string letters;
};

/// Gives the piece a letter, if the rules have none for it.
char letter_for(const std::string& piece, Variant& variant) {
  if (piece.size() == 1 && variant.is_named && variant.slot_of(piece.front()) != no_slot)
    return variant.pieces.at(variant.slot_of(piece.front())).letter;
  const std::string betza = betza_for(piece);
  for (Slot slot = 0; slot < king_slot; ++slot) {
    const PieceDefinition& known = variant.pieces.at(slot);
    if (variant.has(slot) && known.mobility.white.empty() && parse_betza(known.betza) == parse_betza(betza))
      return known.letter;
  }
  for (const char letter : std::string_view("XYZWUTSOJIHGFEDLV")) {
    if (variant.slot_of(letter) != no_slot) continue;
    set_moves(variant, letter, betza);
    return letter;
  }
  throw InputError("the rules leave no letter for the piece");
}

Setting setting_for(Variant variant, const ValueOptions& options) {
  if (variant.is_named && is_resized(variant))
    throw OptionError({.option = "board",
                       .cause = "a resized variant has no start position; give it one in a variants file"});
  const std::string asked = options.piece.empty() ? "" : std::string(1, letter_for(options.piece, variant));
  Setting setting{start_game(variant, variant.info.start_fen.empty() ? plain_start(variant.board()) : "")};
  const game::State<game::Huge>& state = history_of(setting.start).state();
  const game::CompiledRules<game::Huge>& compiled = state.compiled();
  game::Type pawn = 1;
  for (game::Type type = 1; type < compiled.type_count; ++type) {
    if (game::count(state.men(Colour::white, type)) > game::count(state.men(Colour::white, pawn)))
      pawn = type;
  }
  setting.letters = compiled.piece(pawn).letter + asked;
  if (pawn == compiled.king)
    throw InputError("to measure values, White needs pawns on the board in the start position");
  if (setting.letters.front() == setting.letters[1])
    throw InputError("the pawn is the unit, and so is worth 1");
  if (compiled.king != game::no_type && contains(setting.letters, compiled.piece(compiled.king).letter))
    throw InputError("the royal piece has no value; to value its move, give that as Betza");
  for (game::Type type = 1; type < compiled.type_count; ++type) {
    const char letter = compiled.piece(type).letter;
    const bool is_vital =
        type == compiled.king || (variant.extinction.fate != Fate::none &&
                                  variant.extinction.pieces == only_slot(compiled.slots[type]));
    const bool is_wanted =
        state.men(type) != 0 || (asked.empty() && (variant.promotion.choices.white[compiled.slots[type]] ||
                                                   contains(options.also, letter)));
    if (is_wanted && !is_vital && !contains(setting.letters, letter)) setting.letters += letter;
  }
  return setting;
}

class Valuation {
 public:
  Valuation(const Setting& setting, const ValueOptions& options, const Job& job)
      : setting_(setting),
        options_(options),
        job_(job),
        dealer_(setting.start, setting.letters, !options.piece.empty()),
        beliefs_(guess_values(setting.start)) {
    const double unit = beliefs_.at(setting.letters.front());
    for (auto& [letter, value] : beliefs_) value /= unit;
    for (const auto& [letter, value] : options.values) {
      if (!contains(setting.letters.substr(1), letter))
        throw InputError(fmt::format("a first value is given for {}, but the pieces being valued are {}",
                                     letter, setting.letters.substr(1)));
      beliefs_[letter] = value;
    }
    first_beliefs_ = beliefs_;
  }

  Values run() {
    Fit fit;
    for (int round = 1; round <= value_rounds; ++round) {
      play_round(static_cast<double>(round) / value_rounds);
      if (round <= settling_rounds) settled_from_ = games_.size() / 2;
      fit = fit_of(std::span(games_).subspan(settled_from_));
      believe(fit);
      if (options_.on_round && !fit.values.empty()) options_.on_round(values_of(fit));
      if (round == settling_rounds) settled_from_ = games_.size();
    }
    if (fit.values.empty())
      throw TooFewGames(fmt::format("{} did not show what a pawn is worth; allow more time or games",
                                    counted(games_.size(), "game")));
    return values_of(fit);
  }

 private:
  /// A few hundred games may be too few for two steps. One fit has to do then, and its intervals are wide.
  [[nodiscard]] Fit fit_of(std::span<const Observation> games) const {
    const Fit fit = options_.piece.empty() ? Fit() : fit_with_focus(games);
    return fit.values.empty() ? fit_values(games) : fit;
  }

  void play_round(double until) {
    const auto share_done = [&](std::size_t games) {
      return options_.games > 0 ? static_cast<double>(games) / static_cast<double>(options_.games)
                                : watch_.seconds() / options_.seconds;
    };
    // Without a phase for development, fast pieces win pawns before slow ones are out, and a queen measures
    // 13 pawns.
    const int mobilising_plies = 3 * history_of(setting_.start).compiled()->board.width();
    const auto make_player = [&] {
      return [&, engine = SelfPlay(setting_.start, beliefs_, options_.nodes)](std::size_t number) mutable {
        job_.report([&] { return fmt::format("{}{}", counted(number, "game"), news_); }, share_done(number));
        Random random(options_.seed, number);
        Deal deal = dealer_.deal(beliefs_, random);
        const double points = engine.play(deal.fen, random, job_.options().stop, mobilising_plies);
        return Observation{std::move(deal.surplus), points};
      };
    };
    job_.gather(games_, [&](std::size_t number) { return share_done(number) < until; }, make_player);
  }

  /// A belief takes the fitted value if its interval is narrow. Otherwise it moves only as far as needed to
  /// lie within the interval, so that early noise does not spoil the next games.
  void believe(const Fit& fit) {
    for (std::size_t place = 1; place < fit.values.size(); ++place) {
      const auto [value, low, high] = fit.values[place];
      double& belief = beliefs_[setting_.letters[place]];
      belief = std::clamp(
          high - low < std::max(1.0, 0.3 * value) ? value : std::clamp(belief, low, std::max(high, low)), 0.1,
          50.0);
    }
    if (!fit.values.empty())
      news_ = fmt::format(", {} = {:.2f} ({:.2f} to {:.2f})", setting_.letters[1], fit.values[1].value,
                          fit.values[1].low, fit.values[1].high);
  }

  [[nodiscard]] Values values_of(const Fit& fit) const {
    const Variant& variant = history_of(setting_.start).compiled()->variant;
    Values values{.variant = variant.info.name,
                  .board = variant.board().name(),
                  .games = games_.size() - settled_from_,
                  .pawn_odds = fit.pawn_odds,
                  .pawn = setting_.letters.front()};
    for (const std::string& sum : options_.piece.empty() ? options_.sums : std::vector<std::string>()) {
      std::vector<double> men;
      for (const char letter : setting_.letters)
        men.push_back(
            static_cast<double>(std::ranges::count(sum, letter) - std::ranges::count(sum, to_lower(letter))));
      values.sums.push_back(fit.worth_of(men));
    }
    for (std::size_t place = 1; place < fit.values.size(); ++place) {
      const PieceDefinition& piece = variant.pieces.at(variant.slot_of(setting_.letters[place]));
      values.pieces.push_back({piece.letter, piece.betza, std::string(name_of(parse_betza(piece.betza))),
                               fit.values[place], first_beliefs_.at(piece.letter), piece.name});
    }
    return values;
  }

  const Setting& setting_;
  const ValueOptions& options_;
  const Job& job_;
  Dealer dealer_;
  PieceValues beliefs_;
  PieceValues first_beliefs_;
  Stopwatch watch_;
  std::vector<Observation> games_;

  std::size_t settled_from_ = 0;
  std::string news_;
};

}  // namespace
}  // namespace ashta::play

namespace ashta {

Values value_pieces(const Variant& variant, const ValueOptions& options, const JobOptions& job) {
  play::check_effort(options.seconds, options.games, options.nodes);
  const play::Setting setting = play::setting_for(variant, options);
  const Job workers(job);
  return play::Valuation(setting, options, workers).run();
}

Values measure_values(const RuleOptions& rules, const ValueOptions& options, const JobOptions& job) {
  return value_pieces(resolve(rules), options, job);
}

}  // namespace ashta
