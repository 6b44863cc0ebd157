// Ranks, checkpoints, a cap on memory and the engine, under rules other than those of chess.
#include "ashta/engine.hpp"
#include "ashta/solve.hpp"
#include "ashta/tables.hpp"
#include "kit/known_answers.hpp"
#include "kit/shelf.hpp"

namespace ashta::test {
namespace {

/// Each has keyed men, and so several slices. Between them they have every kind of settled position.
/// A material, a variant, a board, a move-count rule if any, and a piece if any.
using Case = std::array<std::string, 5>;

const std::vector<Case> jobs_of_other_games{
    {"RNvKBN", "antichess", "6x5"},   {"KRNvKB", "atomic", "6x5"},
    {"KRQvKN", "shatranj", "6x5"},    {"KRvKB", "3check", "6x5"},
    {"KRNvKB", "racingkings", "6x5"}, {"KRNvKAAB", "xiangqi", "9x10"},
    {"KRBvKN", "chess", "6x5", "6"},  {"KRPvKN", "chess", "6x5", "40", "P=fsW"}};

std::vector<std::string> words_for(const Case& job) {
  std::vector<std::string> words{"solve", job[0], "--variant", job[1], "--board", job[2], "--threads", "1"};
  if (!job[3].empty()) words.insert(words.end(), {"--move-rule", job[3]});
  if (!job[4].empty()) words.insert(words.end(), {"--piece", job[4]});
  return words;
}

TEST(LongRanks, MakeTheSameFilesForOtherGames) {
  for (const auto& job : jobs_of_other_games) {
    const Shelf alone;
    const Shelf shared;
    const std::string answer = answer_of(alone(words_for(job)));
    const Finished finished = run(under_mpirun(2, shared.command(words_for(job))));
    EXPECT_EQ(answer_of(finished), answer) << finished.err;
    EXPECT_THAT(finished.err, testing::Not(testing::HasSubstr("sent 0 B"))) << job[1];
    EXPECT_TRUE(shared.holds_the_same_as(alone)) << job[1];
  }
}

TEST(LongSaving, OtherGamesMakeTheSameFilesInTheLeastMemory) {
  for (const auto& job : jobs_of_other_games) {
    std::vector<std::string> words = words_for(job);
    const Shelf roomy;
    const Shelf cramped;
    const std::string answer = answer_of(roomy(words));
    words.emplace_back("--plan");
    // Under a move-count rule, the distances to mate must fit too.
    std::vector<std::string> to_mate = words_for({job[0], job[1], job[2], "", job[4]});
    to_mate.emplace_back("--plan");
    const auto least_for = [&](const std::vector<std::string>& plan) {
      return cramped.json(plan)["least_memory"].get<std::uint64_t>();
    };
    const auto least = std::max(least_for(words), least_for(to_mate));
    words.back() = "--memory=" + std::to_string((least / 1024) + 1) + "K";
    EXPECT_EQ(answer_of(cramped(words)), answer);
    // It may also keep the tables of other rules that it tries, which would otherwise stay in memory.
    EXPECT_TRUE(std::ranges::includes(files_of(cramped.folder.path()), files_of(roomy.folder.path())))
        << job[1];
  }
}

TEST(LongCheckpoints, OtherGamesStoppedAgainAndAgainMakeTheSameFiles) {
  for (const auto& [material, variant, board, move_rule, piece] :
       {Case{"RNvKB", "antichess", "5x5"},
        {"PvNP", "antichess", "4x5"},
        {"KRvKN", "3check", "5x5"},
        {"KRvKN", "racingkings", "5x5"},
        {"KRvKQ", "shatranj", "5x5"},
        {"KQvKP", "atomic", "4x5"},
        {"KRvKP", "chess", "4x5", "3"},
        {"KRvKP", "chess", "4x5", "30", "P=fsW"}}) {
    const RuleOptions rules{
        .board = board, .pieces = fields_of(piece, ' '), .variant = variant, .move_rule = move_rule};
    const ScratchFolder unbroken;
    static_cast<void>(solve(material, rules, {.tables = unbroken.path()}));
    const ScratchFolder broken;
    int resumed = 0;
    for (int allowed = 2;; allowed += 1 + (allowed / 4)) {
      std::stop_source source;
      int plies = 0;
      try {
        static_cast<void>(solve(material, rules,
                                {.threads = 1,
                                 .tables = broken.path(),
                                 .checkpoint_seconds = 0,
                                 .on_notice =
                                     [&](const std::string& text) {
                                       resumed += text.find("checkpoint") == std::string::npos ? 0 : 1;
                                     },
                                 .on_progress =
                                     [&](const Progress& progress) {
                                       if (progress.step.find("ply") != std::string::npos &&
                                           ++plies == allowed)
                                         source.request_stop();
                                     },
                                 .stop = source.get_token()}));
        break;
      } catch (const Cancelled&) {
        ASSERT_LT(allowed, 100'000);
      }
    }
    EXPECT_GT(resumed, 2) << variant;
    EXPECT_TRUE(files_of(broken.path()) == files_of(unbroken.path())) << material << " in " << variant;
  }
}

TEST(LargeEngine, FollowsTheTablesOfOtherGames) {
  const ScratchFolder folder;
  std::map<std::string, int> played;
  for (const KnownRow& row : known_answers("variant_probes.tsv")) {
    const int plies = std::stoi(row.at("plies"));
    if (row.at("result") != "win" || plies < 3 || plies > 60 || row.at("material").size() > 5 ||
        ++played[row.at("variant")] > 2)
      continue;
    SCOPED_TRACE(row.at("variant") + " " + row.at("fen"));
    const RuleOptions rules{.variant = row.at("variant")};
    static_cast<void>(solve(row.at("material"), rules, {.tables = folder.path()}));
    Engine engine({.tables = folder.path()});
    Game game(rules, row.at("fen"));
    EXPECT_EQ(engine.search(game, {.depth = 1}).mate, (plies + 1) / 2);
    for (int ply = 0; ply < plies; ++ply) game.play(engine.search(game, {.depth = 1}).line.at(0));
    EXPECT_TRUE(game.legal_moves().empty());
  }
  EXPECT_GE(played.size(), 10);
}

}  // namespace
}  // namespace ashta::test
