// What tests in several folders share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include <lockstep/games/all.h>

#include "base/files.h"
#include "base/os/confinement.h"
#include "base/text.h"
#include "fuzz/game/game.h"
#include "fuzz/game/names.h"

namespace lockstep::test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

inline const AnyGame& builtin_game(std::string_view name) {
  return fuzz::find_game(builtin_games(), name);
}

/// A board written on one line, with "/" for each line break and "W" for a row of four white tiles.
std::string lines(std::string_view board);

AnyBoard board_of(std::string_view game, std::string_view board);

template <class Board>
Board typed_board(std::string_view game, std::string_view board) {
  return std::any_cast<Board>(board_of(game, board));
}

/// Of both engines, if they agree.
std::string answer_of(std::string_view game, std::string_view board);

/// Why the board is refused.
std::string refusal_of(std::string_view game, std::string_view board);

std::vector<std::string> game_names();

/// A name that GoogleTest accepts.
std::string test_name(std::string name);

/// A test that runs once for each built-in game.
class EachGame : public testing::TestWithParam<std::string> {
 protected:
  static const AnyGame& game() { return builtin_game(GetParam()); }
};

#define FOR_EACH_GAME(suite)                                                              \
  INSTANTIATE_TEST_SUITE_P(Games, suite, testing::ValuesIn(lockstep::test::game_names()), \
                           [](const auto& each) { return lockstep::test::test_name(each.param); })

/// The message of the Error that a call throws.
template <class Call>
std::string error_of(const Call& call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

#define SKIP_UNLESS_CONFINABLE() \
  if (const auto& obstacle = lockstep::os::obstacle_to_confinement()) GTEST_SKIP() << *obstacle

/// Until another process has made the file.
void wait_for(const fs::path& file);

/// Keeps the processor busy for good.
void spin();

/// The text of a file under examples/solutions.
std::string example(std::string_view name);

/// The text with the first `from` replaced. It throws if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// The names in a folder, sorted, but for a corpus's lock file.
std::vector<std::string> names_in(const fs::path& folder);

}  // namespace lockstep::test
