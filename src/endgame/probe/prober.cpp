#include "endgame/probe/prober.hpp"

#include <fmt/core.h>

#include "endgame/probe/best_play.hpp"
#include "endgame/reference/legality.hpp"
#include "endgame/reference/position_text.hpp"
#include "support/decoding.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

/// `of_finish(value)` if a goal has ended the game, and otherwise `read()` if the tables have what it needs.
auto if_stored(const Tablebase& tables, const Position& position, auto of_finish, auto read)
    -> std::optional<decltype(read())> {
  const TableRules& rules = tables.rules();
  const auto is_barred = [&](PlacedMan placed) { return !rules.piece(placed.man.letter).obstacle.empty(); };
  if (!rules.obstacle().empty() || std::ranges::any_of(position.men, is_barred)) return std::nullopt;
  if (const Fate fate = goal_reached(rules, position).fate; fate != Fate::none)
    return of_finish(value_of_finish(fate));
  if (!tables.covers(position)) return std::nullopt;
  try {
    return read();
  } catch (const MissingTable&) {
    // The one that a capture or a promotion leads to.
    return std::nullopt;
  }
}

std::optional<RuleScore> stored_rule_score(const Tablebase& tables, const Position& position, int clock) {
  if (clock < 0) throw InputError(fmt::format("a clock of {} plies: it cannot be below 0", clock));
  const Metric metric = tables.rules().metric();
  const std::optional<Value> value = metric.has_rule() ? stored_value(tables, position) : std::nullopt;
  return value ? std::optional(rule_score_of(*value, metric, clock)) : std::nullopt;
}

std::optional<BestMove> stored_best_move(const Tablebase& tables, const Position& position) {
  return if_stored(
      tables, position, [](Value /*value*/) { return BestMove(); },
      [&] {
        const std::vector<ValuedMove> moves = valued_moves(tables, position);
        if (moves.empty()) return BestMove();
        return BestMove{to_uci(tables.rules(), position, moves.front().move),
                        to_san(tables.rules(), position, moves.front().move)};
      });
}

}  // namespace

Position position_with(const TableRules& rules, std::span<const Occupant> men, bool white_to_move,
                       std::optional<int> en_passant) {
  Position position{.to_move = white_to_move ? Colour::white : Colour::black, .terms = rules.first_terms()};
  position.men.reserve(men.size());
  for (const Occupant man : men) position.men.push_back({man_of(man.letter), man.square});
  if (const std::string fault = fault_of(rules, position); !fault.empty()) throw InputError(fault);
  if (!en_passant) return position;
  const Board& board = rules.board();
  if (*en_passant < 0 || *en_passant >= board.squares())
    throw InputError(fmt::format("en passant square {} is off the {} board", *en_passant, board.name()));
  position.en_passant = en_passant_over(rules, position, std::span(&*en_passant, 1));
  if (!position.en_passant)
    throw InputError(fmt::format("no pawn of {} can have just passed {}",
                                 colour_name(opponent(position.to_move)), board.square_name(*en_passant)));
  return position;
}

std::optional<Value> stored_value(const Tablebase& tables, const Position& position) {
  return if_stored(tables, position, std::identity(), [&] { return value_of(tables, position); });
}

std::optional<Score> stored_score(const Tablebase& tables, const Position& position) {
  const std::optional<Value> value = stored_value(tables, position);
  return value ? std::optional(score_of(*value)) : std::nullopt;
}

std::optional<Wdl> stored_wdl(const Tablebase& tables, const Position& position) {
  return if_stored(
      tables, position, [](Value value) { return wdl_of(value, Metric()); },
      [&] { return wdl_of(tables, position); });
}

Score score_of(Value value) {
  if (value.is_draw()) return {};
  return value.is_win() ? Score{Category::win, value.plies()} : Score{Category::loss, -value.plies()};
}

std::optional<Wdl> wdl_of(std::optional<Score> score) {
  constexpr std::array results{Wdl::loss, Wdl::draw, Wdl::win};
  return score ? std::optional(results.at(static_cast<std::size_t>(score->category))) : std::nullopt;
}

void check_is_folder(const std::filesystem::path& tables) {
  if (std::error_code missing; !std::filesystem::is_directory(tables, missing))
    throw InputError(fmt::format("there is no folder {}; solving an ending into it makes one",
                                 printable(path_text(tables))));
}

RuleScore rule_score_of(Value value, Metric metric, int clock) {
  if (value.is_draw() || (value.plies() > 0 && metric.is_too_far(1, clock))) return {};
  return {wdl_of(value, metric, clock), score_of(value).dtm};
}

struct Prober::State {
  State(const Variant& variant, const std::filesystem::path& folder, std::size_t cache_bytes)
      : to_mate(TableRules(variant), folder, cache_bytes),
        under_rule(TableRules(variant, metric_of_own_rule(variant)), folder, to_mate.cache()) {}

  Tablebase to_mate;
  Tablebase under_rule;

  [[nodiscard]] const Tablebase& as_asked() const {
    return to_mate.rules().variant().options.move_rule.empty() ? to_mate : under_rule;
  }
};

Prober::Prober(const std::filesystem::path& tables, const RuleOptions& rules, std::size_t cache_bytes)
    : state_(std::make_unique<State>(resolve(rules), tables, cache_bytes)) {}
Prober::Prober(Prober&&) noexcept = default;
Prober& Prober::operator=(Prober&&) noexcept = default;
Prober::~Prober() = default;

std::optional<Score> Prober::score(std::span<const Occupant> men, bool white_to_move,
                                   std::optional<int> en_passant) const {
  const Tablebase& tables = state_->to_mate;
  return stored_score(tables, position_with(tables.rules(), men, white_to_move, en_passant));
}

std::optional<Score> Prober::score(std::string_view fen) const {
  return stored_score(state_->to_mate, parse_fen(state_->to_mate.rules(), fen));
}

std::optional<RuleScore> Prober::rule_score(std::span<const Occupant> men, bool white_to_move, int clock,
                                            std::optional<int> en_passant) const {
  const Tablebase& tables = state_->under_rule;
  return stored_rule_score(tables, position_with(tables.rules(), men, white_to_move, en_passant), clock);
}

std::optional<RuleScore> Prober::rule_score(std::string_view fen) const {
  const Tablebase& tables = state_->under_rule;
  const Position position = parse_fen(tables.rules(), fen);
  return stored_rule_score(tables, position, clocks_in(tables.rules(), fen).quiet_plies);
}

std::optional<Wdl> Prober::wdl(std::span<const Occupant> men, bool white_to_move,
                               std::optional<int> en_passant) const {
  const Tablebase& tables = state_->under_rule;
  return stored_wdl(tables, position_with(tables.rules(), men, white_to_move, en_passant));
}

std::optional<Wdl> Prober::wdl(std::string_view fen) const {
  return stored_wdl(state_->under_rule, parse_fen(state_->under_rule.rules(), fen));
}

std::optional<BestMove> Prober::best_move(std::span<const Occupant> men, bool white_to_move,
                                          std::optional<int> en_passant) const {
  const Tablebase& tables = state_->as_asked();
  return stored_best_move(tables, position_with(tables.rules(), men, white_to_move, en_passant));
}

std::optional<BestMove> Prober::best_move(std::string_view fen) const {
  return stored_best_move(state_->as_asked(), parse_fen(state_->as_asked().rules(), fen));
}

}  // namespace ashta
