// A game written down step by step, for the renderers. A step is an event, or for an engine that
// reports none, a whole turn. A long game has tens of thousands, so each holds only what it
// changed.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "fuzz/game/game.h"

namespace lockstep::fuzz {

struct Step {
  Narration narration;
  /// By slot: see Playback. None for one that vanished.
  std::vector<std::pair<std::size_t, std::optional<Figure>>> figures{};
  std::optional<Terrain> terrain{};
  std::optional<std::vector<Total>> totals{};

  friend bool operator==(const Step&, const Step&) = default;
};

using Turn = std::vector<Step>;

/// A scene that steps are applied to. A figure keeps its slot until it vanishes, and one that
/// appears takes the first that is free.
class Playback {
 public:
  explicit Playback(const Scene& start);

  void apply(const Step& step);
  void apply(std::span<const Step> steps);

  /// The step that leads from here to that scene.
  [[nodiscard]] Step step_to(Scene next, Narration narration) const;
  /// Its figures are in the order of their slots.
  [[nodiscard]] Scene scene() const;

 private:
  Terrain terrain_;
  std::vector<std::optional<Figure>> slots_;
  std::vector<Total> totals_;
};

struct Recording {
  std::string engine;
  bool has_events = false;
  bool is_partial = false;  ///< The game goes on after its last turn here.
  Scene start;
  std::vector<Turn> turns;
  std::string answer;

  [[nodiscard]] int turn_count() const { return static_cast<int>(turns.size()); }
  /// Turns count from 1. There are no steps in a turn that was not played.
  [[nodiscard]] std::span<const Step> steps_of(int turn) const;
  [[nodiscard]] Playback after(int turn) const;
};

/// Indices of two steps of a turn that are the same move. One game may have no such move.
struct StepPair {
  std::optional<std::size_t> right{};
  std::optional<std::size_t> other{};

  friend bool operator==(const StepPair&, const StepPair&) = default;
};

/// Where a second game leaves the right one.
struct Divergence {
  int turn = 0;
  std::string difference;  ///< At that turn's end.
  /// The first move after which they differ. Neither is given unless both games have events.
  StepPair move{};
  std::string difference_at_move{};
};

/// The reference's game on one board, and perhaps another engine's beside it.
struct Trace {
  Recording right;
  std::optional<Recording> other;
  /// The first turn that ends differently, or the last if only the answers differ.
  std::optional<Divergence> divergence;

  /// The number of turns in the longer game.
  [[nodiscard]] int turn_count() const {
    return std::max(right.turn_count(), other ? other->turn_count() : 0);
  }
};

Trace make_trace(const Rules& rules, const AnyBoard& board, const AnyEngine* other);

/// Moves the divergence up to the first turn after which the states differ, which their scenes may
/// not show.
void add_hidden_difference(Trace& trace, const Rules& rules, const AnyBoard& board,
                           const AnyEngine& other);

/// Adds a game that is known only by its scenes: those of the right one, until `scene` after
/// `turn`.
void add_own_game(Trace& trace, std::string name, int turn, const Scene& scene);

}  // namespace lockstep::fuzz
