#include "endgame/probe/tablebase.hpp"

#include <cassert>

#include "endgame/probe/best_play.hpp"
#include "endgame/store/identity.hpp"
#include "endgame/store/stored_table.hpp"
#include "endgame/table/finished_table.hpp"
#include "support/option_error.hpp"

namespace ashta {

Tablebase::Tablebase(TableRules rules, std::filesystem::path folder, std::size_t cache_bytes)
    : Tablebase(std::move(rules), std::move(folder), std::make_shared<BlockCache>(cache_bytes)) {}

Tablebase::Tablebase(TableRules rules, std::filesystem::path folder, std::shared_ptr<BlockCache> cache)
    : rules_(std::move(rules)), folder_(std::move(folder)), cache_(std::move(cache)) {}

void Tablebase::add(std::unique_ptr<Table> table) {
  const Material men = table->geometry().men();
  assert(!holds(men));
  tables_.emplace(men, std::move(table));
  filings_.clear();
}

bool Tablebase::holds(const Material& men) const {
  const std::shared_lock lock(mutex_);
  return tables_.contains(men);
}

std::size_t Tablebase::held_count() const {
  const std::shared_lock lock(mutex_);
  return tables_.size();
}

void Tablebase::forget_files() {
  filings_.clear();
  if (!folder_.empty()) tables_.clear();
}

const Table* Tablebase::open(const Material& men) const {
  if (const auto found = tables_.find(men); found != tables_.end()) return found->second.get();
  if (rules_.goal().is_over(men))
    return tables_.emplace(men, std::make_unique<FinishedTable>(rules_, Layout(rules_, men)))
        .first->second.get();
  if (folder_.empty()) return nullptr;
  std::unique_ptr<Table> stored =
      StoredTable::open(rules_, men, folder_ / file_name_of(rules_, men), *cache_);
  return stored ? tables_.emplace(men, std::move(stored)).first->second.get() : nullptr;
}

bool Tablebase::opens(const Material& men) const {
  const std::scoped_lock lock(mutex_);
  return open(men) != nullptr;
}

const Table& Tablebase::table(const Material& men) const {
  const std::scoped_lock lock(mutex_);
  const Table* found = open(men);
  if (found == nullptr) throw MissingTable(men);
  return *found;
}

const Tablebase::Filing& Tablebase::filing_for(std::span<const PlacedMan> sorted, const Terms& terms) const {
  std::string symbols;
  for (const PlacedMan placed : sorted) symbols += symbol_of(placed.man);
  if (terms != Terms()) {
    for (const Colour side : both_colours)
      symbols += (terms.has_standard_army[side] ? '+' : '-') + std::to_string(terms.checks_left[side]);
  }
  {
    const std::shared_lock lock(mutex_);
    if (const auto found = filings_.find(symbols); found != filings_.end()) return found->second;
  }
  Material men;
  for (const PlacedMan placed : sorted) men.push_back(placed.man);
  men.terms = terms;
  const Canonical material = canonical(rules_, men);
  const bool is_over = rules_.goal().is_over(men);
  const std::scoped_lock lock(mutex_);
  return filings_.try_emplace(symbols, Filing{material, is_over ? nullptr : open(material.men), is_over})
      .first->second;
}

Tablebase::Lookup Tablebase::find(const Position& position) const {
  assert(position.men.size() <= most_men);
  std::array<PlacedMan, most_men> room{};
  const std::span<PlacedMan> sorted(room.begin(), std::ranges::partial_sort_copy(position.men, room).out);
  const Filing& filing = filing_for(sorted, filed_terms(rules_, position));
  Lookup lookup{filing, filing.material.side(position.to_move), {}};
  for (const ManId man : filing.material.men.ids()) {
    lookup.squares[man] =
        filing.material.square(rules_.board(), sorted[filing.material.origin[man].number()].square);
  }
  return lookup;
}

const Table& Tablebase::Lookup::table() const {
  if (filing.table == nullptr) throw MissingTable(filing.material.men);
  return *filing.table;
}

void Tablebase::fail(const std::string& cause) const {
  if (folder_.empty()) throw std::logic_error(cause);
  throw ErrorWithFault<DamagedTable>({.cause = cause + ", so a stored table is wrong",
                                      .advice = {"'ashta tables verify {}' looks for it", "deep"}});
}

bool Tablebase::covers(const Position& position) const {
  if (position.men.size() > most_men) return false;
  const Filing& filing = find(position).filing;
  return filing.table != nullptr || filing.is_over;
}

Value Tablebase::unstored_value(const Lookup& lookup, Position position) const {
  if (lookup.filing.is_over)
    return value_of_finish(rules_.goal().by_extinction(lookup.filing.material.men, lookup.to_move));
  position.en_passant.reset();
  return value_by_moves(*this, position);
}

Value Tablebase::value(const Position& position) const {
  const Lookup lookup = find(position);
  return lookup.is_stored() ? lookup.table().value(lookup.to_move, lookup.squares)
                            : unstored_value(lookup, position);
}

Wdl Tablebase::wdl(const Position& position) const {
  const Lookup lookup = find(position);
  return lookup.is_stored() ? lookup.table().wdl(lookup.to_move, lookup.squares)
                            : wdl_of(unstored_value(lookup, position), rules_.metric());
}

bool Tablebase::has_value(const Position& position, Value value) const {
  const Lookup lookup = find(position);
  return lookup.is_stored() ? lookup.table().has_value(lookup.to_move, lookup.squares, value)
                            : unstored_value(lookup, position) == value;
}

}  // namespace ashta
