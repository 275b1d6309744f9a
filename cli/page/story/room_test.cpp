#include "cli/page/story/room.h"

#include "cli/page/data/packer.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

TEST(Room, TextsAreWholeUntilOneDoesNotFit) {
  cli::Room room(20);
  EXPECT_THAT(room.take_all(std::vector<std::string>{"\x1b", "abcdefghij", "more"}),
              ElementsAre("\\x1b", "abcdefg..."));
  EXPECT_TRUE(room.has_run_out());
}

TEST(Room, EmptyTextsUseItUpToo) {
  EXPECT_THAT(cli::Room(10).take_all(std::vector<std::string>(1000)), ElementsAre("", "", "..."));
}

TEST(Room, NoTextOutgrowsItOnceEscaped) {
  for (const char* piece : {"a", "<", "\"", "\\", "\n", "\x01", "\xff", "é", "행", "😀"}) {
    std::string text;
    while (text.size() < 2000) text += piece;
    const std::string escaped = cli::as_script_text(cli::Room(1000).take(text));
    EXPECT_THAT(escaped.size(), testing::AllOf(testing::Gt(990U), testing::Le(1001U))) << piece;
  }
}

}  // namespace
}  // namespace lockstep::test
