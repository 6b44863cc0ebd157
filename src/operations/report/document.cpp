#include "operations/report/document.hpp"

#include <fmt/core.h>

#include "operations/common/layout.hpp"
#include "operations/common/svg.hpp"
#include "support/text.hpp"

namespace ashta::operations::report {
namespace {

// The pictures bring style sheets that apply to the whole file, so no class here may be one of theirs.
constexpr std::string_view page_style = R"(
html{-webkit-text-size-adjust:100%;text-size-adjust:100%}
body{font:16px/1.5 system-ui,sans-serif;color:#222;background:#fff;max-width:50rem;margin:auto;padding:1rem}
h1{font-size:2rem;line-height:1.2;margin:.6em 0 .1em}
h1,p,li,code,figcaption{overflow-wrap:anywhere}
h2{font-size:1.3rem;margin:1.8em 0 .5em;border-bottom:2px solid #d9c7a3;break-after:avoid}
h2 small{font-size:.8rem;font-weight:400;color:#595959;margin-left:.5em}
p,ul{margin:.6em 0}ul{padding-left:1.2em}
.note{font-size:.85rem;color:#595959}
code{display:block;background:#f6efe0;padding:.3em .6em;font-size:.85rem}
.scroll{overflow-x:auto;margin:.6em 0}
table{border-collapse:collapse;font-variant-numeric:tabular-nums;font-size:.9rem}td span{white-space:nowrap}
th,td{padding:.2em .55em;text-align:right;border-bottom:1px solid #ddd}
th:first-child{text-align:left;padding-left:0}tbody th{font-weight:400}
.many{font-size:.8rem}.many th,.many td{padding:.2em .3em}
.win{font-weight:700;background:#e6f0e0}
.pictures{display:flex;flex-wrap:wrap;gap:.8rem;margin:.8em 0}
figure{margin:0;break-inside:avoid}svg{display:block;width:100%;height:auto}
figcaption{font-size:.85rem;line-height:1.3}figcaption b{display:block}
figure.start{width:min(100%,26rem)}
figure.diagram{width:min(100%/2 - .4rem,11.9rem)}
figure.mark{display:flex;align-items:center;gap:.4em}figure.mark svg{width:1.6rem;flex:none}
@media print{
body{font-size:10.5pt;max-width:none;padding:0;print-color-adjust:exact;-webkit-print-color-adjust:exact}
.scroll{overflow:visible}.many{font-size:7pt}.block{break-inside:avoid}
figure.start{width:9cm}figure.diagram{width:4cm}
}
)";

std::string element(std::string_view tag, std::string_view text, std::string_view look = "") {
  if (text.empty()) return "";
  return fmt::format("<{0}{1}>{2}</{0}>\n", tag, look.empty() ? "" : fmt::format(R"( class="{}")", look),
                     escaped(text));
}

/// On a narrow screen, an interval goes under its figure in one piece.
std::string entry_html(std::string_view text) {
  const std::size_t space = text.find(" (");
  return space == std::string_view::npos
             ? escaped(text)
             : escaped(text.substr(0, space + 1)) + element("span", text.substr(space + 1));
}

std::string table_html(const std::vector<std::vector<Entry>>& rows) {
  constexpr std::size_t most_roomy_columns = 7;
  const auto row_html = [&](const std::vector<Entry>& row) {
    const bool is_head = &row == rows.data();
    std::string cells;
    for (const Entry& entry : row) {
      cells += fmt::format("<{0}{1}>{2}</{0}>", is_head || &entry == row.data() ? "th" : "td",
                           entry.is_win ? R"( class="win")" : "", entry_html(entry.text));
    }
    return "<tr>" + cells + "</tr>\n";
  };
  std::string body;
  for (const std::vector<Entry>& row : std::span(rows).subspan(1)) body += row_html(row);
  return fmt::format(
      "<div class=\"scroll{}\"><table>\n<thead>{}</thead>\n<tbody>\n{}</tbody></table></div>\n",
      rows.front().size() > most_roomy_columns ? " many" : "", row_html(rows.front()), body);
}

std::string picture_html(const Picture& picture) {
  // HTML needs no namespace, and so the file has no address in it.
  const std::string_view svg = std::string_view(picture.svg).substr(picture.svg.find(" width="));
  return fmt::format("<figure class=\"{}\"><svg{}<figcaption>{}{}</figcaption></figure>\n", picture.kind, svg,
                     element("b", picture.title), escaped(picture.caption));
}

std::string block_html(const Block& block) {
  std::string html = element("p", block.text) + element("code", block.command);
  std::string items;
  for (const std::string& item : block.items) items += element("li", item);
  if (!items.empty()) html += "<ul>\n" + items + "</ul>\n";
  if (!block.rows.empty()) html += table_html(block.rows);
  std::string pictures;
  for (const Picture& picture : block.pictures) pictures += picture_html(picture);
  if (!pictures.empty()) html += "<div class=\"pictures\">\n" + pictures + "</div>\n";
  html += element("p", block.note, "note");
  // A table stays on one sheet with the words that explain it.
  return block.rows.empty() ? html : "<div class=\"block\">\n" + html + "</div>\n";
}

std::string block_text(const Block& block) {
  std::string text = block.text.empty() ? "" : paragraph(printable(block.text));
  if (!block.command.empty()) text += "    " + printable(block.command) + "\n";
  for (const std::string& item : block.items) text += paragraph(printable(item), "  ").replace(0, 1, "-");
  std::vector<Row> rows;
  for (const std::vector<Entry>& row : block.rows) {
    rows.emplace_back();
    for (const Entry& entry : row) rows.back().push_back(printable(entry.text));
  }
  return rows.empty() ? text : text + table_text("<" + std::string(rows.front().size() - 1, '>'), rows);
}

}  // namespace

std::string summary_text(const Document& document) {
  std::string text = printable(document.title) + "\n" + paragraph(document.subtitle);
  for (const auto& [title, certainty, blocks] : document.chapters) {
    std::string body;
    for (const Block& block : blocks) body += block.is_detail ? "" : block_text(block);
    if (!body.empty())
      text +=
          fmt::format("\n{}{}\n{}", title, certainty.empty() ? "" : fmt::format(" ({})", certainty), body);
  }
  return text;
}

std::string html_of(const Document& document) {
  std::string body = element("h1", document.title) + element("p", document.subtitle, "note");
  for (const auto& [title, certainty, blocks] : document.chapters) {
    body += fmt::format("<h2>{} {}</h2>\n", escaped(title), element("small", certainty));
    for (const Block& block : blocks) body += block_html(block);
  }
  return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{}<style>{}</style>
</head>
<body>
{}</body>
</html>
)",
                     element("title", document.title), page_style, body);
}

}  // namespace ashta::operations::report
