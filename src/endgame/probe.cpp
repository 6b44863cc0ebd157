#include "endgame/probing.hpp"

#include "endgame/best_play.hpp"
#include "endgame/reference/legality.hpp"
#include "endgame/reference/position_text.hpp"

namespace ashta {
namespace {

Score score_of(Value value) {
  if (value.is_draw()) return {};
  return value.is_win() ? Score{Category::win, value.plies()} : Score{Category::loss, -value.plies()};
}

Assessment assess(const TableRules& rules, const Position& position, Value value) {
  const bool is_stuck = legal_moves(rules, position).empty();
  const bool is_check = in_check(rules, position, position.to_move);
  return {.score = score_of(value), .checkmate = is_stuck && is_check, .stalemate = is_stuck && !is_check};
}

Probe look_up(const Tablebase& tables, const Position& position) {
  const TableRules& rules = tables.rules();
  Probe probe{.fen = to_fen(rules, position),
              .position = assess(rules, position, value_of(tables, position))};
  std::vector<std::pair<Value, Move>> moves;
  for (const Move& move : legal_moves(rules, position))
    moves.emplace_back(value_of(tables, after(position, move)), move);
  // The best move leaves the opponent worst off.
  std::ranges::sort(moves);
  for (const auto& [value, move] : moves) {
    probe.moves.push_back({to_uci(rules.board(), move), to_san(rules, position, move),
                           assess(rules, after(position, move), value),
                           to_fen(rules, after(position, move))});
  }
  probe.line = best_line(tables, position);
  return probe;
}

std::optional<Score> score_if_stored(const Tablebase& tables, const Position& position) {
  const TableRules& rules = tables.rules();
  const auto is_barred = [&](PlacedMan placed) { return !rules.piece(placed.man.letter).obstacle.empty(); };
  if (!rules.obstacle().empty() || std::ranges::any_of(position.men, is_barred) || !tables.covers(position))
    return std::nullopt;
  try {
    return score_of(value_of(tables, position));
  } catch (const MissingTable&) {
    // The one that an en passant capture leads to.
    return std::nullopt;
  }
}

}  // namespace

Probe probe_position(std::string_view fen, const TableRules& rules, const JobOptions& job) {
  Tablebase tables(rules, job.tables);
  check_solvable(tables.rules(), {});
  const Position position = parse_fen(tables.rules(), fen);
  const Material men = material_of(position);
  check_solvable(tables.rules(), men);
  try {
    return look_up(tables, position);
  } catch (const MissingTable&) {
    tables.solve(men, job);
  } catch (const DamagedTable&) {
    tables.solve(men, job);
  }
  return look_up(tables, position);
}

Probe probe(std::string_view fen, const RuleOptions& rules, const JobOptions& job) {
  return probe_position(fen, TableRules(resolve(rules)), job);
}

struct Prober::State {
  Tablebase tables;
};

Prober::Prober(const std::filesystem::path& tables, const RuleOptions& rules, std::size_t cache_bytes)
    : state_(new State{Tablebase(TableRules(resolve(rules)), tables, cache_bytes)}) {}
Prober::Prober(Prober&&) noexcept = default;
Prober& Prober::operator=(Prober&&) noexcept = default;
Prober::~Prober() = default;

std::optional<Score> Prober::score(std::span<const Occupant> men, bool white_to_move,
                                   std::optional<int> en_passant) const {
  return stored_score(state_->tables, men, white_to_move, en_passant);
}

std::optional<Score> stored_score(const Tablebase& tables, std::span<const Occupant> men, bool white_to_move,
                                  std::optional<int> en_passant) {
  const TableRules& rules = tables.rules();
  Position position{.to_move = white_to_move ? Colour::white : Colour::black};
  position.men.reserve(men.size());
  for (const Occupant man : men) position.men.push_back({man_of(man.letter), man.square});
  if (en_passant)
    position.en_passant = en_passant_over(rules.board(), position.to_move,
                                          std::clamp(*en_passant, -1, rules.board().squares()));
  if (const std::string fault = fault_of(rules, position); !fault.empty()) throw InputError(fault);
  return score_if_stored(tables, position);
}

std::optional<Score> Prober::score(std::string_view fen) const {
  return score_if_stored(state_->tables, parse_fen(state_->tables.rules(), fen));
}

}  // namespace ashta
