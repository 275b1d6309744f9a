#include "cli/page/data/trace_data.h"

#include "cli/page/data/packer.h"
#include "testing/large_boards.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

/// A game of 100 turns, of which some twenty fit into the room.
class PageRoom : public testing::Test {
 protected:
  static constexpr std::size_t kRoom = 150'000;

  /// The first and the last turn that are held.
  std::pair<int, int> held(const cli::Wish& wish, std::size_t room = kRoom) {
    data = cli::trace_data(game.input, trace, wish, room);
    EXPECT_LE(cli::as_script_text(data).size(), room);
    const int first = data["first"];
    return {first, first + static_cast<int>(data["games"][0]["turns"].size()) - 1};
  }

  const AnyGame& game = builtin_game("fireballs");
  const fuzz::Trace trace =
      fuzz::make_trace(fuzz::rules_of(game), board_of("fireballs", flock(10, 100)), nullptr);
  cli::Json data;
};

TEST_F(PageRoom, AGameThatFitsIsHeldWholeWhateverIsWished) {
  EXPECT_EQ(held({70, cli::TurnRange{3, 4}}, 6 * kRoom), std::pair(1, 100));
  EXPECT_EQ(data["note"], "");
}

TEST_F(PageRoom, OneThatDoesNotIsHeldAroundTheFocusAndSaysSo) {
  for (const int focus : {1, 50, 100}) {
    const auto [first, last] = held({focus});
    EXPECT_LE(first, std::max(1, focus - 3));
    EXPECT_GE(last, std::min(100, focus + 3));
    EXPECT_THAT(data["note"].get<std::string>(),
                HasSubstr(fmt::format("holds turns {}-{} of 100", first, last)));
  }
}

TEST_F(PageRoom, TheTurnsThatAreNamedComeBeforeTheFocus) {
  EXPECT_EQ(held({5, cli::TurnRange{60, 63}}), std::pair(60, 63));
  const auto [first, last] = held({5, cli::TurnRange{40, 1000}});
  EXPECT_EQ(first, 40);
  EXPECT_LT(last, 100);
}

TEST_F(PageRoom, ATurnThatAloneIsTooLargeIsLeftOut) {
  EXPECT_EQ(held({7}, 28'000), std::pair(7, 6));
  EXPECT_THAT(data["note"].get<std::string>(), HasSubstr("Turn 7 alone is too large"));
  EXPECT_THAT(error_of([&] { held({7}, 12'000); }), HasSubstr("board is too large for a page"));
}

}  // namespace
}  // namespace lockstep::test
