#include "bench/boards.h"

#include "bench/loop.h"
#include "testing/support.h"

namespace lockstep::bench {
namespace {

class OwnBoards : public testing::Test {
 protected:
  fs::path put(const fs::path& name, const std::string& text) {
    const fs::path file = folder_.path() / name;
    make_folders(file.parent_path());
    write_file(file, text);
    return file;
  }

  std::string text_at(const fs::path& path) {
    return fuzz::write_boards(game_.input, BoardSource(path).boards(game_));
  }

  const AnyGame& game_ = test::builtin_game("rudolph");
  const std::string first_ = test::lines("9 1 1 1 1 / 1 1 / 1 9 9");
  const std::string second_ = test::lines("5 2 1 1 1 / 1 1 / 1 4 4");
  ScratchFolder folder_;
};

TEST_F(OwnBoards, AFileHoldsManyOrOneWithItsAnswer) {
  EXPECT_EQ(text_at(put("many", first_ + "\r\n" + second_)), first_ + second_);
  EXPECT_EQ(text_at(put("sample", first_ + "\n1\n")), first_);
}

TEST_F(OwnBoards, AFolderGivesItsInputsByName) {
  put("rudolph/b.in", second_);
  put("rudolph/a.in", first_);
  put("rudolph/a.out", "1\n");
  put("rudolph/.c.in", "an editor's draft");
  for (const fs::path& path : {folder_.path(), folder_.path() / "rudolph/"}) {
    EXPECT_EQ(text_at(path), first_ + second_);
    EXPECT_THAT(games_at(builtin_games(), path), test::ElementsAre(&game_));
  }
}

TEST_F(OwnBoards, AnErrorNamesItsCause) {
  const auto error_at = [&](const fs::path& path) {
    return test::error_of([&] { text_at(path); });
  };
  EXPECT_THAT(error_at(put("bad", first_ + "5 2 1 1 1\n1 1\n1 4 6\n")), test::HasSubstr("bad:6: "));
  EXPECT_THAT(error_at(put("empty", "")), test::HasSubstr("empty"));
  EXPECT_THAT(error_at(folder_.path()), test::HasSubstr("no file in it is named NAME.in"));
  EXPECT_THAT(test::error_of([&] { games_at(builtin_games(), put("whose", first_)); }),
              test::HasSubstr("--game"));
}

TEST_F(OwnBoards, EveryLoopGivesTheSameChecksumOfThem) {
  const std::vector<AnyBoard> boards = BoardSource(put("many", first_ + second_)).boards(game_);
  const Rules& rules = fuzz::rules_of(game_);
  std::vector<std::string> names(kLoops.begin(), kLoops.end());
  for (const detail::AnyShortcut& shortcut : rules.optimized.shortcuts) {
    if (shortcut.takes_batches) names.push_back(find_loop(game_, shortcut.name));
  }
  for (const std::string& name : names) {
    Loop loop(game_, name, boards);
    loop.run();
    EXPECT_EQ(loop.checksum(), rules.reference.play_through(boards).checksum) << name;
  }
}

}  // namespace
}  // namespace lockstep::bench
