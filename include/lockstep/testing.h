// The harness as GoogleTest assertions:
//
//   TEST(MyEngine, Agrees) { EXPECT_TRUE(lockstep::agrees<MyEngine>("rudolph")); }
//   TEST(MyGame, Holds) { EXPECT_TRUE(lockstep::holds<MyGame>()); }
//
// A failure's message has the shrunk board and both states. Engines run in child processes, so one
// that crashes or hangs fails its test and no other. They are forked, so call these while the
// test has a single thread.
#pragma once

#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include <lockstep/game.h>
#include <lockstep/games/all.h>
#include <lockstep/program.h>

namespace lockstep {

namespace detail {

inline ::testing::AssertionResult as_assertion(const std::string& failure) {
  return failure.empty() ? ::testing::AssertionSuccess() : ::testing::AssertionFailure() << failure;
}

}  // namespace detail

/// Holds an engine to a built-in game's reference, turn by turn. Its Board and State are those of
/// <lockstep/games/...>.
template <class E>
::testing::AssertionResult agrees(std::string_view game, const Trial& trial = {}) {
  detail::AnyEngine engine;
  if constexpr (detail::check_engine<E>()) engine = detail::erase_engine<E>("tested");
  return detail::as_assertion(detail::try_engine(builtin_games(), game, engine, trial));
}

/// For a game of your own: its engines agree, printing and then reading a board gives it back, and
/// generated, varied and shrunk boards are valid.
template <class G>
::testing::AssertionResult holds(const Trial& trial = {}) {
  return detail::as_assertion(detail::try_properties(any_game<G>(), trial));
}

}  // namespace lockstep
