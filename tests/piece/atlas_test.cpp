#include "piece/atlas.hpp"

#include <set>

#include "kit/errors.hpp"
#include "piece/betza.hpp"
#include "support/spelling.hpp"

namespace ashta::test {
namespace {

TEST(Atlas, HasEachNameAndEachPieceOnce) {
  EXPECT_GE(atlas().size(), 40);
  std::set<std::string> keys;
  for (const AtlasEntry& entry : atlas()) {
    EXPECT_EQ(name_of(parse_betza(entry.betza)), entry.name);
    for (const std::string& name : names_of(entry)) {
      EXPECT_TRUE(keys.insert(name_key(name)).second) << name;
      EXPECT_EQ(betza_for(name), entry.betza);
    }
  }
}

// The names and moves are those that Fairy-Stockfish's variants.ini lists. Its pawn's double step is a rule
// of the game, and ours is part of the piece.
TEST(Atlas, KnowsFairyStockfishsNames) {
  const std::vector<std::pair<std::string, std::string>> pieces{{"pawn", "fmWfceFifmnD"},
                                                                {"knight", "N"},
                                                                {"bishop", "B"},
                                                                {"rook", "R"},
                                                                {"queen", "Q"},
                                                                {"fers", "F"},
                                                                {"alfil", "A"},
                                                                {"fersAlfil", "FA"},
                                                                {"silver", "FfW"},
                                                                {"aiwok", "RNF"},
                                                                {"bers", "RF"},
                                                                {"archbishop", "BN"},
                                                                {"chancellor", "RN"},
                                                                {"amazon", "QN"},
                                                                {"knibis", "mNcB"},
                                                                {"biskni", "mBcN"},
                                                                {"kniroo", "mNcR"},
                                                                {"rookni", "mRcN"},
                                                                {"shogiPawn", "fW"},
                                                                {"lance", "fR"},
                                                                {"shogiKnight", "fN"},
                                                                {"gold", "WfF"},
                                                                {"dragonHorse", "BW"},
                                                                {"clobber", "cW"},
                                                                {"breakthrough", "fmWfF"},
                                                                {"immobile", "-"},
                                                                {"cannon", "mRcpR"},
                                                                {"janggiCannon", "pR"},
                                                                {"soldier", "fsW"},
                                                                {"horse", "nN"},
                                                                {"elephant", "nA"},
                                                                {"janggiElephant", "nZ"},
                                                                {"banner", "RcpRnN"},
                                                                {"wazir", "W"},
                                                                {"commoner", "K"},
                                                                {"centaur", "KN"},
                                                                {"king", "K"}};
  for (const auto& [name, betza] : pieces)
    EXPECT_EQ(parse_betza(betza_for(name)), parse_betza(betza)) << name;
}

TEST(Atlas, ReadsANameHoweverItIsTyped) {
  for (const char* name : {"Dragon Horse", "DRAGON_HORSE", " dragon-horse "})
    EXPECT_EQ(betza_for(name), "WB");
}

TEST(Atlas, OffersTheNearestNamesButKeepsBetzaErrors) {
  EXPECT_THAT([] { return betza_for("grashoper"); }, refuses_with("did you mean grasshopper?"));
  EXPECT_THAT([] { return betza_for("KNIGTH"); }, refuses_with("did you mean knight?"));
  EXPECT_THAT([] { return betza_for("xylophone"); }, refuses_with("did you mean"));
  EXPECT_THAT([] { return betza_for("fmWfY"); }, refuses_with("column 5: unknown atom 'Y'"));
  EXPECT_THAT([] { return betza_for(std::string(100'000, 'Y')); }, refuses_with("over 1000 characters"));
}

}  // namespace
}  // namespace ashta::test
