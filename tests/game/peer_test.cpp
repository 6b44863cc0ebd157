// Replays random games of ffish, and compares every position.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "ashta/perft.hpp"
#include "ashta/variants.hpp"
#include "kit/known_answers.hpp"
#include "kit/process.hpp"
#include "variant/resolve.hpp"

namespace ashta::test {
namespace {

const std::string data_folder = ASHTA_TEST_DATA;

std::vector<std::string> written_moves(const Game& game) {
  std::vector<std::string> moves;
  for (const auto& [uci, san] : game.legal_moves()) moves.push_back(fmt::format("{} {}", uci, san));
  std::ranges::sort(moves);
  return moves;
}

std::string result_text(const Game& game) {
  constexpr std::array texts{"*", "1-0", "0-1", "1/2-1/2"};
  return texts.at(static_cast<std::size_t>(game.outcome().result));
}

/// Counting takes short cuts that listing does not.
void expect_counts_agree(Game game) {
  for (const PerftBranch& branch : perft(game, {.depth = 3}, {.threads = 1}).branches) {
    game.play(branch.move.uci);
    std::uint64_t total = 0;
    for (const PerftBranch& reply : perft(game, {.depth = 2}, {.threads = 1}).branches)
      total += std::stoull(reply.nodes);
    ASSERT_EQ(branch.nodes, std::to_string(total)) << game.fen();
    game.take_back();
  }
}

enum class Compared : std::uint8_t { everything, legal_moves };

std::vector<std::string> without_san(std::vector<std::string> moves) {
  for (std::string& move : moves) move.resize(move.find(' '));
  return moves;
}

/// Whether the peer's FEN has en passant squares, on none of which it lists a capture.
bool has_idle_en_passant(const nlohmann::json& theirs) {
  const std::string squares = fields_of(theirs.at("fen"), ' ').at(3);
  return squares != "-" && std::ranges::none_of(theirs.at("moves"), [&](const std::string& move) {
           const std::size_t capture = move.find('x', move.find(' '));
           return capture != std::string::npos &&
                  squares.find(move.substr(capture + 1, 2)) != std::string::npos;
         });
}

class Replay {
 public:
  Replay(const RuleOptions& rules, Compared compared)
      : compared_(compared), rules_(rules), start_(rules), game_(start_) {
    // Xiangqi's chasing is left out.
    chases_ = rules.variant == "xiangqi" || (!rules.variants_file.empty() && resolve(rules).flying_general);
    has_gates_ = resolve(rules).hand.gates;
  }

  void expect_agrees(const nlohmann::json& theirs) {
    const std::string fen = theirs.at("fen");
    const std::string last = theirs.at("last");
    const std::string result = theirs.at("result");
    if (last.empty()) {
      game_ = start_;
    } else {
      game_.play(last);
    }
    if (compared_ == Compared::legal_moves) {
      ASSERT_EQ(without_san(written_moves(game_)), without_san(theirs.at("moves"))) << fen;
      return;
    }
    ASSERT_EQ(game_.fen(), fen);
    ASSERT_EQ(written_moves(game_), theirs.at("moves").get<std::vector<std::string>>()) << fen;
    // The peer takes a position for a repetition even if a gate has closed since. Unlike FIDE's laws, it
    // takes one with an en passant square for another position, even if no man could capture there.
    const std::string men = fen.substr(0, fen.find(' '));
    if (has_idle_en_passant(theirs)) men_with_idle_en_passant_ = men;
    const bool may_differ = chases_ || (has_gates_ && result == "1/2-1/2" && result_text(game_) == "*") ||
                            (men == men_with_idle_en_passant_ && game_.outcome().reason == "repetition");
    const bool is_judged_alike = !result.empty() && (!may_differ || theirs.at("moves").empty());
    ASSERT_TRUE(!is_judged_alike || result_text(game_) == result) << fen << " is " << result;
    // No FEN tells that passes have ended the game.
    if (++positions_ % 37 != 0 || theirs.at("moves").empty()) return;
    ASSERT_EQ(written_moves(Game(rules_, fen)), written_moves(game_)) << fen;
    expect_counts_agree(game_);
  }

 private:
  Compared compared_;
  RuleOptions rules_;
  Game start_;
  Game game_;

