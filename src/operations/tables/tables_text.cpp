#include "operations/tables/tables_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "piece/letters.hpp"
#include "support/decoding.hpp"
#include "support/memory.hpp"
#include "support/text.hpp"

namespace ashta::operations {

std::string contents_of(const TableInfo& table, const std::string& pawn_ranks) {
  if (table.material.empty()) return std::string(state_name(table.state));
  std::string text = table.material;
  for (const std::string& piece : table.rules.pieces) {
    const auto is_this = [&](const NamedPiece& usual) {
      return piece == fmt::format("{}={}", usual.letter, usual.betza);
    };
    if (std::ranges::none_of(standard_pieces, is_this)) text += " " + printable(piece);
  }
  if (!table.rules.variant.empty()) text += ", " + printable(table.rules.variant);
  if (!table.checks_left.empty()) text += fmt::format(", checks left {}", table.checks_left);
  if (table.rules.promote != RuleOptions().promote) text += ", promotes to " + printable(table.rules.promote);
  if (!pawn_ranks.empty()) text += ", " + pawn_ranks;
  if (table.rules.stalemate == Stalemate::loss) text += ", stalemate loses";
  if (!table.rules.move_rule.empty()) text += fmt::format(", {}-move rule", printable(table.rules.move_rule));
  if (table.is_helpmate) text += ", helpmates";
  if (table.is_shrunk) text += ", shrunk";
  if (table.positions_checked > 0)
    text += fmt::format(", {} checked", counted(table.positions_checked, "position"));
  return table.state == TableState::sound ? text : fmt::format("{}, {}", text, state_name(table.state));
}

std::string tables_text(const TableListing& listing) {
  const auto& [folder, tables, done, kept] = listing;
  double bytes = 0;
  std::size_t faulty = 0;
  std::size_t width = 0;
  for (const ListedTable& listed : tables) {
    const TableInfo& table = listed.info;
    bytes += static_cast<double>(table.bytes);
    faulty += table.problem.empty() ? 0 : 1;
    width = std::max(width, path_text(table.file.filename()).size());
  }
  std::string text = fmt::format("{}{}{} in {}, {}", counted(tables.size(), "table"), done.empty() ? "" : " ",
                                 done, path_text(folder), format_byte_size(bytes));
  text += faulty == 0 ? ".\n" : fmt::format("; {} with a fault.\n", faulty);
  for (const ListedTable& listed : tables) {
    const TableInfo& table = listed.info;
    text += fmt::format("  {:<{}} {:>10}  {}\n", printable(path_text(table.file.filename())), width,
                        format_byte_size(static_cast<double>(table.bytes)),
                        contents_of(table, listed.pawn_ranks));
  }
  for (const ListedTable& listed : tables) {
    const TableInfo& table = listed.info;
    if (!table.problem.empty()) text += printable(table.problem) + "\n";
  }
  for (const std::string& reason : kept) text += fmt::format("Not {}: {}\n", done, printable(reason));
  return text;
}

std::string_view state_name(TableState state) {
  constexpr std::array names{"sound", "unfinished", "damaged", "unconfirmed"};
  return names.at(static_cast<std::size_t>(state));
}

}  // namespace ashta::operations
