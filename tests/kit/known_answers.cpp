#include "kit/known_answers.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace ashta::test {

std::vector<std::string> fields_of(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

std::vector<KnownRow> known_answers(const std::string& file) {
  std::ifstream stream(std::string(ASHTA_TEST_DATA) + "/" + file);
  std::vector<std::string> header;
  std::vector<KnownRow> rows;
  for (std::string line; std::getline(stream, line);) {
    if (line.starts_with("# ")) continue;
    const std::vector<std::string> fields = fields_of(line, '\t');
    if (header.empty()) {
      header = fields;
      continue;
    }
    KnownRow& row = rows.emplace_back();
    for (std::size_t i = 0; i < header.size(); ++i) row[header[i]] = fields.at(i);
  }
  if (rows.empty()) throw std::runtime_error("no rows in " + file);
  return rows;
}

RuleOptions rules_of(const KnownRow& row) {
  RuleOptions rules{.board = row.at("board")};
  if (row.at("pieces") != "-") rules.pieces = fields_of(row.at("pieces"), ' ');
  const std::vector<std::string> flags = fields_of(row.contains("flags") ? row.at("flags") : "-", ' ');
  for (std::size_t i = 0; i + 1 < flags.size(); i += 2) {
    if (flags[i] == "--promote") {
      rules.promote = flags[i + 1];
    } else if (flags[i] == "--stalemate" && flags[i + 1] == "loss") {
      rules.stalemate = Stalemate::loss;
    } else {
      throw std::runtime_error("unknown flag " + flags[i]);
    }
  }
  return rules;
}

std::string rules_label(const KnownRow& row) {
  return row.at("board") + " " + row.at("pieces") + (row.contains("flags") ? " " + row.at("flags") : "");
}

}  // namespace ashta::test
