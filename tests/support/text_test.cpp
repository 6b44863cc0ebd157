#include "support/text.hpp"

#include "kit/errors.hpp"
#include "support/decoding.hpp"
#include "support/option_error.hpp"

namespace ashta::test {
namespace {

using namespace std::string_literals;

TEST(Decoding, KeepsUtf8AndNoOtherBytes) {
  EXPECT_EQ(decoded("año ♘ 🨀"), "año ♘ 🨀");
  EXPECT_EQ(decoded("a\xF1o, año, caf\xE9", StrayBytes::latin1), "año, año, café");
  // A character that is cut short, an overlong slash and a surrogate are not UTF-8.
  EXPECT_EQ(decoded("\xC3"), "\uFFFD");
  EXPECT_EQ(decoded("\xC0\xAF"), "\uFFFD\uFFFD");
  EXPECT_EQ(decoded("\xED\xA1\xA1"), "\uFFFD\uFFFD\uFFFD");
}

TEST(Decoding, ReadsUtf16ByItsMark) {
  EXPECT_EQ(decoded_file("\xFF\xFE\xF1\0\x58\x26"s, StrayBytes::replaced), "ñ♘");
  EXPECT_EQ(decoded_file("\xFE\xFF\0\xF1\x26\x58"s, StrayBytes::replaced), "ñ♘");
  EXPECT_THAT([] { return decoded_file("\xFF\xFE\xF1", StrayBytes::latin1); },
              refuses_with("UTF-16 is damaged"));
}

TEST(Quoting, CutsBetweenCharacters) {
  const std::string start(79, 'a');
  EXPECT_EQ(in_quotes(start + "♘♘"), "'" + start + "♘...'");
  EXPECT_EQ(character_at("K♘vK", 1), "'♘'");
}

TEST(OptionErrors, LeaveTheSpellingToTheFrontEnd) {
  const auto read = [] {
    throw OptionError({.cause = "no piece has the letter X", .advice = {"define it with {}", "piece"}});
  };
  try {
    in_option("material", [&] { in_option("promote", read); });
    FAIL();
  } catch (const InputError& error) {
    EXPECT_STREQ(error.what(), "no piece has the letter X; define it with --piece");
    EXPECT_EQ(fault_in(error).message("pieces"), "no piece has the letter X; define it with pieces");
    EXPECT_EQ(fault_in(error).option, "promote");
  }
}

}  // namespace
}  // namespace ashta::test
