// Whose code a worker is running, and on what, so that the right code is blamed for a crash or
// a hang.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string>

#include "fuzz/compare/sanitizer_report.h"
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
  /// Starts the clock afresh. Work that cannot show its turns is given some more seconds.
  void beat(double more_seconds = 0);
  /// As `beat`, and notes the board, or the first of a batch.
  void begin(std::size_t index, double more_seconds = 0);

  std::atomic<Activity> activity{Activity::harness};
  std::atomic<std::uint64_t> beats{0};
  std::atomic<std::size_t> board{0};
  std::atomic<double> allowance{0};
  std::atomic<std::size_t> boards_played{0};
  std::atomic<std::uint64_t> earlier_boards{0};  ///< Of this job, before this batch.
  std::atomic<int> turn{0};
  std::atomic<std::uint64_t> steps{0};  ///< Turns that are played for anything but a comparison.
  std::array<char, 1024> exception{};   ///< The text of the one that ended the worker.
};

// The same part of a game, with members that tell `progress` when they run.
Input reporting_to(Progress& progress, Input input);
Rules reporting_to(Progress& progress, Rules rules);

/// How a worker crashed or hung.
struct WorkerFailure {
  enum class Kind : std::uint8_t { crash, hang, endless };

  std::size_t board = 0;
  std::size_t boards_played = 0;
  std::uint64_t earlier_boards = 0;
  int turn = 0;
  Activity activity = Activity::harness;
  Kind kind = Kind::crash;
  std::string cause{};
  SanitizerReport report{};
};

/// "the game's `generate` hangs". `engine` is the name of the one under test.
std::string describe(const WorkerFailure& failure, const std::string& engine);

}  // namespace lockstep::fuzz
