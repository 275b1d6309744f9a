#include "fuzz/trace/recording.h"

#include <algorithm>
#include <numeric>

#include <lockstep/message.h>

#include "base/interrupt.h"
#include "fuzz/trace/difference.h"
#include "fuzz/trace/scenes.h"

namespace lockstep::fuzz {

Playback::Playback(const Scene& start) : scene_(start), slots_(start.figures.size()) {
  std::iota(slots_.begin(), slots_.end(), 0);
}

void Playback::apply(const Step& step) {
  if (step.terrain) scene_.terrain = *step.terrain;
  if (step.totals) scene_.totals = *step.totals;
  for (const auto& [slot, figure] : step.figures) {
    const auto place = std::ranges::lower_bound(slots_, slot);
    const auto old = scene_.figures.begin() + (place - slots_.begin());
    if (!figure) {
      scene_.figures.erase(old);
      slots_.erase(place);
    } else if (place != slots_.end() && *place == slot) {
      *old = *figure;
    } else {
      scene_.figures.insert(old, *figure);
      slots_.insert(place, slot);
    }
  }
}

void Playback::apply(std::span<const Step> steps) {
  for (const Step& step : steps) apply(step);
}

Step Playback::step_to(Scene scene, Narration narration) const {
  Step step{std::move(narration)};
  if (scene.terrain != scene_.terrain) step.terrain = std::move(scene.terrain);
  if (scene.totals != scene_.totals) step.totals = std::move(scene.totals);

  // A slot that this step frees is not yet taken again, so no figure seems to turn into another.
  const std::vector<const Figure*> later = namesakes(scene_.figures, scene.figures);
  for (std::size_t i = 0; i < later.size(); ++i) {
    if (later[i] == nullptr) {
      step.figures.emplace_back(slots_[i], std::nullopt);
    } else if (*later[i] != scene_.figures[i]) {
      step.figures.emplace_back(slots_[i], *later[i]);
    }
  }
  const std::vector<const Figure*> earlier = namesakes(scene.figures, scene_.figures);
  std::size_t free = 0;
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    if (earlier[i] != nullptr) continue;
    while (std::ranges::binary_search(slots_, free)) ++free;
    step.figures.emplace_back(free++, scene.figures[i]);
  }
  return step;
}

std::span<const Step> Recording::steps_of(int turn) const {
  if (turn < 1 || turn > turn_count()) return {};
  return turns[static_cast<std::size_t>(turn - 1)];
}

Playback Recording::after(int turn) const {
  Playback playback(start);
  for (int played = 1; played <= std::min(turn, turn_count()); ++played) {
    playback.apply(steps_of(played));
  }
  return playback;
}

namespace {

/// With more figures than this, a scene for each event would cost the square of their number. The
/// events are still told, and the last of a turn shows all that they changed.
constexpr std::size_t kMostDrawnEachEvent = 64;

Recording record(const AnyGame& game, const AnyEngine& engine, const AnyBoard& board) {
  const auto play = engine.start(board);
  Recording recording;
  recording.engine = engine.name;
  recording.start = game.scene(board, play->state());

  Playback playback(recording.start);
  const auto draw = [&](Step& step, Scene after) {
    step = playback.step_to(std::move(after), std::move(step.narration));
    playback.apply(step);
  };
  bool is_drawn = true;
  recording.has_events = play->narrate_to([&](const Narration& narration, const void* state) {
    Step& step = recording.turns.back().emplace_back(Step{narration});
    is_drawn = playback.scene().figures.size() <= kMostDrawnEachEvent;
    if (is_drawn) draw(step, game.scene(board, state));
  });
  while (!play->over()) {
    throw_if_interrupted();
    Turn& turn = recording.turns.emplace_back();
    is_drawn = true;
    play->play_turn();
    Scene after = game.scene(board, play->state());
    if (!is_drawn) {
      draw(turn.back(), std::move(after));
    } else if (turn.empty() || !look_alike(after, playback.scene())) {
      const Narration whole{"turn", "", say("turn {turn} is played", recording.turn_count())};
      draw(turn.emplace_back(Step{whole}), std::move(after));
    }
  }
  recording.answer = play->answer();
  return recording;
}

std::optional<Divergence> find_divergence(const Recording& right, const Recording& other) {
  const auto divergence_in = [&](int turn, std::string difference) {
    const auto steps = right.steps_of(turn);
    const auto first = std::ranges::mismatch(steps, other.steps_of(turn)).in1;
    const bool comparable = right.has_events && other.has_events;
    return Divergence{turn, comparable ? static_cast<std::size_t>(first - steps.begin()) : 0,
                      std::move(difference)};
  };
  Playback expected(right.start);
  Playback actual(other.start);
  const int common = std::min(right.turn_count(), other.turn_count());
  for (int turn = 0; turn <= common; ++turn) {
    expected.apply(right.steps_of(turn));
    actual.apply(other.steps_of(turn));
    if (!look_alike(expected.scene(), actual.scene())) {
      return divergence_in(turn, describe_difference(expected.scene(), actual.scene()));
    }
  }
  if (right.turn_count() != other.turn_count()) {
    return divergence_in(common, describe_wrong_length(common == right.turn_count()));
  }
  if (right.answer == other.answer) return std::nullopt;
  return divergence_in(common, describe_wrong_answer(right.answer, other.answer));
}

}  // namespace

Trace make_trace(const AnyGame& game, const AnyBoard& board, const AnyEngine* other) {
  Trace trace{record(game, game.reference, board), {}, {}};
  if (other != nullptr) {
    trace.other = record(game, *other, board);
    trace.divergence = find_divergence(trace.right, *trace.other);
  }
  return trace;
}

}  // namespace lockstep::fuzz
