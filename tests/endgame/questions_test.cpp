// Helpmate tables and `find`, against known answers and the plain twins.
#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <numeric>
#include <set>

#include "ashta/tables.hpp"
#include "endgame/ending_solver.hpp"
#include "endgame/find/finder.hpp"
#include "endgame/helpmates.hpp"
#include "endgame/probe/helpmate_lines.hpp"
#include "endgame/reference/position_text.hpp"
#include "kit/known_answers.hpp"
#include "kit/plain_questions.hpp"
#include "kit/process.hpp"
#include "kit/random_variants.hpp"

namespace ashta::test {
namespace {

TableRules helpmate_rules(const RuleOptions& options) {
  return TableRules(resolve(options), Metric(Counted::helpmates));
}

TEST(LargeQuestions, HaveTheKnownAnswers) {
  const std::vector<KnownRow> rows = known_answers("questions.tsv");
  ASSERT_EQ(rows.size(), 24);
  for (const KnownRow& row : rows) {
    SCOPED_TRACE(row.at("material") + " on " + row.at("board") + ", " + row.at("mover"));
    const HelpmateEnding ending = solve_helpmates(row.at("material"), helpmate_rules(rules_of(row)), {});
    const HelpmateCounts& side = row.at("mover") == "white" ? ending.sides.white : ending.sides.black;
    std::uint64_t plies = 0;
    for (std::size_t length = 0; length < side.by_plies.size(); ++length)
      plies += length * side.by_plies[length];
    const std::map<std::string, std::uint64_t> found{
        {"helpmates", std::reduce(side.by_plies.begin(), side.by_plies.end())},
        {"longest", side.by_plies.size() - 1},
        {"sum_of_plies", plies},
        {"unique", std::reduce(side.unique_by_plies.begin(), side.unique_by_plies.end())},
        {"longest_unique", side.unique_by_plies.size() - 1},
        {"zugzwangs", find_positions(row.at("material"), {.zugzwang = true, .limit = 0},
                                     TableRules(resolve(rules_of(row))), {})
                          .counts.white}};
    for (const auto& [name, number] : found) EXPECT_EQ(std::to_string(number), row.at(name)) << name;
  }
}

// Source: osick/helpmate-tablebase.
TEST(LargeQuestions, HaveThePublishedHelpmates) {
  const ScratchFolder folder;
  const TableRules rules = helpmate_rules({});
  for (const auto& [material, longest, unique] :
       {std::tuple("KBvKN", 24, 16), {"KNvKN", 20, 15}, {"KBvKP", 32, 16}}) {
    EXPECT_EQ(find_positions(material, {.longest = true}, rules, {.tables = folder.path()}).length, longest);
    EXPECT_EQ(find_positions(material, {.longest = true, .unique = Counted::lines}, rules,
                             {.tables = folder.path()})
                  .length,
              unique);
  }
  EXPECT_THAT(probe_helpmates("8/8/8/8/8/1k6/5n2/1K5B b", rules, {.tables = folder.path()}).lines,
              testing::ElementsAre(testing::SizeIs(16)));
}

void expect_helpmates_agree(const TableRules& rules, const Material& men, const PlainQuestions& plain,
                            const std::filesystem::path& folder) {
  EndingSolver solver(rules, folder);
  solver.solve(men, {.threads = 2});
  for (std::size_t place = 0; place < plain.positions().size(); ++place) {
    const Position position = parse_fen(rules, plain.positions()[place].fen);
    const auto [plies, solutions] = plain.helpmate(place);
    const Value expected = plies < 0 ? Value::draw() : Solutions{plies, solutions > 1}.value(rules.metric());
    ASSERT_EQ(value_of(solver.tables(), position).code(), expected.code()) << plain.positions()[place].fen;
    if (place % (1 + (plain.positions().size() / 10)) > 0) continue;
    EXPECT_EQ(helpmate_lines(solver.tables(), position, 255).size(), solutions)
        << plain.positions()[place].fen;
  }
  for (const TableInfo& table : list_tables(folder))
    EXPECT_EQ(verify_table(table.file, {.deep = true, .sample = 50}).problem, "");
}

/// The positions that are listed, with their images, must be just those expected, and none an image of
/// another.
void expect_one_of_each_set(const TableRules& rules, const Findings& found,
                            const std::vector<std::string>& expected) {
  const std::set<std::string> wanted(expected.begin(), expected.end());
  const Layout layout(rules, canonical(rules, found.men).men);
  std::set<std::string> covered;
  for (const FoundPosition& each : found.positions) {
    EXPECT_TRUE(wanted.contains(each.fen) && !covered.contains(each.fen)) << each.fen;
    for (const Symmetry symmetry : layout.symmetries) {
      Position image = each.position;
      for (PlacedMan& placed : image.men) placed.square = symmetry(rules.board(), placed.square);
      covered.insert(to_fen(rules, image));
    }
  }
  EXPECT_TRUE(found.is_sample || std::ranges::includes(covered, wanted));
}

void expect_findings_agree(const TableRules& rules, const std::string& material, const PlainQuestions& plain,
                           const std::filesystem::path& folder, bool can_count) {
  const bool helps = rules.metric().is_helpmate();
  const std::vector<PlacedMan> some = parse_fen(rules, plain.positions()[plain.own_count() / 3].fen).men;
  const std::vector<Query> queries{
      {.zugzwang = true},
      {.zugzwang = true, .whole_point = true},
      {.zugzwang = true, .no_capture = true, .fixed = {some.back()}},
      {.length = 2, .no_check = true},
      {.longest = true, .no_capture = true},
      {.to_move = Colour::black, .no_capture = true, .fixed = {some.front(), some.back()}},
      {.unique = Counted::keys},
      {.unique = Counted::lines},
      {.longest = true, .unique = Counted::lines, .to_move = Colour::white}};
  for (std::size_t nth = 0; nth < queries.size(); ++nth) {
    SCOPED_TRACE(testing::Message() << "query " << nth << (helps ? " for helpmates" : ""));
    Query query = queries[nth];
    if ((query.zugzwang && helps) || (query.unique != Counted::nothing && !can_count)) continue;
    query.limit = 40;
    const Findings found = find_positions(material, query, rules, {.threads = 2, .tables = folder});
    const std::vector<std::string> expected = plain.matches(query, helps);
    EXPECT_EQ(found.counts.white + found.counts.black, expected.size());
    expect_one_of_each_set(rules, found, expected);
  }
}

/// Returns whether its solutions can be counted.
bool expect_questions_agree(const RuleOptions& options, const std::string& material) {
  SCOPED_TRACE(material + " in " + options.variant + " " + options.board + "\n" + options.variants_text);
  const TableRules rules(resolve(options));
  const TableRules helping = helpmate_rules(options);
  const Material men = parse_material(rules, material);
  const PlainQuestions plain(rules, men);
  const ScratchFolder folder;
  const bool can_count =
      !testing::Value([&] { check_solvable(helping, men); }, testing::Throws<InputError>());
  if (can_count) {
    expect_helpmates_agree(helping, men, plain, folder.path());
    expect_findings_agree(helping, material, plain, folder.path(), true);
  }
  expect_findings_agree(rules, material, plain, folder.path(), can_count);
  return can_count;
}

/// Most random variants have another goal than mate, so it draws until one has not.
void expect_seeded_questions_agree(int seed, int men, const std::vector<std::string>& boards) {
  Dice dice(static_cast<unsigned>(seed));
  const Flavour flavour = seed % 3 == 0 ? Flavour::bent : Flavour::usual;
  RandomEnding ending = random_ending(dice, men, boards, flavour);
  while (seed % 4 != 0 && !helpmate_rules({.variants_text = ending.text}).obstacle().empty())
    ending = random_ending(dice, men, boards, flavour);
  expect_questions_agree({.variants_text = ending.text}, ending.material);
}

using SeededQuestions = testing::TestWithParam<int>;
using LargeSeededQuestions = testing::TestWithParam<int>;
using LongSeededQuestions = testing::TestWithParam<int>;
TEST_P(SeededQuestions, AgreeWithThePlainTwin) {
  expect_seeded_questions_agree(GetParam(), 3, {"3x3", "3x4"});
}
TEST_P(LargeSeededQuestions, AgreeWithThePlainTwin) {
  expect_seeded_questions_agree(GetParam(), 4, {"3x4", "4x3", "3x3"});
}
TEST_P(LongSeededQuestions, AgreeWithThePlainTwin) {
  if (GetParam() % 7 == 0) expect_seeded_questions_agree(GetParam(), 5, {"3x3"});
  if (GetParam() % 7 != 0) expect_seeded_questions_agree(GetParam(), 4, {"3x4", "3x5", "4x4"});
}
INSTANTIATE_TEST_SUITE_P(, SeededQuestions, testing::Range(0, 3));
INSTANTIATE_TEST_SUITE_P(, LargeSeededQuestions, testing::Range(3, 9));
INSTANTIATE_TEST_SUITE_P(, LongSeededQuestions, testing::Range(9, 300));

TEST(LargeQuestions, CountEnPassantAndPromotions) {
  EXPECT_TRUE(expect_questions_agree({.board = "3x5", .pieces = {"X=R"}, .promote = "RX"}, "KPvKP"));
}
TEST(LargeQuestions, CountAMoveWithTwoPathsOnce) {
  EXPECT_TRUE(expect_questions_agree({.board = "4x4", .pieces = {"X=moo", "Y=RgQ"}}, "KXvKY"));
}
TEST(LargeQuestions, TellLikeMenApartOnlyByTheirLetters) {
  EXPECT_TRUE(expect_questions_agree({.board = "4x4", .pieces = {"X=N"}}, "KvKNX"));
  EXPECT_TRUE(expect_questions_agree({.board = "4x3", .stalemate = Stalemate::loss}, "KNNvKB"));
}
TEST(LargeQuestions, KnowConfinedMen) {
  EXPECT_TRUE(expect_questions_agree({.variant = "xiangqi"}, "KPvKAA"));
}
TEST(LongQuestions, KnowKeyedKingsBesidePawns) {
  EXPECT_TRUE(expect_questions_agree({.board = "3x5", .promote = "RN"}, "KNPvKP"));
}

TEST(LargeQuestions, AreTheSameOnEachInstructionSet) {
  const auto answers = [] {
    const RuleOptions rules{.board = "9x8", .pieces = {"X=gQ"}};
    return std::pair(
        solve_helpmates("KRvKX", helpmate_rules(rules), {}).sides.black.unique_by_plies,
        find_positions("KRvK", {.unique = Counted::lines, .limit = 0}, TableRules(resolve(rules)), {})
            .counts.white);
  };
  const auto best = answers();
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(answers(), best) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Helpmates, StoppedAgainAndAgainMakeTheSameFiles) {
  const TableRules rules = helpmate_rules({.board = "4x5", .promote = "R"});
  const ScratchFolder unbroken;
  static_cast<void>(solve_helpmates("KNvKP", rules, {.tables = unbroken.path()}));
  const ScratchFolder broken;
  int resumed = 0;
  for (bool is_done = false; !is_done;) {
    std::stop_source source;
    int plies = 0;
    const JobOptions job{
        .threads = 1,
        .tables = broken.path(),
        .checkpoint_seconds = 0,
        .on_notice = [&](const std::string& text) { resumed += text.ends_with("checkpoint") ? 1 : 0; },
        .on_progress =
            [&](const Progress& progress) {
              if (progress.step.find("ply") != std::string::npos && ++plies == 5) source.request_stop();
            },
        .stop = source.get_token()};
    is_done = !testing::Value([&] { static_cast<void>(solve_helpmates("KNvKP", rules, job)); },
                              testing::Throws<Cancelled>());
    ASSERT_LT(resumed, 1000);
  }
  EXPECT_GT(resumed, 5);
  EXPECT_TRUE(files_of(broken.path()) == files_of(unbroken.path()));
}

TEST(Helpmates, OfTheSecondFormatOpen) {
  const JobOptions stored{.tables = ASHTA_TEST_DATA "/format-2"};
  EXPECT_THAT(probe_helpmates("8/8/8/8/8/1K6/7R/k7 b", helpmate_rules({}), stored, false).lines,
              testing::ElementsAre(testing::ElementsAre("Kb1", "Rh1#")));
}

}  // namespace
}  // namespace ashta::test
