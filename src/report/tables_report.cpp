#include "report/tables_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include "report/diagram.hpp"
#include "report/json.hpp"

#include "endgame/rules/table_rules.hpp"
#include "piece/letters.hpp"
#include "support/memory.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

std::string_view state_name(TableState state) {
  constexpr std::array names{"sound", "unfinished", "damaged", "unconfirmed"};
  return names.at(static_cast<std::size_t>(state));
}

/// The material, and those of its rules that are not the usual ones.
std::string contents_of(const TableInfo& table) {
  if (table.material.empty()) return std::string(state_name(table.state));
  std::string text = table.material;
  for (const std::string& piece : table.rules.pieces) {
    const auto is_this = [&](const NamedPiece& usual) {
      return piece == fmt::format("{}={}", usual.letter, usual.betza);
    };
    if (std::ranges::none_of(standard_pieces, is_this)) text += " " + printable(piece);
  }
  if (table.rules.promote != RuleOptions().promote) text += ", promotes to " + printable(table.rules.promote);
  if (const TableRules rules(resolve(table.rules)); !rules.has_usual_pawn_ranks())
    text += ", " + pawn_ranks_phrase(rules);
  if (table.rules.stalemate == Stalemate::loss) text += ", stalemate loses";
  if (table.positions_checked > 0)
    text += fmt::format(", {} checked", counted(table.positions_checked, "position"));
  return table.state == TableState::sound ? text : fmt::format("{}, {}", text, state_name(table.state));
}

}  // namespace

std::string tables_text(const std::filesystem::path& folder, std::span<const TableInfo> tables,
                        std::string_view done) {
  double bytes = 0;
  std::size_t faulty = 0;
  std::size_t width = 0;
  for (const TableInfo& table : tables) {
    bytes += static_cast<double>(table.bytes);
    faulty += table.problem.empty() ? 0 : 1;
    width = std::max(width, table.file.filename().string().size());
  }
  std::string text = fmt::format("{}{}{} in {}, {}", counted(tables.size(), "table"), done.empty() ? "" : " ",
                                 done, folder.string(), format_byte_size(bytes));
  text += faulty == 0 ? ".\n" : fmt::format("; {} with a fault.\n", faulty);
  for (const TableInfo& table : tables) {
    text += fmt::format("  {:<{}} {:>10}  {}\n", printable(table.file.filename().string()), width,
                        format_byte_size(static_cast<double>(table.bytes)), contents_of(table));
  }
  for (const TableInfo& table : tables) {
    if (!table.problem.empty()) text += printable(table.problem) + "\n";
  }
  return text;
}

std::string tables_json(const std::filesystem::path& folder, std::span<const TableInfo> tables) {
  Json list = Json::array();
  for (const TableInfo& table : tables) {
    Json fields{{"file", table.file.filename()},
                {"bytes", table.bytes},
                {"state", state_name(table.state)},
                {"problem", table.problem.empty() ? Json() : Json(table.problem)},
                {"positions_checked", table.positions_checked}};
    if (!table.material.empty()) {
      fields.update({{"material", table.material},
                     {"board", table.rules.board},
                     {"pieces", table.rules.pieces},
                     {"promote", table.rules.promote},
                     {"stalemate", stalemate_name(table.rules.stalemate)}});
    }
    list.push_back(fields);
  }
  // A path need not be UTF-8.
  return Json{{"folder", folder}, {"tables", list}}.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ashta
