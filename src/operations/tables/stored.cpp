// What a client may know of the server's folder of tables, and the one thing that it may remove.
#include "operations/common/shared_options.hpp"
#include "operations/list.hpp"
#include "operations/tables/tables_text.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

struct TablesStoredOperation {
  static std::vector<TableInfo> run(Context& context) { return list_tables(tables_folder(context)); }

  static auto json(const std::vector<TableInfo>& tables) {
    const auto table_json = [](const TableInfo& table) {
      return object(field<"name">(path_text(table.file.filename())),
                    field<"contents">(contents_of(table, "")), field<"board">(table.board),
                    field<"bytes">(table.bytes), field<"unfinished">(table.state == TableState::unfinished));
    };
    return object(field<"tables">(list_of(tables, table_json)));
  }
};

struct TablesDiscardOperation : TablesStoredOperation {
  std::string name;

  void declare(Options& table) {
    table.add("name", name, "That of an unfinished table, as listed").required();
  }

  std::vector<TableInfo> run(Context& context) const {
    for (const TableInfo& table : TablesStoredOperation::run(context)) {
      if (table.state != TableState::unfinished || path_text(table.file.filename()) != name) continue;
      remove_table(table.file);
      return TablesStoredOperation::run(context);
    }
    throw InputError("no unfinished table is named " + in_quotes(name));
  }
};

}  // namespace

Operation tables_stored_operation() {
  return operation<TablesStoredOperation>(
      {.group = &tables_group,
       .name = "stored",
       .summary = "Give the name, contents and size of each stored or unfinished table",
       .only_in = Front::request});
}

Operation tables_discard_operation() {
  return operation<TablesDiscardOperation>({.group = &tables_group,
                                            .name = "discard",
                                            .summary = "Remove what a stopped job has left of a table",
                                            .only_in = Front::request});
}

}  // namespace ashta::operations
