// Table files: how they are found, checked and resumed.
#include <gtest/gtest.h>

#include <fstream>
#include <thread>

#include "ashta/probe.hpp"
#include "ashta/solve.hpp"
#include "ashta/tables.hpp"
#include "endgame/store/table_file.hpp"
#include "kit/errors.hpp"
#include "kit/known_answers.hpp"
#include "kit/process.hpp"

namespace ashta::test {
namespace {

namespace fs = std::filesystem;

void overwrite(const fs::path& file, const std::string& bytes) {
  std::ofstream(file, std::ios::binary) << bytes;
}

TEST(TableFiles, AreFoundByWhatThePiecesDo) {
  const auto name = [](const char* material, const RuleOptions& rules = {}) {
    return table_file("", material, rules);
  };
  EXPECT_EQ(name("KXvK", {.pieces = {"X=R"}}), name("KRvK"));
  EXPECT_EQ(name("KvKQ", {.pieces = {"Q=W7"}, .promote = "N"}), name("KRvK"));
  EXPECT_EQ(name("KPvK", {.pieces = {"X=Q"}, .promote = "NBRX"}), name("KPvK"));
  EXPECT_NE(name("KXvK", {.pieces = {"X=Q"}}), name("KRvK"));
  for (const RuleOptions& other : {RuleOptions{.board = "8x7"},
                                   {.pieces = {"R=R6"}},
                                   {.pieces = {"K=N"}},
                                   {.stalemate = Stalemate::loss}}) {
    EXPECT_NE(name("KRvK", other), name("KRvK"));
  }
  EXPECT_NE(name("KPvK", {.promote = "QR"}), name("KPvK"));
}

TEST(TableFiles, AreReusedUnderOtherLettersAndColours) {
  const ScratchFolder folder;
  static_cast<void>(solve("KRvK", {}, {.tables = folder.path()}));
  const JobOptions no_work{.tables = folder.path(),
                           .on_progress = [](const Progress& progress) { ADD_FAILURE() << progress.step; }};
  EXPECT_EQ(solve("KvKX", {.pieces = {"X=WW"}}, no_work).black.longest_win, 16);
  EXPECT_EQ(solve("KRvK", {.pieces = {"R=Q"}}, {.tables = folder.path()}).white.longest_win, 10);
}

TEST(TableFiles, OneUnderAnothersNameIsNotUsed) {
  const ScratchFolder folder;
  static_cast<void>(solve("KQvK", {}, {.tables = folder.path()}));
  const fs::path rook = table_file(folder.path(), "KRvK");
  fs::copy(table_file(folder.path(), "KQvK"), rook);
  EXPECT_EQ(verify_table(rook).state, TableState::damaged);
  std::string notices;
  EXPECT_EQ(
      solve("KRvK", {},
            {.tables = folder.path(), .on_notice = [&](const std::string& notice) { notices += notice; }})
          .white.longest_win,
      16);
  EXPECT_THAT(notices, testing::HasSubstr(rook.string() + " is damaged: it holds another table"));
}

TEST(TableFiles, EveryCutAndEveryFlippedByteIsNoticed) {
  const ScratchFolder folder;
  const RuleOptions rules{.board = "4x4"};
  const std::string fen = "k3/4/2K1/1R2 w";
  const Score right = probe(fen, rules, {.tables = folder.path()}).position.score;
  const fs::path file = table_file(folder.path(), "KRvK", rules);
  const std::string sound = contents(file);
  for (std::size_t at = 0; at < sound.size(); ++at) {
    std::string flipped = sound;
    flipped[at] = static_cast<char>(flipped[at] ^ (1 << (at % 8)));
    for (const std::string& bytes : {flipped, sound.substr(0, at)}) {
      overwrite(file, bytes);
      ASSERT_THAT(verify_table(file, {}, {.threads = 1}).problem,
                  testing::StartsWith(file.string() + " is damaged"))
          << at;
      if (at % 50 != 0) continue;
      ASSERT_EQ(probe(fen, rules, {.tables = folder.path()}).position.score, right) << at;
    }
  }
  overwrite(file, "");
  EXPECT_THROW(static_cast<void>(Prober(folder.path(), rules).score(fen)), DamagedTable);
  static_cast<void>(solve("KRvK", rules, {.tables = folder.path()}));
  EXPECT_EQ(contents(file), sound);
}

TEST(TableFiles, ALaterFormatIsRefusedAndKept) {
  const ScratchFolder folder;
  Bytes later;
  append_bytes(later, bytes_of("ASHTATB\n"));
  append(later, std::array<std::uint32_t, 2>{99, 0});
  append(later, checksum({}, 99));
  const fs::path file = table_file(folder.path(), "KvK");
  overwrite(file, {later.begin(), later.end()});
  EXPECT_THAT([&] { return solve("KvK", {}, {.tables = folder.path()}); },
              testing::ThrowsMessage<ResourceError>(testing::HasSubstr("format version 99")));
  EXPECT_EQ(fs::file_size(file), later.size());
}

// Every later version must open these files as they are. The values are from tests/data/probes.tsv.
TEST(TableFiles, OfTheFirstFormatOpen) {
  const fs::path folder = fs::path(ASHTA_TEST_DATA) / "format-1";
  EXPECT_EQ(Prober(folder).score("5R2/8/k7/8/8/8/8/6K1 w"), (Score{Category::win, 19}));
  EXPECT_EQ(Prober(folder).score("k7/8/8/8/4R3/8/8/6K1 b"), (Score{Category::loss, -26}));
  const std::vector<TableInfo> tables = list_tables(folder);
  ASSERT_GE(tables.size(), 6);
  for (const TableInfo& table : tables) {
    const TableInfo checked = verify_table(table.file, {.deep = true, .sample = 1000});
    EXPECT_EQ(checked.problem, "");
    EXPECT_GT(checked.positions_checked, 0);
  }
}

// The values are from tests/data/variant_probes.tsv.
TEST(TableFiles, OfTheSecondFormatOpen) {
  const fs::path folder = fs::path(ASHTA_TEST_DATA) / "format-2";
  int probed = 0;
  for (const KnownRow& row : known_answers("variant_probes.tsv")) {
    const std::string ending = row.at("variant") + " " + row.at("material");
    if (ending != "xiangqi KNvKA" && ending != "antichess RvN" && ending != "3check KNvK") continue;
    const std::optional<Score> score = Prober(folder, {.variant = row.at("variant")}).score(row.at("fen"));
    EXPECT_EQ(std::abs(score.value_or(Score{.dtm = -1000}).dtm), std::stoi(row.at("plies"))) << row.at("fen");
    ++probed;
  }
  EXPECT_EQ(probed, 33);
  for (const TableInfo& table : list_tables(folder))
    EXPECT_EQ(verify_table(table.file, {.deep = true, .sample = 300}).problem, "");
}

TEST(DeepCheck, FindsWrongValuesBehindRightChecksums) {
  const ScratchFolder folder;
  const RuleOptions rules{.board = "4x4"};
  const Ending ending = solve("KRvK", rules, {.tables = folder.path()});
  const fs::path rook = table_file(folder.path(), "KRvK", rules);
  const TableInfo before = verify_table(rook, {.deep = true});
  EXPECT_EQ(before.problem, "");
  EXPECT_EQ(before.positions_checked, ending.white.all.legal + ending.black.all.legal);

  const auto sound = TableFile::open(rook);
  if (!sound) FAIL();
  const auto forge = [&](const TableHeader& header) {
    TableFileWriter forgery(folder.path() / "draft", header);
    for (std::uint64_t block = 0; block < header.blocks; ++block) forgery.add_block(sound->read_block(block));
    forgery.commit(rook);
  };
  const auto solve_again = [&] { return solve("KRvK", rules, {.tables = folder.path()}); };
  TableHeader crowded = sound->header();
  crowded.tallies.white.longest_win = {};
  forge(crowded);
  EXPECT_THAT(solve_again, testing::ThrowsMessage<DamagedTable>(testing::HasSubstr("illegal position")));

  TableHeader hasty = sound->header();
  if (!hasty.codings) FAIL();
  Palette palette = *hasty.codings->white.palette;
  std::ranges::replace_if(palette, &Value::is_win, Value::win_in(1));
  hasty.codings->white.palette = std::make_shared<Palette>(palette);
  forge(hasty);
  EXPECT_THAT([&] { return probe("k3/4/1R2/3K w", rules, {.tables = folder.path()}); },
              testing::ThrowsMessage<DamagedTable>(testing::HasSubstr("no move bears out")));
  EXPECT_EQ(verify_table(rook).state, TableState::sound);
  EXPECT_THAT(verify_table(rook, {.deep = true, .sample = 100}).problem,
              testing::HasSubstr("but its moves make it"));
}

// Two like men halve the search. The deep check knows nothing of that.
TEST(LargeDeepCheck, BearsOutEndingsWithLikeMen) {
  for (const auto& [material, board] : {std::pair("KXXvK", "9x9"),
                                        {"KXXvK", "11x7"},
                                        {"KXXvKN", "6x6"},
                                        {"KQvKXXN", "4x4"},
                                        {"KNXXvKR", "5x4"}}) {
    const RuleOptions rules{.board = board, .pieces = {"X=BfR2"}};
    const ScratchFolder folder;
    static_cast<void>(solve(material, rules, {.tables = folder.path()}));
    const TableInfo table =
        verify_table(table_file(folder.path(), material, rules), {.deep = true, .sample = 20'000});
    EXPECT_EQ(table.problem, "");
    EXPECT_EQ(table.positions_checked, 20'000) << material;
  }
}

TEST(Checkpoints, AJobStoppedAgainAndAgainMakesTheSameFile) {
  const RuleOptions rules{.board = "4x5", .promote = "Q"};
  for (const char* material : {"KRNvKR", "KBBvKN", "KRPvKP", "KPvKP"}) {
    const ScratchFolder unbroken;
    const ScratchFolder broken;
    static_cast<void>(solve(material, rules, {.threads = 1, .tables = unbroken.path()}));
    int resumed = 0;
    for (int patience = 3;; patience += 1 + (patience / 4)) {
      const std::stop_source source;
      int reports = 0;
      try {
        static_cast<void>(solve(material, rules,
                                {.tables = broken.path(),
                                 .checkpoint_seconds = 0,
                                 .on_notice = [&](const std::string& /*notice*/) { ++resumed; },
                                 .on_progress =
                                     [&](const Progress& /*progress*/) {
                                       if (++reports == patience) source.request_stop();
                                     },
                                 .stop = source.get_token()}));
        break;
      } catch (const Cancelled&) {
        // A torn frame or record must cost only the work since the one before it.
        for (const auto& entry : fs::recursive_directory_iterator(broken.path())) {
          const bool is_checkpoint = entry.is_regular_file() && entry.path().parent_path() != broken.path();
          if (is_checkpoint && patience % 3 == 0 && entry.file_size() > 0)
            fs::resize_file(entry, entry.file_size() - 1);
        }
      }
    }
    EXPECT_GT(resumed, 5);
    EXPECT_TRUE(files_of(broken.path()) == files_of(unbroken.path())) << material;
  }
}

// The values are from tests/data/probes.tsv.
TEST(Prober, AnswersFromSeveralThreadsWithATinyCache) {
  const ScratchFolder folder;
  static_cast<void>(solve("KRvK", {}, {.tables = folder.path()}));
  const Prober prober(folder.path(), {}, 1);
  const auto ask = [&] {
    for (int i = 0; i < 200; ++i) {
      EXPECT_EQ(prober.score(std::vector<Occupant>{{'k', 40}, {'R', 61}, {'K', 6}}, true),
                (Score{Category::win, 19}));
      EXPECT_EQ(prober.score("8/8/8/4K3/2k5/6R1/8/8 w"), (Score{Category::win, 23}));
    }
  };
  const std::jthread other(ask);
  ask();
  EXPECT_EQ(prober.score("5Q2/8/k7/8/8/8/8/6K1 w"), std::nullopt);
  EXPECT_EQ(prober.score("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"), std::nullopt);
  const auto refusal = [&](const std::vector<Occupant>& men) {
    return [&prober, men] { return prober.score(men, true); };
  };
  EXPECT_THAT(refusal({{'k', 40}, {'R', 47}, {'K', 6}}), refuses_with("Black is in check"));
  EXPECT_THAT(refusal({{'k', 40}, {'R', 6}, {'K', 6}}), refuses_with("two men stand on g1"));
  EXPECT_THAT(refusal({{'k', 40}, {'R', 64}, {'K', 6}}), refuses_with("off the 8x8 board"));
}

// Six men on this board have over 2^32 positions, and the mate overflows a byte.
TEST(LongSixMen, TheLongestMateUnderATightCap) {
  const ScratchFolder folder;
  const SideToMove white =
      solve("KRNvKNN", {}, {.memory = std::uint64_t{2} << 30U, .tables = folder.path()}).white;
  EXPECT_EQ(white.longest_win, 262);
  EXPECT_EQ(white.all.won, 12489276620);
  EXPECT_EQ(white.all.legal, 17823400776);
}

TEST(LongSixMen, PassADeepCheck) {
  const ScratchFolder folder;
  for (const auto& [material, board] :
       {std::pair("KANvKCB", "8x8"), {"KRPvKNP", "6x6"}, {"KRPvKRP", "5x5"}}) {
    static_cast<void>(solve(material, {.board = board}, {.tables = folder.path()}));
    EXPECT_EQ(
        verify_table(table_file(folder.path(), material, {.board = board}), {.deep = true, .sample = 100000})
            .problem,
        "");
  }
}

}  // namespace
}  // namespace ashta::test