  bool chases_ = false;
  bool has_gates_ = false;
  std::string men_with_idle_en_passant_;
  int positions_ = 0;
};

int failures() { return testing::UnitTest::GetInstance()->current_test_info()->result()->total_part_count(); }

/// `ours` is empty for built-in variants. `theirs` defines for ffish those that it lacks.
void expect_agreement(const std::vector<std::string>& variants, const std::string& ours,
                      const std::string& theirs, int games, Compared compared = Compared::everything,
                      int plies = 200) {
  Command command{.words = {"/usr/bin/env", "node", data_folder + "/../peer/ffish_games.mjs", theirs,
                            std::to_string(games), std::to_string(plies)}};
  command.words.insert(command.words.end(), variants.begin(), variants.end());
  const Finished peer = run(command);
  ASSERT_EQ(peer.code, 0) << peer.err;
  std::map<std::string, std::vector<std::string>> lines;
  for (const std::string& line : fields_of(peer.out, '\n'))
    lines[line.substr(0, line.find(' '))].push_back(line.substr(line.find(' ') + 1));
  for (const std::string& variant : variants) {
    SCOPED_TRACE(variant);
    const int before = failures();
    EXPECT_GT(lines[variant].size(), games);
    Replay replay({.variant = variant, .variants_file = ours}, compared);
    for (const std::string& line : lines[variant]) {
      if (failures() == before) replay.expect_agrees(nlohmann::json::parse(line));
    }
  }
}

std::vector<std::string> playable(const std::vector<VariantInfo>& variants) {
  std::vector<std::string> names;
  for (const VariantInfo& variant : variants) {
    if (variant.problems.empty()) names.push_back(variant.name);
    for (const Problem& problem : variant.problems)
      EXPECT_NE(problem.key, "") << variant.name << ": " << problem.message;
  }
  return names;
}

void expect_built_in_variants_agree(int games, int plies) {
  std::vector<std::string> names = playable(built_in_variants());
  // The peer has no bought armies or bent riders.
  for (const char* ours_alone : {"maharajah-armies", "team-mate", "metamachy"}) std::erase(names, ours_alone);
  std::erase_if(names, [](const std::string& name) { return name.starts_with("cwda-"); });
  expect_agreement(names, "", data_folder + "/../../data/variants.ini", games, Compared::everything, plies);
}

void expect_invented_variants_agree(int games) {
  for (const auto& [file, count] :
       {std::pair(data_folder + "/custom.ini", 9), {data_folder + "/rare_rules.ini", 21}}) {
    const std::vector<std::string> names = playable(check_variants(file).variants);
    EXPECT_EQ(names.size(), count);
    expect_agreement(names, file, file, games);
  }
}

TEST(LargePeer, EveryBuiltInVariantAgrees) { expect_built_in_variants_agree(1, 50); }
TEST(LargePeer, InventedVariantsAgree) { expect_invented_variants_agree(1); }
TEST(LongPeer, EveryBuiltInVariantAgrees) { expect_built_in_variants_agree(6, 200); }
TEST(LongPeer, InventedVariantsAgree) { expect_invented_variants_agree(6); }

TEST(Peer, DropsAndGatesAgree) { expect_agreement({"minishogi", "seirawan"}, "", "/dev/null", 1); }

TEST(Peer, BlastsAndHolesAgree) {
  const std::string file = data_folder + "/rare_rules.ini";
  expect_agreement({"atomic", "minefield"}, file, file, 2);
}

void expect_counting_agrees(int games) {
  const std::string file = data_folder + "/counting.ini";
  const std::vector<std::string> names = playable(check_variants(file).variants);
  EXPECT_EQ(names.size(), 7);
  expect_agreement(names, file, file, games);
}

TEST(LargePeer, CountingRulesAgree) { expect_counting_agrees(4); }
TEST(LongPeer, CountingRulesAgree) { expect_counting_agrees(60); }

TEST(LongPeer, TheVariantsOfAGivenFileAgree) {
  const char* file = std::getenv("ASHTA_PEER_VARIANTS");
  if (file == nullptr) GTEST_SKIP() << "set ASHTA_PEER_VARIANTS to a variants.ini";
  std::vector<VariantInfo> variants = check_variants(file).variants;
  // The check has warned that the peer misreads one of its pieces.
  std::erase_if(variants, [](const VariantInfo& variant) {
    return std::ranges::any_of(variant.warnings, [](const Problem& warning) {
      return warning.message.ends_with("give it other moves");
    });
  });
  const std::vector<std::string> names = playable(variants);
  EXPECT_FALSE(names.empty());
  expect_agreement(names, file, file, 8, Compared::legal_moves);
}

}  // namespace
}  // namespace ashta::test
