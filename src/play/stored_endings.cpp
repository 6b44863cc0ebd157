#include "play/stored_endings.hpp"

#include "ashta/tables.hpp"
#include "endgame/probe/prober.hpp"

namespace ashta::play {

StoredEndings::StoredEndings(const std::filesystem::path& folder, const Variant& variant) {
  if (folder.empty()) return;
  try {
    const TableRules rules(variant);
    if (!rules.obstacle().empty()) return;
    tables_ = std::make_shared<Tablebase>(rules, folder, std::size_t{64} << 20U);
    for (const TableInfo& table : list_tables(folder)) {
      // The 'v' in a name such as KQvK is not a man.
      if (table.rules.board == rules.board().name())
        most_men_ = std::max(most_men_, static_cast<int>(table.material.size()) - 1);
    }
  } catch (const InputError&) {
    most_men_ = 0;
  }
}

std::optional<Score> StoredEndings::score(std::span<const Occupant> men, bool white_to_move) const {
  try {
    return stored_score(*tables_, men, white_to_move);
  } catch (const Error&) {
    // A pawn on a rank that tables leave out, or a damaged file: the search goes on without the tablebase.
    return std::nullopt;
  }
}

}  // namespace ashta::play
