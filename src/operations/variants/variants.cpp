// `variants list` and `variants check`.
#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "ashta/variants.hpp"
#include "endgame/index/material.hpp"
#include "game/variants_check.hpp"
#include "operations/common/layout.hpp"
#include "operations/list.hpp"
#include "support/decoding.hpp"
#include "support/text.hpp"
#include "variant/catalogue.hpp"

namespace ashta::operations {
namespace {

constexpr Group variants_group{.name = "variants",
                               .summary = "List the variants, or check a variants.ini",
                               .examples =
                                   "ashta variants list\n"
                                   "ashta variants check variants.ini"};

bool is_supported(const VariantInfo& variant) { return variant.problems.empty(); }

struct ListedVariant {
  VariantInfo info;
  /// Why some of its endings have no table. Empty if all have.
  std::string obstacle;
};

/// `infos` describe `sections`, in the same order.
void add_listed(const Catalogue& catalogue, const std::vector<Section>& sections,
                const std::vector<VariantInfo>& infos, std::vector<ListedVariant>& all) {
  assert(sections.size() == infos.size());
  for (std::size_t nth = 0; nth < sections.size(); ++nth) {
    const Variant variant = catalogue.variant(sections[nth]);
    const std::vector<Problem>& problems = variant.info.problems;
    all.push_back(
        {infos[nth], problems.empty() ? first_obstacle(TableRules(variant)) : problems.front().message});
  }
}

std::string variants_list_text(const std::vector<ListedVariant>& variants) {
  std::vector<Row> rows{{"Name", "Board", "Tables", "Start"}};
  std::string obstacles;
  for (const auto& [info, obstacle] : variants) {
    rows.push_back({info.name, info.board, obstacle.empty() ? "yes" : "no",
                    is_supported(info) ? info.start_fen : "cannot be played; see 'ashta variants check'"});
    if (is_supported(info) && !obstacle.empty()) obstacles += fmt::format("  {}: {}\n", info.name, obstacle);
  }
  return fmt::format("{} can be played, and {} have tables for all their pieces.\n\n{}{}{}",
                     counted(std::ranges::count_if(variants, is_supported, &ListedVariant::info), "variant"),
                     std::ranges::count(variants, "", &ListedVariant::obstacle), table_text("<><<", rows),
                     obstacles.empty() ? "" : "\nWhy not:\n", obstacles);
}

/// One line for each problem, in the form that editors can jump to.
std::string variants_check_text(const VariantsCheck& check, const std::filesystem::path& file) {
  std::string lines;
  std::size_t warnings = check.warnings.size();
  const auto add = [&](const std::vector<Problem>& problems, std::string_view level,
                       const std::string& variant) {
    for (const auto& [line, key, message] : problems)
      lines += fmt::format("{}:{}: {}: {}{}{}\n", printable(path_text(file)), line, level, variant,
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

auto problem_json(const Problem& problem) {
  return object(field<"line">(problem.line), field<"key">(text_or_null(problem.key)),
                field<"message">(problem.message));
}

auto variant_json(const VariantInfo& variant) {
  return object(field<"name">(variant.name), field<"parent">(text_or_null(variant.parent)),
                field<"line">(only_if(variant.line != 0, variant.line)), field<"board">(variant.board),
                field<"start_fen">(variant.start_fen), field<"supported">(is_supported(variant)),
                field<"problems">(list_of(variant.problems, problem_json)),
                field<"warnings">(list_of(variant.warnings, problem_json)));
}

struct VariantsListOperation {
  std::filesystem::path file;

  void declare(Options& table) {
    table.add("--variants-file FILE", file, "A file in the format of variants.ini");
  }

  std::vector<ListedVariant> run(Context& /*context*/) const {
    const Catalogue catalogue(file);
    std::vector<ListedVariant> all;
    add_listed(catalogue, catalogue.built_in(), built_in_variants(), all);
    add_listed(catalogue, catalogue.file().sections, checked_file(catalogue).variants, all);
    return all;
  }

  static auto json(const std::vector<ListedVariant>& all) {
    const auto listed_json = [](const ListedVariant& listed) {
      return object(variant_json(listed.info), field<"tables">(listed.obstacle.empty()),
                    field<"obstacle">(text_or_null(listed.obstacle)));
    };
    return object(field<"variants">(list_of(all, listed_json)),
                  field<"warnings">(list_of(std::vector<Problem>(), problem_json)));
  }
  static std::string text(const std::vector<ListedVariant>& all) { return variants_list_text(all); }
};

struct VariantsCheckOperation {
  std::filesystem::path file;
  std::string contents;

  void declare(Options& table) {
    table.add("FILE", file, "In the format of Fairy-Stockfish's variants.ini").required();
    table.add("variants", contents, "The text of such a file, in its place");
  }

  VariantsCheck run(Context& context) const {
    return context.front == Front::command && contents.empty() ? check_variants(file)
                                                               : check_variants_text(contents);
  }

  static auto json(const VariantsCheck& check) {
    return object(field<"variants">(list_of(check.variants, variant_json)),
                  field<"warnings">(list_of(check.warnings, problem_json)));
  }
  [[nodiscard]] std::string text(const VariantsCheck& check) const {
    return variants_check_text(check, file);
  }
  static Status status(const VariantsCheck& check) {
    return std::ranges::all_of(check.variants, is_supported) ? Status::done : Status::check_failed;
  }
};

}  // namespace

Operation variants_list_operation() {
  return operation<VariantsListOperation>({.group = &variants_group,
                                           .name = "list",
                                           .summary = "Show the built-in variants, and those of a file"});
}

Operation variants_check_operation() {
  return operation<VariantsCheckOperation>(
      {.group = &variants_group,
       .name = "check",
       .summary = "Report each problem of a file, with its line and a fix"});
}

}  // namespace ashta::operations
