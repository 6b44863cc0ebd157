#include "endgame/tablebase.hpp"

#include "endgame/plan.hpp"
#include "endgame/store/identity.hpp"
#include "endgame/store/stored_table.hpp"
#include "endgame/table_maker.hpp"

namespace ashta {

Tablebase::Tablebase(TableRules rules, std::filesystem::path folder, std::size_t cache_bytes)
    : rules_(std::move(rules)), folder_(std::move(folder)), cache_(cache_bytes) {}

const Table& Tablebase::solve(const Material& men, const JobOptions& options) {
  check_solvable(rules_, men);
  Job job(options);
  const Material wanted = canonical(rules_, men).men;
  routes_.clear();
  // Stored tables are checked afresh each time, and opened again when they are needed.
  if (!folder_.empty()) tables_.clear();
  TableMaker maker(rules_, folder_, job, allowances_,
                   [this](const Material& next) -> const Table& { return table(next); });
  if (!tables_.contains(wanted)) maker.refuse_if_hopeless(Layout(rules_, wanted));
  job.run([&] {
    maker.make(plan_tables(rules_, wanted, [&](const Material& each) { return tables_.contains(each); }),
               [&](std::unique_ptr<Table> solved) {
                 const Material key = solved->geometry().men();
                 tables_.emplace(key, std::move(solved));
               });
  });
  return table(wanted);
}

const Table* Tablebase::open(const Material& men) const {
  if (const auto found = tables_.find(men); found != tables_.end()) return found->second.get();
  if (folder_.empty()) return nullptr;
  std::unique_ptr<Table> stored = StoredTable::open(rules_, men, folder_ / file_name_of(rules_, men), cache_);
  return stored ? tables_.emplace(men, std::move(stored)).first->second.get() : nullptr;
}

const Table& Tablebase::table(const Material& men) const {
  const std::scoped_lock lock(mutex_);
  const Table* found = open(men);
  if (found == nullptr) throw MissingTable(men);
  return *found;
}

const Tablebase::Route& Tablebase::route_for(std::span<const PlacedMan> sorted) const {
  std::uint64_t key = 0;
  for (const PlacedMan placed : sorted) key = (key << 8U) | static_cast<std::uint8_t>(symbol_of(placed.man));
  {
    const std::shared_lock lock(mutex_);
    if (const auto found = routes_.find(key); found != routes_.end()) return found->second;
  }
  Material men;
  for (const PlacedMan placed : sorted) men.push_back(placed.man);
  const Canonical material = canonical(rules_, men);
  const std::scoped_lock lock(mutex_);
  return routes_.try_emplace(key, Route{material, open(material.men)}).first->second;
}

Tablebase::Entry Tablebase::find(const Position& position) const {
  std::array<PlacedMan, most_men> room{};
  const std::span<PlacedMan> sorted(room.begin(), std::ranges::partial_sort_copy(position.men, room).out);
  const Route& route = route_for(sorted);
  Entry entry{route, route.material.side(position.to_move), {}};
  for (std::size_t man = 0; man < sorted.size(); ++man) {
    entry.squares[man] = route.material.square(rules_.board(), sorted[route.material.origin[man]].square);
  }
  return entry;
}

const Table& Tablebase::Entry::table() const {
  if (route.table == nullptr) throw MissingTable(route.material.men);
  return *route.table;
}

void Tablebase::fail(const std::string& cause) const {
  if (folder_.empty()) throw std::logic_error(cause);
  throw DamagedTable(cause + ", so a stored table is wrong; 'ashta tables verify --deep' looks for it");
}

bool Tablebase::covers(const Position& position) const {
  return position.men.size() <= most_men && find(position).route.table != nullptr;
}

Value Tablebase::value(const Position& position) const {
  const Entry entry = find(position);
  return entry.table().value(entry.to_move, entry.squares);
}

bool Tablebase::has_value(const Position& position, Value value) const {
  const Entry entry = find(position);
  return entry.table().has_value(entry.to_move, entry.squares, value);
}

}  // namespace ashta
