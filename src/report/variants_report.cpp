#include "report/variants_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "report/json.hpp"
#include "report/layout.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

bool is_supported(const VariantInfo& variant) { return variant.problems.empty(); }

Json problem_json(const Problem& problem) {
  return {{"line", problem.line}, {"key", text_or_null(problem.key)}, {"message", problem.message}};
}

}  // namespace

std::string variants_list_text(const std::vector<VariantInfo>& variants) {
  std::vector<Row> rows{{"Name", "Board", "Start"}};
  for (const VariantInfo& variant : variants)
    rows.push_back(
        {variant.name, variant.board,
         is_supported(variant) ? variant.start_fen : "cannot be played; see 'ashta variants check'"});
  return fmt::format("{} can be played.\n\n{}",
                     counted(std::ranges::count_if(variants, is_supported), "variant"),
                     table_text("<><", rows));
}

std::string variants_check_text(const VariantsCheck& check, const std::filesystem::path& file) {
  std::string lines;
  std::size_t warnings = check.warnings.size();
  const auto add = [&](const std::vector<Problem>& problems, std::string_view level,
                       const std::string& variant) {
    for (const auto& [line, key, message] : problems)
      lines += fmt::format("{}:{}: {}: {}{}{}\n", printable(file.string()), line, level, variant,
                           key.empty() ? "" : key + ": ", message);
  };
  add(check.warnings, "warning", "");
  for (const VariantInfo& variant : check.variants) {
    add(variant.problems, "error", "[" + variant.name + "] ");
    add(variant.warnings, "warning", "[" + variant.name + "] ");
    warnings += variant.warnings.size();
  }
  return fmt::format("{} of {} can be played, with {}.\n{}{}",
                     std::ranges::count_if(check.variants, is_supported),
                     counted(check.variants.size(), "variant"), counted(warnings, "warning"),
                     lines.empty() ? "" : "\n", lines);
}

std::string variants_json(const VariantsCheck& check) {
  const auto variant_json = [](const VariantInfo& variant) {
    return Json{{"name", variant.name},
                {"parent", text_or_null(variant.parent)},
                {"line", variant.line == 0 ? Json() : Json(variant.line)},
                {"board", variant.board},
                {"start_fen", variant.start_fen},
                {"supported", is_supported(variant)},
                {"problems", json_list(variant.problems, problem_json)},
                {"warnings", json_list(variant.warnings, problem_json)}};
  };
  return json_line({{"variants", json_list(check.variants, variant_json)},
                    {"warnings", json_list(check.warnings, problem_json)}});
}

}  // namespace ashta
