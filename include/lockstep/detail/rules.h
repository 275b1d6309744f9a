// The part of a game that knows its turns and states. A puzzle may do without it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <typeinfo>
#include <vector>

#include <lockstep/detail/answer.h>
#include <lockstep/detail/input.h>
#include <lockstep/members.h>

namespace lockstep::detail {

/// One game in progress.
class AnyPlay {
 public:
  using Listener = std::function<void(const Narration&, const void* state)>;

  virtual ~AnyPlay() = default;
  /// Plays a turn. By another name than the engine's, so that a debugger can tell the two apart.
  virtual void advance() = 0;
  [[nodiscard]] virtual bool over() const = 0;
  /// As the judge expects it, but for the last line feed.
  [[nodiscard]] virtual std::string answer() const = 0;
  /// Points at the game's State, until the next call on this object.
  [[nodiscard]] virtual const void* state() = 0;
  [[nodiscard]] virtual bool has_state(const void* state) const = 0;
  /// Tells the listener of each event, with the state after it. False if there are no events.
  virtual bool narrate_to(Listener listener) = 0;
  /// For a listener to call: what its event has changed, if the game says so.
  [[nodiscard]] virtual std::optional<SceneChange> scene_change() const { return std::nullopt; }
  /// 0 for an engine that has no such member.
  virtual int run_out() = 0;
  /// False for an engine that has no such member.
  [[nodiscard]] virtual bool broke_off() const = 0;
};

using AnyWatcher = std::function<void(std::size_t board, int turn, const void* state)>;

struct AnyShortcut {
  std::string name;
  std::function<AnswerTexts(std::span<const AnyBoard>)> solve;
  /// Empty for one that cannot show its turns.
  std::function<void(std::span<const AnyBoard>, const AnyWatcher&)> watch{};
  /// False for the one that plays every turn, to which a batch is only one board after another.
  bool takes_batches = true;
  std::size_t best_batch = kUsualBatch;
  /// It may be given boards that break a promise, and answers only those before the first.
  bool stops_at_broken_promise = false;
};

/// What a timed run did, to show that two engines did the same.
struct Work {
  std::uint64_t turns = 0;
  std::uint64_t checksum = 0;
};

struct AnyEngine {
  std::string name;
  /// Of its board and state, to catch an engine that is held to another game.
  const std::type_info* types = nullptr;
  std::function<std::unique_ptr<AnyPlay>(const AnyBoard&)> start;
  /// Fastest first. An engine with no shortcut of its own gets one that plays every turn.
  std::vector<AnyShortcut> shortcuts;
  /// Plays every turn of every board, with no listener and no virtual call inside a game. A mutant
  /// has none.
  Work (*play_through)(std::span<const AnyBoard>) = nullptr;
  bool can_run_out = false;
};

/// An engine that does everything through `start`.
AnyEngine engine_of(std::string name, const std::type_info& types,
                    std::function<std::unique_ptr<AnyPlay>(const AnyBoard&)> start);

/// The processor time, in seconds, that one turn may take before it counts as a hang.
inline constexpr double kUsualPatience = 2;

struct Rules {
  AnyEngine reference;
  AnyEngine optimized;
  std::function<Scene(const AnyBoard&, const void* state)> scene;
  bool has_own_scene = true;  ///< Otherwise it is made of the State's members.
  Member (*members)(const void* state) = nullptr;
  std::uint64_t (*digest)(const void* state) = nullptr;  ///< May be null.

  double patience = kUsualPatience;

  std::vector<Label> mistakes;
  /// The mutant that makes these mistakes, given as indices into `mistakes`.
  std::function<AnyEngine(const std::vector<std::size_t>&)> mutate;

  AnySituations situations;  ///< The game's own, and after them the limits of its input.
  /// For each of the game's own situations, how many events its first turn has had when it shows.
  std::function<FirstTurns(const AnyBoard&)> count_events;
};

/// "first+second".
std::string mutant_name(std::span<const Label> mistakes, std::span<const std::size_t> chosen);

/// The first grid of numbers as the terrain, and the other values as totals.
Scene scene_of_members(const Member& state);

/// Counts the cells and figures of the opening scene, and the moves until the game ends.
Effort effort_of_playing(const Rules& rules);

}  // namespace lockstep::detail
