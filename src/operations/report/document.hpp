// A report as its reader sees it. The terminal, the HTML file and the page each show this, and word nothing
// themselves.
#pragma once

#include <string>
#include <vector>

#include "operations/json.hpp"

namespace ashta::operations::report {

/// A cell of a table.
struct Entry {
  std::string text;
  /// The men of an ending, such as "KBNvK", if the page should link to its board.
  std::string ending;
  bool is_win = false;
};

struct Picture {
  std::string svg;
  /// "start", "diagram" or "mark", which decides its size.
  std::string_view kind;
  std::string title;
  std::string caption;
};

/// The parts that it has are shown in this order.
struct Block {
  std::string text;
  std::string command;
  std::vector<std::string> items;
  /// The first has the headings.
  std::vector<std::vector<Entry>> rows;
  std::vector<Picture> pictures;
  /// Small print, which the summary leaves out.
  std::string note;
  /// The summary leaves it all out.
  bool is_detail = false;
};

struct Chapter {
  std::string title;
  /// What kind of figures it has, such as "exact". Empty if each says so itself.
  std::string_view certainty;
  std::vector<Block> blocks;
};

struct Document {
  std::string title;
  std::string subtitle;
  std::vector<Chapter> chapters;
};

/// For a terminal.
[[nodiscard]] std::string summary_text(const Document& document);

/// One file that needs no other, and has no script.
[[nodiscard]] std::string html_of(const Document& document);

[[nodiscard]] inline auto document_json(const Document& document) {
  const auto entry_json = [](const Entry& entry) {
    return object(
        field<"text">(entry.text),
        only_if(!entry.ending.empty(), object(field<"ending">(entry.ending), field<"is_win">(entry.is_win))));
  };
  const auto picture_json = [](const Picture& picture) {
    return object(field<"svg">(picture.svg), field<"kind">(picture.kind), field<"title">(picture.title),
                  field<"caption">(picture.caption));
  };
  const auto block_json = [&](const Block& block) {
    return object(
        field<"text">(block.text), field<"command">(block.command), field<"items">(block.items),
        field<"rows">(list_of(block.rows, [&](const auto& row) { return list_of(row, entry_json); })),
        field<"pictures">(list_of(block.pictures, picture_json)), field<"note">(block.note));
  };
  const auto chapter_json = [&](const Chapter& chapter) {
    return object(field<"title">(chapter.title), field<"certainty">(chapter.certainty),
                  field<"blocks">(list_of(chapter.blocks, block_json)));
  };
  return object(field<"title">(document.title), field<"subtitle">(document.subtitle),
                field<"chapters">(list_of(document.chapters, chapter_json)));
}

}  // namespace ashta::operations::report
