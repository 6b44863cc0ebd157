#include "endgame/probe/prober.hpp"

#include "endgame/probe/best_play.hpp"
#include "endgame/reference/legality.hpp"
#include "endgame/reference/position_text.hpp"

namespace ashta {
namespace {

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

Score score_of(Value value) {
  if (value.is_draw()) return {};
  return value.is_win() ? Score{Category::win, value.plies()} : Score{Category::loss, -value.plies()};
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
