// The moves of a large game take gigabytes, and playing it takes a moment. So no turn is kept:
// whoever shows one plays the game again up to there.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "fuzz/game/game.h"
#include "fuzz/trace/playback.h"

namespace lockstep::fuzz {

/// One engine's game on one board: how it ends, and all that it takes to play it again.
struct Playthrough {
  const Rules* rules = nullptr;
  AnyEngine engine;
  AnyBoard board;
  bool has_events = false;
  int turn_count = 0;
  std::string answer;
  /// For a person's program, which is taken to play as the engine does until its last turn, and
  /// then to have this scene. Its game goes on, but was followed no further.
  std::optional<Scene> last_seen{};

  [[nodiscard]] Scene scene_after(int turn) const;
  /// Turns count from 1. There are no moves in a turn that was not played.
  [[nodiscard]] std::vector<Narration> moves_in(int turn) const;
  /// An index beyond the turn's moves stands for the whole turn.
  [[nodiscard]] Narration move_at(int turn, std::size_t index) const;
};

Playthrough playthrough_of(const Rules& rules, const AnyEngine& engine, const AnyBoard& board);

/// Some seconds' worth of Replay::work. Only a crowded game with no `scene_change` comes near it.
inline constexpr std::size_t kMostDrawingWork = 12'000'000;

/// Plays a game turn by turn. The Playthrough must outlive it.
class Replay {
 public:
  /// Starts after that turn, and spends nothing on words or scenes to get there. Once it has done
  /// `most_work`, or the process is interrupted, it draws only the end of each turn.
  Replay(const Playthrough& game, int turn, std::size_t most_work = SIZE_MAX);

  /// Plays the next turn, and has each step hold what it changed. None if the game is over.
  Turn draw_turn();
  /// The same moves with no drawing, which in a crowded game is far cheaper.
  std::vector<Narration> tell_turn();

  /// The steps of `draw_turn` are for a Playback of the scene that the replay started with.
  [[nodiscard]] const Scene& scene() const { return scene_; }
  /// What it has cost so far: the figures of all the whole scenes that it has made, with eight
  /// cells counting as one figure.
  [[nodiscard]] std::size_t work() const { return work_; }
  [[nodiscard]] bool is_spent() const { return work_ > most_work_; }

 private:
  Scene scene_of(const void* state);
  Scene scene_now();
  /// Plays a turn, and draws its events from the one of this index on.
  Turn advance(std::size_t first_drawn);
  std::size_t count_next_events();

  const Playthrough& game_;
  int turn_;
  std::size_t most_work_;
  std::size_t work_ = 0;
  std::unique_ptr<detail::AnyPlay> play_;
  Scene scene_;
  Playback playback_;
  std::unique_ptr<detail::AnyPlay> scout_;  // It goes ahead, to learn which event is a turn's last.
  int scouted_turn_ = 0;
};

}  // namespace lockstep::fuzz
