// Holds an engine to the reference on given boards.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/interrupt.h"
#include "fuzz/compare/history.h"
#include "fuzz/compare/worker.h"

namespace lockstep::fuzz {

struct Disagreement {
  enum class Kind : std::uint8_t { state, length, answer, shortcut, crash, hang, game_died };

  Kind kind = Kind::state;
  int turn = 0;  ///< The first turn that differs. 0 is the state before turn 1.
  std::string difference;
  /// Both states after that turn. None if the engine gave none, or the game has no scene.
  std::optional<Scene> expected{};
  std::optional<Scene> actual{};
  std::string shortcut{};  ///< The name of the one that went wrong.
  /// Tells failures of one kind apart, such as two sanitizers' reports.
  std::string symptom{};
  std::string report{};   ///< A sanitizer's.
  bool is_stuck = false;  ///< It is a hang, or a game that does not end.

  [[nodiscard]] bool is_like(const Disagreement& other) const {
    return kind == other.kind && symptom == other.symptom && is_stuck == other.is_stuck;
  }
  /// Whether it ended its worker.
  [[nodiscard]] bool is_fatal() const { return kind >= Kind::crash; }
};

struct Comparison {
  std::size_t boards_agreed = 0;  ///< If there is a disagreement, it is on the next board.
  std::size_t boards_played = 0;  ///< Side by side, which comes before any shortcut has a batch.
  std::uint64_t turns = 0;        ///< After each of which the engine's state was compared.
  std::optional<Disagreement> disagreement;
};

enum class Shortcuts : std::uint8_t { none, fastest, all };

/// Compares one batch of boards after another, in this process.
class Comparer {
 public:
  Comparer(const Rules& rules, const AnyEngine& engine, Progress& progress);

  /// The rules, as they report to the progress.
  [[nodiscard]] const Rules& rules() const { return rules_; }

  void start_batch(Shortcuts shortcuts);
  /// Compares the whole state after every turn, and the answer. False if they disagree.
  bool add(AnyBoard board);
  /// Holds the shortcuts to the boards so far.
  Comparison finish_batch();
  /// A leak ends the worker, as if the batch's first board had crashed it.
  void look_for_leaks();
  /// Starts a batch, adds these boards to it, and finishes it.
  Comparison compare(std::span<const AnyBoard> boards, Shortcuts shortcuts);

  /// The reference's answer to a board of this batch that the engine has got right turn by turn.
  [[nodiscard]] const std::string& answer(std::size_t board) const {
    return outcomes_[board].answer;
  }

 private:
  std::optional<Disagreement> play_side_by_side(const AnyBoard& board, Outcome& outcome);
  /// Plays these last turns of a game that repeats itself.
  std::optional<Disagreement> play_repeats(const AnyBoard& board, AnyPlay& other,
                                           std::span<const std::uint64_t> cycle, int turns,
                                           Outcome& outcome);
  void count_turn(Outcome& outcome);
  /// Compares the shortcut's answers to the boards from `first` on.
  void try_shortcut(const detail::AnyShortcut& shortcut, std::size_t first);
  void watch_shortcut(const detail::AnyShortcut& shortcut);
  /// A disagreement with both states after that turn. It words a difference of state itself.
  [[nodiscard]] Disagreement differing(const AnyBoard& board, int turn, const void* actual,
                                       Disagreement::Kind kind = Disagreement::Kind::state,
                                       const std::string& difference = "") const;
  void blame_shortcut(const detail::AnyShortcut& shortcut, std::size_t board, Disagreement found);

  Rules rules_;
  const AnyEngine& engine_;
  Progress& progress_;
  std::span<const detail::AnyShortcut> shortcuts_;
  std::vector<AnyBoard> boards_;
  std::vector<Outcome> outcomes_;
  History history_;  // Empty for a game with no digest.
  Comparison comparison_;
  Stopwatch batch_time_;
};

/// Compares one batch, with every shortcut, in a process of its own. For a try at `repeating` a
/// disagreement it has less patience, and a sanitizer's report is brief.
Comparison compare_apart(const Rules& rules, const AnyEngine& engine,
                         std::span<const AnyBoard> boards, const Disagreement* repeating = nullptr);

/// A worker sends its Comparison as text. A crash or a hang is decoded as a disagreement.
std::string encode(const Comparison& comparison);
Comparison decode(const Message& message, const AnyEngine& engine);

}  // namespace lockstep::fuzz
