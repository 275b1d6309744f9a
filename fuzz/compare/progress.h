// Whose code a worker is running, and on what, so that the right code is blamed for a crash or
// a hang.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string>

#include "fuzz/game/game.h"

namespace lockstep::fuzz {

/// Whose code is running. After `engine`, the one under test, come the members of the game.
enum class Activity : std::uint8_t {
  harness,
  engine,
  reference,
  generate,
  vary,
  shrinks,
  read,
  write,
  scene
};

/// It lies in shared memory, and so outlives the worker, which alone writes to it.
struct Progress {
  void enter(Activity next) { activity.store(next, std::memory_order_relaxed); }
  /// Starts the clock afresh, for work on this many boards.
  void beat(std::size_t boards = 1);
  /// As `beat`, and notes the board, or the first of a batch.
  void begin(std::size_t index, std::size_t boards = 1);

  std::atomic<Activity> activity{Activity::harness};
  std::atomic<std::uint64_t> beats{0};
  std::atomic<std::size_t> board{0};
  std::atomic<std::size_t> batch_size{1};
  std::atomic<std::size_t> boards_played{0};
  std::atomic<int> turn{0};
  std::array<char, 1024> exception{};  ///< The text of the one that ended the worker.
};

// The same part of a game, with members that tell `progress` when they run.
Input reporting_to(Progress& progress, Input input);
Rules reporting_to(Progress& progress, Rules rules);

/// How a worker crashed or hung.
struct WorkerFailure {
  std::size_t board = 0;
  std::size_t boards_played = 0;
  int turn = 0;
  Activity activity = Activity::harness;
  bool hung = false;
  std::string cause;
};

/// "the game's `generate` hangs". `engine` is the name of the one under test.
std::string describe(const WorkerFailure& failure, const std::string& engine);

}  // namespace lockstep::fuzz
