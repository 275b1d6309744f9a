// Holds an engine to the reference on given boards.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "fuzz/compare/workers.h"
#include "fuzz/game/game.h"

namespace lockstep::fuzz {

struct Disagreement {
  enum class Kind : std::uint8_t { state, length, answer, shortcut, crash, hang, reference_died };

  Kind kind = Kind::state;
  int turn = 0;  ///< The first turn that differs. 0 is the state before turn 1.
  std::string difference;
  /// Both states after that turn. None if the engine gave none.
  std::optional<Scene> expected{};
  std::optional<Scene> actual{};
};

struct Comparison {
  std::size_t boards_agreed = 0;  ///< If there is a disagreement, it is on the next board.
  std::uint64_t turns = 0;
  std::optional<Disagreement> disagreement;
};

enum class Shortcuts : std::uint8_t { none, fastest, all };

/// Compares the whole state after every turn of each board, and then the answers of the engine's
/// shortcuts, in two batches cut at `cut`. The progress counts boards from 0.
Comparison compare(const AnyGame& game, const AnyEngine& engine, std::span<const AnyBoard> boards,
                   Shortcuts shortcuts, Progress& progress, std::size_t cut = 0);

/// One board, in this process: for an engine that is known not to crash.
std::optional<Disagreement> compare_here(const AnyGame& game, const AnyEngine& engine,
                                         const AnyBoard& board);

/// One board, with every shortcut, in a process of its own.
std::optional<Disagreement> compare_apart(const AnyGame& game, const AnyEngine& engine,
                                          const AnyBoard& board,
                                          double patience = Progress::kPatienceSeconds);

/// For a Comparison's way out of a worker. A crash or a hang reads as a disagreement.
std::string encode(const Comparison& comparison);
Comparison decode(const std::variant<std::string, WorkerFailure>& result, const AnyEngine& engine);

}  // namespace lockstep::fuzz
