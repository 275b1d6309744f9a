// A game step by step. A step is an event, or for an engine that reports none, a whole turn. A turn
// may have thousands, so each holds only what it changed.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <lockstep/scene.h>

namespace lockstep::fuzz {

struct Step {
  Narration narration;
  /// By slot: see Playback. None for one that vanished.
  std::vector<std::pair<std::size_t, std::optional<Figure>>> figures{};
  std::optional<Terrain> terrain{};
  std::optional<std::vector<Total>> totals{};

  /// Whatever the two say.
  [[nodiscard]] bool changes_as(const Step& other) const {
    return figures == other.figures && terrain == other.terrain && totals == other.totals;
  }
};

using Turn = std::vector<Step>;

/// A scene that steps are applied to. A figure keeps its slot until it vanishes, and one that
/// appears takes the first that is free. A slot that a step frees is not yet taken in that step, so
/// no figure seems to turn into another.
class Playback {
 public:
  explicit Playback(const Scene& start);

  void apply(const Step& step);
  void apply(std::span<const Step> steps);

  /// The step that leads from here to that scene.
  [[nodiscard]] Step step_to(Scene next, Narration narration) const;
  /// The step that makes this change. It costs nothing for the figures that stay as they are.
  [[nodiscard]] Step step_by(SceneChange change, Narration narration) const;
  /// Its figures are in the order of their slots.
  [[nodiscard]] Scene scene() const;

 private:
  void put(std::size_t slot, const std::optional<Figure>& figure);
  void add_newcomers(std::vector<Figure> figures, Step& step) const;

  Terrain terrain_;
  std::vector<Total> totals_;
  std::vector<std::optional<Figure>> slots_;
  std::set<std::size_t> free_slots_;
  std::map<std::string, std::size_t> slots_by_name_;  // Only a SceneChange relies on unique names.
};

}  // namespace lockstep::fuzz
