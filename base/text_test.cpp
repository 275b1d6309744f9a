#include "base/encoding.h"
#include "base/names.h"
#include "base/os/process.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

TEST(Text, PrintableDisarmsWhatSteersATerminal) {
  EXPECT_EQ(printable("\x1b[2Jok\r\n\t"), "\\x1b[2Jok\\x0d\n\t");
  EXPECT_EQ(printable("\xc2\x9b \xff"), "\\xc2\\x9b \\xff");
  EXPECT_EQ(printable("풀이.py"), "풀이.py");
  EXPECT_EQ(printable_line("a\nb"), "a\\x0ab");
}

TEST(Text, ShortenedCutsBetweenCharacters) {
  EXPECT_EQ(shortened("가나다", 4), "가...");
  EXPECT_EQ(shortened("abc", 3), "abc");
}

TEST(Text, WrappedCountsColumnsAndKeepsWordsWhole) {
  EXPECT_THAT(wrapped("a bc  de\nf", 4), ElementsAre("a bc", "de f"));
  EXPECT_THAT(wrapped("가나 다 라마바사 a", 7), ElementsAre("가나 다", "라마바사", "a"));
  EXPECT_THAT(wrapped(" ", 4), IsEmpty());
}

TEST(Text, AShellReadsAQuotedCommandBack) {
  for (const std::string word :
       {"plain", "a b", "it's", "$(false)`false`;*", "", "풀이", "a\nb\x1b'\\"}) {
    const std::string command = shell_command(std::vector<std::string>{"printf", "%s", word});
    EXPECT_EQ(printable_line(command), command);
    EXPECT_EQ(os::run_tool({"bash", "-c", command}, "/").output, word);
  }
}

TEST(Text, CountsHaveCommasAndPlurals) {
  EXPECT_EQ(count_boards(1), "1 board");
  EXPECT_EQ(count_boards(999), "999 boards");
  EXPECT_EQ(count_turns(1234567), "1,234,567 turns");
}

TEST(Text, WideCharactersTakeTwoColumns) {
  EXPECT_EQ(width_of(""), 0U);
  EXPECT_EQ(width_of("piece 1"), 7U);
  EXPECT_EQ(width_of("산타 é"), 6U);
}

TEST(Message, ValuesFillThePlacesInTheOrderOfTheirNames) {
  EXPECT_EQ(say("{who} is on {cell} at {time:.1f}, says {who} with {letter}", "Santa", Cell{2, 3},
                0.75, 'L'),
            "Santa is on (2, 3) at 0.8, says Santa with L");
}

TEST(Message, AValueIsNeverTakenForAPattern) {
  EXPECT_EQ(say("cannot read {file}", "{file} {} {"), "cannot read {file} {} {");
}

TEST(Names, OnlyACloseNameIsOffered) {
  const std::vector<std::string> names{"new-game", "new-game-2", "루돌프의 반란", "rudolph",
                                       "17780",    "--cases",    "--seed"};
  EXPECT_EQ(close_name("Rudolf", names), "rudolph");
  EXPECT_EQ(close_name("newgame2", names), "new-game-2");
  EXPECT_EQ(close_name("루돌프", names), "루돌프의 반란");
  EXPECT_EQ(close_name("BOJ 17780", names), "17780");
  EXPECT_EQ(close_name("--sede", names), "--seed");
  for (const char* far : {"3190", "17781", "1778", "--watch", "마법사", "e", ""}) {
    EXPECT_EQ(close_name(far, names), std::nullopt) << far;
  }
}

TEST(Names, SpellingsOfOneNameFoldAlike) {
  EXPECT_EQ(folded_name("New_Game ２"), folded_name("new-game-2"));
  EXPECT_EQ(folded_name("\u1107\u1162\u11b7"), folded_name("뱀"));  // As a Mac names files.
  EXPECT_NE(folded_name("new-game"), folded_name("new-game-2"));
}

TEST(Encoding, ReadsWhatKoreanEditorsWrite) {
  EXPECT_EQ(to_utf8("\xbf\xb9\xc1\xa6"), "예제");
  EXPECT_EQ(to_utf8("\xef\xbb\xbf예제"), "예제");
  EXPECT_EQ(to_utf8(std::string("\xff\xfe\x08\xc6\x31\x00", 6)), "예1");
  EXPECT_EQ(to_utf8(std::string("1\0\n\0", 4)), "1\n");
  EXPECT_EQ(to_utf8("int a; // \x8c\x63"), "int a; // 똠");  // In CP949, and not in EUC-KR.
  EXPECT_EQ(to_utf8("\xc0\xa7 = 0"), "위 = 0");              // Two bytes in the shape of UTF-8.
  EXPECT_EQ(to_utf8("1\xa0"
                    "2"),
            "1\u00a02");
  EXPECT_EQ(to_utf8(""), "");
}

}  // namespace
}  // namespace lockstep::test
