// The program in Korean, on a machine that need have no Korean locale.

#include <set>

#include "testing/shell.h"

namespace lockstep::test {
namespace {

class Korean : public Shell {
 protected:
  [[nodiscard]] bool is_korean(const std::string& variables, const char* options = "") const {
    const os::Run run = sh("env -u LC_ALL -u LC_MESSAGES -u LANG " + variables +
                           " lockstep mutants snake " + options);
    EXPECT_EQ(run.code, 0) << run.errors;
    return contains_any(run.output, {"뱀", "\\ubc40"});
  }
};

TEST_F(Korean, TheLocaleChoosesAsItDoesForGettext) {
  for (const char* asks : {"LANG=ko_KR.UTF-8", "LANG=ko_KR.utf8", "LANG=ko",
                           "LANG=C LC_MESSAGES=ko_KR.UTF-8", "LC_ALL= LANG=ko_KR.UTF-8",
                           "LANG=en_US.UTF-8 LANGUAGE=fr:ko:en", "LANG=C.UTF-8 LANGUAGE=ko"})
    EXPECT_TRUE(is_korean(asks)) << asks;
  for (const char* other :
       {"", "LANG=fr_FR.UTF-8", "LANG=kok_IN", "LANG=ko_KR.UTF-8 LC_ALL=C", "LANG=C LANGUAGE=ko",
        "LANG=ko_KR.UTF-8 LANGUAGE=en", "LANG=ko_KR.EUC-KR", "LC_CTYPE=ko_KR.UTF-8"})
    EXPECT_FALSE(is_korean(other)) << other;
}

TEST_F(Korean, TheOptionOverrulesTheLocaleAndJsonNeedsIt) {
  EXPECT_TRUE(is_korean("LANG=C", "--lang ko"));
  EXPECT_TRUE(is_korean("LANG=C", "--lang=ko_KR.UTF-8"));
  EXPECT_FALSE(is_korean("LANG=ko_KR.UTF-8", "--lang en"));
  EXPECT_FALSE(is_korean("LANG=ko_KR.UTF-8", "--json"));
  EXPECT_TRUE(is_korean("LANG=C", "--json --lang ko"));
  EXPECT_THAT(sh("lockstep --lang ko games").output, HasSubstr("루돌프의 반란"));
  expect_refusal("lockstep games --lang fr", "it must be one of en, ko");
}

/// With the words for people blanked out.
nlohmann::json without_words(const nlohmann::json& value) {
  nlohmann::json flat = value.flatten();
  for (const auto& [path, leaf] : flat.items()) {
    if (path.ends_with("/sentence") || path.ends_with("/name") || path.ends_with("/difference"))
      leaf = "";
  }
  return flat;
}

TEST_F(Korean, JsonKeepsItsKeys) {
  for (const std::string& game : game_names()) {
    const std::string trace = "lockstep trace " + game + " \"$(ls -Sr " LOCKSTEP_ROOT "/corpus/" +
                              game + "/*.in | sed -n 5p)\" --json";
    const nlohmann::json korean = json(trace + " --lang ko");
    const nlohmann::json english = json(trace);
    EXPECT_NE(korean, english);
    EXPECT_EQ(without_words(korean), without_words(english)) << game;
  }
}

TEST_F(Korean, ErrorsNameTheirCause) {
  expect_refusal("echo 4 1 1 5 | lockstep solve rudolph --lang ko", "루돌프의 힘 C");
  expect_refusal("lockstep solve rudolph nowhere.txt --lang ko", "그런 파일이나 폴더가 없습니다");
  const std::string korean = "LC_ALL=ko_KR.UTF-8 lockstep ";
  expect_refusal(korean + "solve", "GAME 인자가 빠졌습니다");
  expect_refusal(korean + "solve snake --jobs", "--jobs 옵션에는 값이 필요합니다");
  expect_refusal(korean + "fuz", "혹시 'fuzz'인가요?");
  expect_refusal(korean + "fuzz --case 5", "'--case' 옵션이 없습니다");
  expect_refusal(korean + "fuzz --seconds 0", "--seconds의 값이 '0'입니다");
}

TEST_F(Korean, ATitleNeedsNoQuotes) {
  EXPECT_EQ(json("echo 9 1 1 2 5 1 1 1 1 2 >b; lockstep trace 루돌프의 반란 b --json")["game"],
            "rudolph");
  EXPECT_EQ(json("lockstep fuzz 새로운 게임 2 --cases 1 --json")["game"], "new-game-2");
  EXPECT_EQ(json("lockstep fuzz --cases 1 새로운 게임 --seed 2 --json")["game"], "new-game");
  EXPECT_THAT(sh("lockstep help corpus add --lang ko").output,
              HasSubstr("사용법: lockstep corpus add"));
}

TEST_F(Korean, ADiagnosisIsTheSameInOtherWords) {
  put("a.py", example("rudolph/stun_adds_up.py"));
  const std::string check = "lockstep check rudolph a.py --seed 1 --cases 300 --lang ko";
  const nlohmann::json found = json(check + " --json", 1);
  EXPECT_EQ(found["verdict"], "wrong-answer");
  EXPECT_EQ(found["diagnosis"]["mistakes"][0], "stun-adds-up");
  // The program's own lines stay as they are.
  const std::string text = sh(check + " | grep -v '^   22 '").output;
  EXPECT_THAT(text, HasSubstr("a.py: 틀렸습니다 (wrong-answer)\n"));
  EXPECT_THAT(text, HasSubstr("기절"));
  EXPECT_THAT(
      text,
      Not(testing::ContainsRegex(" (the|is|of|turn|board|Santa) |\\((가|는|를|와|으|이)\\)")));
}

/// The column of a terminal in which `part` starts, in the first line that has it.
std::size_t column_of(std::string_view text, std::string_view part) {
  const std::string_view before = text.substr(0, text.find(part));
  EXPECT_LT(before.size(), text.size()) << part << " in " << text;
  return width_of(before.substr(before.rfind('\n') + 1));
}

TEST_F(Korean, TablesStayAligned) {
  ASSERT_EQ(width_of("2번 산타"), 8U);
  const std::string trace =
      sh("echo 9 1 1 7 1  1 1  1 1 2 | lockstep trace rudolph --lang ko | tail -n 6").output;
  EXPECT_EQ(column_of(trace, " 8\n"), column_of(trace, " 1\n")) << trace;
  const std::string parts = sh("lockstep parts snake --lang ko").output;
  std::set<std::size_t> columns;
  for (const std::string_view line : lines_of(parts))
    columns.insert(width_of(line.substr(0, line.rfind("  "))));
  EXPECT_EQ(columns.size(), 1U) << parts;
}

TEST_F(Korean, AGameWithNoTranslationKeepsItsOwnWords) {
  const os::Run run =
      sh("harvest gen harvest --seed 1 | harvest trace harvest --lang ko --turns 1");
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_THAT(run.output, HasSubstr("1턴"));
  EXPECT_THAT(run.output, HasSubstr(" harvest "));
}

}  // namespace
}  // namespace lockstep::test
