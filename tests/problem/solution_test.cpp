// `solve_problem` against known problems and the plain twins.
#include "problem/solution.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "endgame/ending_solver.hpp"
#include "game/move_text.hpp"
#include "kit/errors.hpp"
#include "kit/known_answers.hpp"
#include "kit/plain_problems.hpp"
#include "kit/process.hpp"
#include "kit/random_positions.hpp"
#include "notation/piece_list.hpp"

namespace ashta::test {
namespace {

using problem::Genre;
using problem::Stipulation;
using Texts = std::set<std::string>;

problem::Solution solved_problem(const Game& game, Stipulation stipulation, const JobOptions& job = {}) {
  return solve_problem(history_of(game), stipulation,
                       {.refutations = 2, .lines = 100'000, .hash_megabytes = 1}, job);
}

Texts uci_set(std::span<const problem::NamedMove> moves) {
  Texts texts;
  for (const problem::NamedMove& move : moves) texts.insert(move.uci);
  return texts;
}

Texts lines_of(const problem::Solution& solution) {
  Texts lines;
  for (const auto& line : solution.lines) {
    std::string text;
    for (const problem::NamedMove& move : line) text += (text.empty() ? "" : " ") + move.uci;
    lines.insert(text);
  }
  return lines;
}

/// Checks a direct mate or a selfmate move by move.
class PlainJudge {
 public:
  PlainJudge(const Game& game, Stipulation stipulation)
      : history_(history_of(game)),
        aim_{history_.state().turn, stipulation.genre == Genre::selfmate ? Fate::loss : Fate::win},
        moves_(stipulation.moves()) {}

  void expect_agrees(const problem::Solution& solution) {
    EXPECT_EQ(uci_set(solution.keys), moves_that_force(2 * moves_, true));
    for (const problem::Attack& key : solution.play) expect_sound(key);
    std::map<std::string, Texts> tries;
    for (const problem::Try& found : solution.tries) tries[found.move.uci] = uci_set(found.refutations);
    EXPECT_EQ(tries, plain_tries());
  }

 private:
  Texts moves_that_force(int plies, bool wanted) {
    Texts found;
    for (const game::Move move :
         history_.verdict().fate == Fate::none ? history_.legal_moves() : game::Moves()) {
      if (forces_after(history_, move, aim_, plies) == wanted)
        found.insert(game::to_uci(history_.state(), move));
    }
    return found;
  }

  void play(const std::string& uci) {
    history_.play(game::read_move(history_.state(), uci, history_.legal_moves()));
  }

  std::map<std::string, Texts> plain_tries() {
    std::map<std::string, Texts> tries;
    for (const std::string& first : moves_that_force(2 * moves_, false)) {
      play(first);
      if (const Texts refutations = moves_that_force((2 * moves_) - 1, false);
          !refutations.empty() && refutations.size() <= 2)
        tries[first] = refutations;
      history_.take_back();
    }
    return tries;
  }

  void expect_sound(const problem::Attack& attack) {
    EXPECT_TRUE(moves_that_force(2 * attack.moves, true).contains(attack.move.uci));
    EXPECT_TRUE(attack.moves == 1 ||
                !moves_that_force((2 * attack.moves) - 2, true).contains(attack.move.uci));
    play(attack.move.uci);
    const bool goes_on = history_.verdict().fate == Fate::none;
    EXPECT_EQ(attack.defences.size() + attack.idle_defences, goes_on ? history_.legal_moves().size() : 0);
    for (const problem::Defence& defence : attack.defences) {
      play(defence.move.uci);
      Texts answers;
      for (const problem::Attack& answer : defence.answers) {
        answers.insert(answer.move.uci);
        expect_sound(answer);
      }
      EXPECT_EQ(answers,
                moves_that_force(defence.answers.empty() ? 1 : 2 * defence.answers.front().moves, true));
      history_.take_back();
    }
    history_.take_back();
  }

  game::History history_;
  Aim aim_;
  int moves_;
};

/// Returns whether it has a solution.
bool expect_twin_agrees(const Game& game, Stipulation stipulation) {
  SCOPED_TRACE(stipulation.name() + " " + game.fen() + " in " + game.variant());
  const problem::Solution solution = solved_problem(game, stipulation);
  EXPECT_EQ(solution.complete_plies, stipulation.plies);
  if (stipulation.genre != Genre::helpmate) {
    PlainJudge(game, stipulation).expect_agrees(solution);
    return solution.count > 0;
  }
  game::History history = history_of(game);
  Texts expected;
  for (int plies = stipulation.plies; plies > 0; plies -= 2)
    std::ranges::copy(plain_helpmates(history, plies), std::inserter(expected, expected.end()));
  EXPECT_EQ(solution.count, expected.size());
  EXPECT_EQ(lines_of(solution), expected);
  return solution.count > 0;
}

/// From the last positions of random games. Returns how many of each genre have a solution.
std::map<Genre, int> compare_problems(const RuleOptions& rules, int games) {
  std::map<Genre, int> sound;
  const Game start(rules);
  for (int seed = 0; seed < games; ++seed) {
    game::History history = random_game(start, seed);
    for (int back = 1; back <= 4 && history.plies() > 0; ++back) {
      history.take_back();
      const Game game = start.from(game::fen_of(history.state(), history.clocks()));
      for (const Stipulation stipulation :
           {Stipulation{Genre::direct_mate, 4}, {Genre::selfmate, 4}, {Genre::helpmate, back}})
        sound[stipulation.genre] +=
            game.legal_moves().empty() || !expect_twin_agrees(game, stipulation) ? 0 : 1;
    }
  }
  return sound;
}

TEST(Problems, HaveTheKnownKeys) {
  const Game rules({.pieces = {"G=gQ", "X=NN"}});
  const std::vector<KnownRow> rows = known_answers("problems.tsv");
  ASSERT_EQ(rows.size(), 20);
  for (const KnownRow& row : rows) {
    SCOPED_TRACE(row.at("fen"));
    const problem::Solution solution =
        solved_problem(rules.from(row.at("fen")), Stipulation::parse(row.at("stipulation")));
    EXPECT_EQ(solution.count, std::stoi(row.at("solutions")));
    EXPECT_EQ(solution.shorter, 0);
    if (row.at("keys") == "-") continue;
    EXPECT_THAT(uci_set(solution.keys), testing::UnorderedElementsAreArray(fields_of(row.at("keys"), ' ')));
  }
}

TEST(LongProblems, AgreeWithThePlainTwinsInWholeGames) {
  std::map<Genre, int> sound;
  for (const char* variant : {"gardner", "antichess", "3check", "racingkings", "extinction", "minishogi",
                              "minixiangqi", "atomic"}) {
    for (const auto& [genre, count] : compare_problems({.variant = variant}, 2)) sound[genre] += count;
  }
  EXPECT_THAT(sound, testing::Each(testing::Pair(testing::_, testing::Gt(3))));
}

// The first check in ways that the search for the last move must foresee: over a screen, past a leg, round a
// bend and by a drop.
TEST(LargeProblems, AgreeWithThePlainTwinsOnEachKindOfCheckAndGoal) {
  std::map<Genre, int> sound;
  for (const char* keys :
       {"gQ", "NN", "mRcpR", "nN", "FyafsF", "gQ\npieceDrops = true\ncapturesToHand = true",
        "W\nnMoveRule = 2", "N\nmustCapture = true", "N\nstalemateValue = win",
        "N\nflagPiece = k\nflagRegionWhite = *4\nflagRegionBlack = *3"}) {
    const std::string text = std::string(
                                 "[small:gardner]\nmaxFile = d\nmaxRank = 6\nstartFen = "
                                 "k1xr/pp2/4/4/2PP/RX1K w - - 0 1\ncustomPiece1 = x:") +
                             keys;
    for (const auto& [genre, count] : compare_problems({.variants_text = text}, 6)) sound[genre] += count;
  }
  EXPECT_GT(sound[Genre::direct_mate], 10);
  EXPECT_GT(sound[Genre::helpmate], 10);
}

// Games seldom end in a selfmate, so White's king is shut in where a bishop can mate it, and the other men
// stand at random.
TEST(LargeProblems, AgreeWithThePlainTwinOnSelfmates) {
  const Variant variant = resolve({.board = "4x5", .pieces = {"X=gQ", "Y=NN"}});
  int sound = 0;
  for (int seed = 0; seed < 300; ++seed) {
    std::vector<std::string> squares = fields_of("d1 d2 b3 c3 d3 a4 b4 c4 d4 a5 b5 c5 d5", ' ');
    Random(5, seed).shuffle(std::span(squares));
    const std::string men = fmt::format("white Ka1 a2 Q{} {}{} black Kc1 a3 B{}", squares[0], "RXY"[seed % 3],
                                        squares[1], squares[2]);
    const auto start = [&] { return start_game(variant, as_fen(variant, men)); };
    if (testing::Value(start, testing::Throws<InputError>()) || start().legal_moves().empty()) continue;
    sound += expect_twin_agrees(start(), {Genre::selfmate, seed % 10 == 0 ? 6 : 4}) ? 1 : 0;
  }
  EXPECT_GT(sound, 10);
}

TEST(Problems, KnowCastlingAndEnPassant) {
  const auto mates_in_one = [](const char* fen) {
    return uci_set(solved_problem(Game({}, fen), Stipulation::parse("#1")).keys);
  };
  EXPECT_EQ(mates_in_one("8/8/8/8/8/8/5R2/k3K2R w K"), Texts{"e1g1"});
  EXPECT_EQ(mates_in_one("8/8/8/8/8/8/5R2/k3K2R w -"), Texts());
  EXPECT_EQ(mates_in_one("6bk/7p/8/3pP3/8/8/8/B6K w - d6"), Texts{"e5d6"});
  EXPECT_EQ(mates_in_one("6bk/7p/8/3pP3/8/8/8/B6K w - -"), Texts());
}

TEST(LargeProblems, AreTheSameWithStoredTables) {
  const ScratchFolder folder;
  for (const Metric metric : {Metric(), Metric(Counted::helpmates)}) {
    EndingSolver solver(TableRules(resolve({}), metric), folder.path());
    solver.solve(parse_material(solver.rules(), "KRvKN"), {});
  }
  Random random(22, 0);
  std::uint64_t solutions = 0;
  std::array<std::uint64_t, 2> nodes{};
  for (int round = 0; round < 24; ++round) {
    const Stipulation stipulation =
        round % 2 == 0 ? Stipulation{Genre::direct_mate, 8} : Stipulation{Genre::helpmate, 6};
    const Game game({}, seeded_position("KRvKN", round % 4 != 1, random, [](const std::string& fen) {
                      return !Game({}, fen).legal_moves().empty();
                    }));
    const problem::Solution plain = solved_problem(game, stipulation);
    const problem::Solution helped = solved_problem(game, stipulation, {.tables = folder.path()});
    EXPECT_EQ(std::tuple(helped.count, uci_set(helped.keys), lines_of(helped), helped.tries.size()),
              std::tuple(plain.count, uci_set(plain.keys), lines_of(plain), plain.tries.size()))
        << game.fen();
    solutions += plain.count;
    nodes = {nodes[0] + plain.nodes, nodes[1] + helped.nodes};
  }
  EXPECT_GT(solutions, 0);
  EXPECT_LT(nodes[1], nodes[0]);
  // No search would finish this. KRvKN's longest mate takes 40 moves: see longest_mates.tsv.
  const Game longest({}, "8/8/6R1/2K5/n7/8/8/3k4 w");
  EXPECT_EQ(solved_problem(longest, Stipulation::parse("#39"), {.tables = folder.path()}).count, 0);
  EXPECT_GT(solved_problem(longest, Stipulation::parse("#40"), {.tables = folder.path()}).count, 0);
}

TEST(Problems, ThatAreStoppedSayHowFarTheyAreComplete) {
  for (const char* asked : {"#20", "h#20", "s#20"}) {
    std::stop_source source;
    const auto stop_at_three = [&](const Progress& progress) {
      if (progress.step.ends_with("#3")) source.request_stop();
    };
    const problem::Solution solution =
        solved_problem(Game({}, "4k3/pp6/8/8/8/8/PP6/4K3 w"), Stipulation::parse(asked),
                       {.on_progress = stop_at_three, .stop = source.get_token()});
    EXPECT_TRUE(solution.is_stopped);
    EXPECT_EQ(solution.complete_plies, 4);
  }
}

TEST(Stipulations, AreReadAsPeopleWriteThem) {
  for (const auto& [text, name] : {std::pair("#3", "#3"),
                                   {" H# 2,5", "h#2.5"},
                                   {"h#2½", "h#2.5"},
                                   {"h#0.5", "h#0.5"},
                                   {"'S#12'", "s#12"}})
    EXPECT_EQ(Stipulation::parse(text).name(), name);
  for (const char* text :
       {"", "#", "h#.5", "=2", "h=2", "r#2", "hs#3", "ser-h#9", "#2.5", "s#2.5", "#-1", "+"})
    EXPECT_THAT([&] { static_cast<void>(Stipulation::parse(text)); }, refuses_with("those that are: #n"))
        << text;
  for (const char* text : {"#0", "h#60.5", "#99999999999"})
    EXPECT_THAT([&] { static_cast<void>(Stipulation::parse(text)); }, refuses_with("from 1 to 60 moves"))
        << text;
}

}  // namespace
}  // namespace ashta::test
