#include "problem/stored_endings.hpp"

#include "ashta/tables.hpp"
#include "endgame/probe/prober.hpp"
#include "endgame/reference/legality.hpp"
#include "problem/course.hpp"

namespace ashta::problem {
namespace {

/// Nothing for a damaged file, so that the search goes on without it.
auto read_if_sound(const Tablebase& tables, const Position& position, auto read)
    -> decltype(read(tables, position)) {
  // A game may start with a man where tables leave him out, such as a pawn on his first rank.
  if (!fault_of(tables.rules(), position).empty()) return std::nullopt;
  try {
    return read(tables, position);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

StoredEndings::StoredEndings(const std::filesystem::path& folder, const Variant& variant)
    : knows_draws_(variant.end.tiebreak == Tiebreak::none && !variant.end.shuttling_loses &&
                   (variant.end.repetitions == 0 ||
                    (variant.end.repetition == Fate::draw && !variant.end.perpetual_check_loses))) {
  if (folder.empty()) return;
  try {
    const TableRules rules(variant);
    if (!rules.obstacle().empty()) return;
    to_mate_.tables = std::make_shared<Tablebase>(rules, folder, std::size_t{64} << 20U);
    // Those tables know nothing of a counting rule.
    const Metric metric = variant.end.counting == Counting::none ? metric_of_own_rule(variant) : Metric();
    if (metric.has_rule())
      under_rule_.tables =
          std::make_shared<Tablebase>(rules.measured_by(metric), folder, to_mate_.tables->cache());
    for (const TableInfo& table : list_tables(folder)) {
      const std::string& rule = table.rules.move_rule;
      if (table.board != rules.board().name() ||
          (!rule.empty() && rule != std::to_string(metric.rule_moves())))
        continue;
      Shelf& mates = rule.empty() ? to_mate_ : under_rule_;
      Shelf& shelf = table.is_helpmate ? helpmates_ : mates;
      if (table.is_helpmate && !shelf.tables)
        shelf.tables = std::make_shared<Tablebase>(rules.measured_by(Metric(Counted::helpmates)), folder,
                                                   to_mate_.tables->cache());
      // The 'v' in a name such as KQvK is not a man.
      if (shelf.tables)
        shelf.most_men = std::max(shelf.most_men, static_cast<int>(table.material.size()) - 1);
    }
  } catch (const InputError&) {
    to_mate_ = under_rule_ = helpmates_ = {};
  }
}

int StoredEndings::longest_sure(const Shelf& shelf, const game::History& history) const {
  int longest = std::numeric_limits<int>::max();
  for (const std::size_t place : spent_positions(history)) {
    const game::State<game::Huge>& state = history.steps()[place].state;
    if (game::count(state.occupied()) != game::count(history.state().occupied()) || !may_have(shelf, state))
      continue;
    // The distance falls with each ply of a table's line, so the line meets only shorter ones than its own.
    if (const auto spent = value(shelf, position_in(state)); spent && !spent->is_draw())
      longest = std::min(longest, spent->plies());
  }
  return longest;
}

std::optional<Value> StoredEndings::value(const Shelf& shelf, const Position& position) const {
  const std::optional<Value> stored = read_if_sound(*shelf.tables, position, stored_value);
  return knows_draws_ || stored != Value::draw() ? stored : std::nullopt;
}

std::optional<Score> StoredEndings::score(const Position& position) const {
  const std::optional<Value> stored = value(to_mate_, position);
  return stored ? std::optional(score_of(*stored)) : std::nullopt;
}

std::optional<Wdl> StoredEndings::wdl(const Position& position) const {
  const std::optional<Wdl> stored = read_if_sound(*under_rule_.tables, position, stored_wdl);
  return knows_draws_ || stored == Wdl::win || stored == Wdl::loss ? stored : std::nullopt;
}

}  // namespace ashta::problem
