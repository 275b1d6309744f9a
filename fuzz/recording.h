// A game written down step by step, for the renderers. A step is an event, or for an engine that
// reports none, a whole turn.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "fuzz/game.h"

namespace lockstep::fuzz {

struct Step {
  Narration narration;
  /// The figures that it changed, each with its index.
  std::vector<std::pair<std::size_t, Figure>> changes;

  void apply_to(std::vector<Figure>& figures) const;
  friend bool operator==(const Step&, const Step&) = default;
};

using Turn = std::vector<Step>;

struct Recording {
  std::string engine;
  bool has_events = false;
  Terrain terrain;
  std::vector<Figure> start;
  std::vector<Turn> turns;
  std::string answer;

  [[nodiscard]] int turn_count() const { return static_cast<int>(turns.size()); }
  /// Turns count from 1. There are no steps in a turn that was not played.
  [[nodiscard]] std::span<const Step> steps_of(int turn) const;
  [[nodiscard]] std::vector<Figure> figures_after(int turn) const;
};

/// Where a second game leaves the right one.
struct Parting {
  int turn = 0;
  std::size_t step = 0;  ///< The first of that turn that differs. 0 if either has no events.
  std::string difference;
};

/// The reference's game on one board, and perhaps another engine's beside it.
struct Story {
  Recording right;
  std::optional<Recording> other;
  /// The first turn that ends differently, or the last if only the answers differ.
  std::optional<Parting> parting;

  /// Of the longer game.
  [[nodiscard]] int turn_count() const {
    return std::max(right.turn_count(), other ? other->turn_count() : 0);
  }
};

Story make_story(const AnyGame& game, const AnyBoard& board, const AnyEngine* other);

}  // namespace lockstep::fuzz
