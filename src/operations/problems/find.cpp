#include <fmt/core.h>

#include <cmath>

#include "endgame/find/finder.hpp"
#include "operations/common/meaning.hpp"
#include "operations/endings/ending_options.hpp"
#include "operations/list.hpp"
#include "operations/problems/find_text.hpp"
#include "support/option_error.hpp"

namespace ashta::operations {
namespace {

struct FindOperation {
  std::string material;
  TableOptions options;
  Query query;
  double mate = 0;
  bool has_mate = false;
  bool unique = false;
  bool unique_line = false;
  std::vector<std::string> fixed;
  bool epd = false;

  void declare(Options& table) {
    const auto set_side = [this](const std::string& name) {
      const std::string side = lower_case(name);
      if (side != "white" && side != "black")
        throw InputError(fmt::format("side to move {}: write white or black", in_quotes(name)));
      query.to_move = side == "white" ? Colour::white : Colour::black;
    };
    table.add("MATERIAL ...", material, "The men, White first, such as KRvKN").required();
    table.add("--zugzwang", query.zugzwang, "Mutual zugzwangs: each side would rather that the other moved");
    table.add("--whole-point", query.whole_point, "Only those in which whoever moves loses");
    table.add("--mate N", mate, "Mates in just N moves; a helpmate may have a half, as in 2.5")
        .noting(has_mate);
    table.add("--unique", unique, "With just one key, or for a helpmate just one solution");
    table.add("--unique-line", unique_line,
              "With just one quickest move at every turn, against each longest defence");
    table.add("--longest", query.longest, "The longest of those that meet the other conditions");
    table.add("--to-move white|black", set_side, "Only with this side to move");
    table.add("--no-check", query.no_check, "Leave out positions in check");
    table.add("--no-capture", query.no_capture, "Leave out those in which a solution starts with a capture");
    table.add("--at MAN ...", fixed, "Fix a man on a square: Kc3 for White's, ka1 for Black's; repeatable");
    table.add("--limit", query.limit, "The most to show; of more, a seeded sample (default {})")
        .request_range(0, 1000);
    add_seed(table, query.seed);
    table.add("--epd", epd, "Print a line of EPD for each position").excluding("--json --csv").command_only();
    options.declare_shared(table);
  }

  [[nodiscard]] std::optional<int> length_asked() const {
    if (!has_mate) return std::nullopt;
    const double length = options.is_helpmate ? 2 * mate : mate;
    if (length >= 1 && length <= Metric::most_plies && length == std::floor(length))
      return static_cast<int>(length);
    throw OptionError(
        {"mate",
         fmt::format("a mate in {}: give a number of moves from 1 to {}; only a helpmate may have a half",
                     mate, with_commas(Metric::most_plies / 2))});
  }

  [[nodiscard]] Query asked(const Variant& variant) const {
    Query all = query;
    all.zugzwang = query.zugzwang || query.whole_point;
    all.length = length_asked();
    if (unique || unique_line) all.unique = unique_line ? Counted::lines : Counted::keys;
    if (all.zugzwang &&
        (has_mate || query.longest || unique || unique_line || query.to_move || options.is_helpmate))
      throw OptionError({"zugzwang",
                         "a zugzwang has no length, key, side to move or helpmate; ask for mates in a search "
                         "of their own"});
    if (has_mate && query.longest)
      throw OptionError({"longest", "ask for the longest, or for one length, but not both"});
    for (const std::string& words : fixed) {
      for (const std::string_view word : words_of(words, " ,"))
        std::ranges::copy(in_option("at", [&] { return read_placed_men(variant, word); }),
                          std::back_inserter(all.fixed));
    }
    return all;
  }

  FindReport run(Context& context) const {
    const TableRules rules = options.rules_for(material, context);
    const Query all = asked(rules.variant());
    return {rules, all, find_positions(material, all, rules, begin_saved_work(context, options.no_save))};
  }

  [[nodiscard]] auto json(const FindReport& report) const {
    const Findings& found = report.findings;
    const bool is_zugzwang = report.query.zugzwang;
    const auto position_json = [&](const FoundPosition& each) {
      return object(
          field<"fen">(each.fen), field<"line">(each.line), field<"caption">(caption_of(report, each)),
          only_if(is_zugzwang,
                  object(field<"black_line">(each.black_line), field<"whole_point">(is_whole_point(each)))));
    };
    return object(
        field<"material">(material_name(found.men)), field<"board">(report.rules.board().name()),
        field<"letters">(options.letters.name()),
        field<"pieces">(pieces_json(report.rules.variant(), letters_in_play(report.rules, found.men))),
        field<"sentence">(findings_sentence(report)), field<"count">(found.counts.white + found.counts.black),
        only_if(is_zugzwang, field<"whole_point">(found.whole_point)),
        only_if(!is_zugzwang, object(field<"white_to_move">(found.counts.white),
                                     field<"black_to_move">(found.counts.black))),
        field<"is_sample">(found.is_sample), field<"positions">(list_of(found.positions, position_json)),
        field<"left_out">(rules_left_out(report.rules)),
        field<"warnings">(rule_warnings(report.rules.variant())));
  }

  [[nodiscard]] std::string text(const FindReport& report) const {
    return epd ? findings_epd(report) : findings_text(report);
  }
  static std::string csv(const FindReport& report) { return findings_csv(report); }
};

}  // namespace

Operation find_operation() {
  return operation<FindOperation>(
      {.name = "find",
       .summary = "Search an ending for zugzwangs, and for long or unique mates",
       .examples = "ashta find KRvKN --zugzwang\n"
                   "ashta find KRvK --mate 3 --unique-line --at Kc4\n"
                   "ashta find KQvKR --longest --unique --no-check --no-capture\n"
                   "ashta find KBvKN --goal helpmate --longest --unique\n"
                   "ashta find KSvKG --composer --goal helpmate --mate 3.5 --unique --epd",
       .csv = "Print a row for each position",
       .is_long = true});
}

}  // namespace ashta::operations
