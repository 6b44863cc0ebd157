// `solve --men`, and long jobs that are cut short.
#include <csignal>
#include <thread>

#include "ashta/solve.hpp"
#include "endgame/ending_set.hpp"
#include "endgame/plan.hpp"
#include "kit/known_answers.hpp"
#include "kit/shelf.hpp"
#include "support/file.hpp"
#include "support/text.hpp"

namespace ashta::test {
namespace {

using testing::HasSubstr;

std::vector<std::string> names_in_set(const RuleOptions& options, const EndingSet& set) {
  std::vector<std::string> names;
  for (const Material& men : list_endings(TableRules(resolve(options)), set).solvable.materials)
    names.push_back(material_name(men));
  return names;
}

TEST(Sets, HaveTheEndingsThatSyzygyHas) {
  for (const auto& [variant, men] : {std::pair("chess", 5), {"atomic", 5}, {"antichess", 3}}) {
    const TableRules rules(resolve({.variant = variant}));
    std::set<Material> ours;
    for (const Material& each : list_endings(rules, {men}).solvable.materials)
      EXPECT_TRUE(ours.insert(canonical(rules, each).men).second);
    for (const KnownRow& row : known_answers("syzygy.tsv")) {
      const Material theirs =
          row.at("variant") == variant ? parse_material(rules, row.at("material")) : Material();
      EXPECT_TRUE(theirs.empty() || theirs.count() > men || ours.contains(canonical(rules, theirs).men))
          << row.at("material");
    }
    // Antichess has 21 pairs of its six men, and 21 times 6 endings of two against one.
    EXPECT_EQ(ours.size(), men == 5 ? 145 : 21 + 126) << variant;
  }
  EXPECT_EQ(names_in_set({}, {6}).size(), 145 + 365);
}

TEST(Sets, KeepToThePiecesOfTheGameOrOfTheUser) {
  using testing::ElementsAre;
  EXPECT_THAT(names_in_set({}, {3}), ElementsAre("KQvK", "KRvK", "KBvK", "KNvK", "KPvK"));
  EXPECT_THAT(names_in_set({.pieces = {"X=W", "Y=R"}}, {3}),
              testing::UnorderedElementsAre("KQvK", "KRvK", "KBvK", "KNvK", "KXvK", "KPvK"));
  EXPECT_THAT(names_in_set({}, {4, "a"}), ElementsAre("KAvK", "KAAvK", "KAvKA"));
  EXPECT_THAT(names_in_set({.variant = "xiangqi"}, {5, "A"}),
              ElementsAre("KAvK", "KAAvK", "KAvKA", "KAAvKA"));
  EXPECT_THAT(names_in_set({.variant = "horde"}, {2, "P"}), ElementsAre("PvK"));
  EXPECT_THAT(names_in_set({.variant = "racingkings"}, {4, "Q"}), ElementsAre("KQvK", "KvKQ", "KQvKQ"));
  EXPECT_EQ(names_in_set({.variant = "racingkings"}, {3}).size(), 2 * 4) << "it has no pawns";
}

TEST(Sets, GiveEachEndingAsSolveDoes) {
  const Shelf ashta;
  nlohmann::json set =
      ashta.json({"solve", "--men", "4", "--only", "RP", "--promote", "R", "--boards", "4,3x5"});
  ASSERT_EQ(set["endings"].size(), 2 * 8);
  EXPECT_EQ(set["refused"].size(), 0);
  for (nlohmann::json& ending : set["endings"])
    EXPECT_EQ(ending, json_from({"solve", ending["material"], "--board", ending["board"], "--promote", "R",
                                 "--no-save"}));
  EXPECT_THAT(ashta({"solve", "--men", "3", "--only", "R"}).out,
              testing::ContainsRegex("KRvK +generally wins +100% +16 +generally loses"));
  EXPECT_THAT(ashta({"solve", "--men", "3", "--only", "R", "--csv", "--move-rule", "50"}).out,
              testing::ContainsRegex("KRvK,8x8,white,generally wins,175168,175168,.*,16,0,0,31"));
}

TEST(Sets, NameWhatTheyCannotSolve) {
  const Shelf ashta;
  const std::filesystem::path file = ashta.folder.path() / "mine.ini";
  write_text_file(file, "[mine:chess]\npromotedPieceType = b:n n:b\n");
  nlohmann::json set =
      ashta.json({"solve", "--men", "3", "--only", "RB", "--variants-file", file, "--board", "4"});
  EXPECT_EQ(set["endings"][0]["material"], "KRvK");
  EXPECT_EQ(set["refused"][0]["material"], "KBvK");
  EXPECT_THAT(set["refused"][0]["reason"].get<std::string>(), HasSubstr("lead back to the same piece"));
  expect_failure(ashta({"solve", "--men", "17"}), 2, "from 2 to 16");
  expect_failure(ashta({"solve", "--men", "3", "--only", "Z"}), 2, "Z");
  expect_failure(ashta({"solve", "--men", "3", "--boards", "8-5"}), 2, "to a larger one");
  expect_failure(ashta({"solve", "KRvK", "--only", "R"}), 2, "need --men");
  expect_failure(ashta({"solve", "--men", "3", "--variant", "shogi"}), 2, "captures to hand");
}

TEST(Sets, AreDealtOutByTableWhereThatIsFair) {
  const TableRules rules(resolve({}));
  const auto shared_in = [&](std::span<const Material> wanted, bool prefers_slices) {
    std::set<Material> done;
    std::vector<std::string> shared;
    const std::vector<Layout> plan =
        plan_tables(rules, wanted, [](const Material&) { return false; }, Job({}));
    for (const Wave& wave : deal_out(rules, plan, 2, prefers_slices)) {
      for (const Layout& layout : wave.shared) shared.push_back(material_name(layout.men));
      for (const std::vector<Layout>& own : {wave.alone[0], wave.alone[1], wave.shared}) {
        for (const Layout& layout : own) EXPECT_TRUE(done.insert(layout.men).second);
      }
    }
    EXPECT_EQ(done.size(), plan.size());
    return shared;
  };
  const auto table = [&](const char* name) { return canonical(rules, parse_material(rules, name)).men; };
  EXPECT_THAT(shared_in(std::array{table("KRBvKR")}, false), testing::Contains("KRBvKR"));
  EXPECT_THAT(shared_in(std::array{table("KRBvKR"), table("KRNvKR")}, false),
              testing::Not(testing::Contains(testing::AnyOf("KRBvKR", "KRNvKR"))));
  EXPECT_THAT(shared_in(std::array{table("KRBvKR"), table("KRNvKR")}, true),
              testing::IsSupersetOf({"KRBvKR", "KRNvKR"}));
}

TEST(LargeRanks, ShareASet) {
  const std::vector<std::string> words{"solve",   "--men", "5",         "--only", "RN",
                                       "--board", "6x5",   "--threads", "1"};
  const Shelf alone;
  const Shelf shared;
  EXPECT_EQ(answer_of(run(under_mpirun(3, shared.command(words)))), answer_of(alone(words)));
  EXPECT_TRUE(shared.holds_the_same_as(alone));
}

/// Kills one of the ranks as soon as the table's work folder has a file of that name with something in it.
void kill_a_rank_at(const Shelf& shelf, int ranks, const std::vector<std::string>& words,
                    const std::string& file) {
  const auto has_file = [&] {
    return std::ranges::any_of(files_in(shelf.folder.path()), [&](const std::filesystem::path& work) {
      std::error_code error;
      return work.filename().string().starts_with(words.at(1) + "-") &&
             std::filesystem::file_size(work / file, error) > 0 && !error;
    });
  };
  Command command = under_mpirun(ranks, shelf.command(words));
  command.meanwhile = [&](int launcher) {
    for (int waits = 0; !has_file() && waits < 120'000; ++waits)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    const std::string children =
        contents("/proc/" + std::to_string(launcher) + "/task/" + std::to_string(launcher) + "/children");
    const std::vector<std::string_view> own = words_of(children);
    if (!own.empty()) kill(std::stoi(std::string(own.back())), SIGKILL);
  };
  EXPECT_NE(run(command).code, 0);
}

TEST(LargeRanks, GoOnAfterOneIsKilledWithAnyNumberOfThem) {
  const std::vector<std::string> words{"solve", "KRBvKR", "--threads", "1", "--checkpoint", "0"};
  const Shelf unbroken;
  const std::string answer = answer_of(unbroken(words));
  const Shelf broken;
  kill_a_rank_at(broken, 2, words, "journal-2-of-2");
  kill_a_rank_at(broken, 3, words, "chunks-3-of-3");
  const Finished finished = broken(words);
  EXPECT_EQ(answer_of(finished), answer);
  EXPECT_THAT(finished.err,
              testing::AllOf(HasSubstr("goes on from its checkpoint"), HasSubstr("partly compressed")));
  EXPECT_TRUE(broken.holds_the_same_as(unbroken));
}

}  // namespace
}  // namespace ashta::test
