#include "play/stored_endings.hpp"

#include "ashta/tables.hpp"
#include "variant/rules.hpp"

namespace ashta::play {

StoredEndings::StoredEndings(const std::filesystem::path& folder, const RuleOptions& rules) {
  if (folder.empty()) return;
  try {
    const Rules checked(rules);
    if (!checked.obstacle(royal_letter).empty()) return;
    prober_ = std::make_unique<Prober>(folder, rules, std::size_t{64} << 20U);
    for (const TableInfo& table : list_tables(folder)) {
      // The 'v' of the material is no man.
      if (table.rules.board == checked.board().name())
        most_men_ = std::max(most_men_, static_cast<int>(table.material.size()) - 1);
    }
  } catch (const InputError&) {
    most_men_ = 0;
  }
}

std::optional<Score> StoredEndings::score(std::span<const Occupant> men, bool white_to_move) const {
  try {
    return prober_->score(men, white_to_move);
  } catch (const Error&) {
    // A pawn where no table has one, or a damaged file: the search goes on by itself.
    return std::nullopt;
  }
}

}  // namespace ashta::play
