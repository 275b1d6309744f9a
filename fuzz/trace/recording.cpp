#include "fuzz/trace/recording.h"

#include <algorithm>

#include <lockstep/message.h>

#include "base/interrupt.h"
#include "fuzz/trace/difference.h"
#include "fuzz/trace/pairing.h"
#include "fuzz/trace/scenes.h"

namespace lockstep::fuzz {

Playback::Playback(const Scene& start)
    : terrain_(start.terrain),
      slots_(start.figures.begin(), start.figures.end()),
      totals_(start.totals) {}

void Playback::apply(const Step& step) {
  if (step.terrain) terrain_ = *step.terrain;
  if (step.totals) totals_ = *step.totals;
  for (const auto& [slot, figure] : step.figures) {
    if (slot >= slots_.size()) slots_.resize(slot + 1);
    slots_[slot] = figure;
  }
}

void Playback::apply(std::span<const Step> steps) {
  for (const Step& step : steps) apply(step);
}

Scene Playback::scene() const {
  Scene scene{terrain_, {}, totals_};
  for (const std::optional<Figure>& figure : slots_) {
    if (figure) scene.figures.push_back(*figure);
  }
  return scene;
}

Step Playback::step_to(Scene next, Narration narration) const {
  Step step{std::move(narration)};
  if (next.terrain != terrain_) step.terrain = std::move(next.terrain);
  if (next.totals != totals_) step.totals = std::move(next.totals);

  const std::vector<Figure> figures = scene().figures;
  const std::vector<const Figure*> later = namesakes(figures, next.figures);
  for (std::size_t slot = 0, i = 0; slot < slots_.size(); ++slot) {
    if (!slots_[slot]) continue;
    const Figure* const figure = later[i++];
    if (figure == nullptr) {
      step.figures.emplace_back(slot, std::nullopt);
    } else if (*figure != slots_[slot]) {
      step.figures.emplace_back(slot, *figure);
    }
  }
  // A slot that this step frees is not yet taken again, so no figure seems to turn into another.
  const std::vector<const Figure*> earlier = namesakes(next.figures, figures);
  for (std::size_t i = 0, free = 0; i < earlier.size(); ++i) {
    if (earlier[i] != nullptr) continue;
    while (free < slots_.size() && slots_[free]) ++free;
    step.figures.emplace_back(free++, next.figures[i]);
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

Recording record(const Rules& rules, const AnyEngine& engine, const AnyBoard& board) {
  const auto play = engine.start(board);
  Recording recording;
  recording.engine = engine.name;
  recording.start = rules.scene(board, play->state());

  Playback playback(recording.start);
  std::size_t figures = recording.start.figures.size();
  const auto draw = [&](Step& step, Scene after) {
    figures = after.figures.size();
    step = playback.step_to(std::move(after), std::move(step.narration));
    playback.apply(step);
  };
  bool is_drawn = true;
  recording.has_events = play->narrate_to([&](const Narration& narration, const void* state) {
    Step& step = recording.turns.back().emplace_back(Step{narration});
    is_drawn = figures <= kMostDrawnEachEvent;
    if (is_drawn) draw(step, rules.scene(board, state));
  });
  while (!play->over()) {
    throw_if_interrupted();
    Turn& turn = recording.turns.emplace_back();
    is_drawn = true;
    play->advance();
    Scene after = rules.scene(board, play->state());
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

std::string difference_of(const Scene& expected, const Scene& actual) {
  const std::string difference = describe_difference(expected, actual);
  return difference.empty() ? say("the two are drawn differently") : difference;
}

Divergence divergence_at(const Recording& right, const Recording& other, int turn,
                         const std::string& difference) {
  Divergence divergence{turn, difference, {}, difference};
  if (!right.has_events || !other.has_events) return divergence;
  Playback expected = right.after(turn - 1);
  Playback actual = other.after(turn - 1);
  const Scene start = expected.scene();
  const auto right_steps = right.steps_of(turn);
  const auto other_steps = other.steps_of(turn);
  const std::vector<StepPair> pairs = pair_steps(right_steps, other_steps, start);
  for (const StepPair& pair : start.figures.size() <= kMostDrawnEachEvent
                                  ? std::span(pairs)
                                  : std::span<const StepPair>()) {
    if (pair.right) expected.apply(right_steps[*pair.right]);
    if (pair.other) actual.apply(other_steps[*pair.other]);
    if (!look_alike(expected.scene(), actual.scene()))
      return {turn, difference, pair, difference_of(expected.scene(), actual.scene())};
  }
  // The scenes do not tell, so the words must.
  const auto first = std::ranges::find_if(pairs, [&](const StepPair& pair) {
    return !pair.right || !pair.other ||
           right_steps[*pair.right].narration != other_steps[*pair.other].narration;
  });
  if (!pairs.empty()) divergence.move = first != pairs.end() ? *first : pairs.back();
  return divergence;
}

std::optional<Divergence> find_divergence(const Recording& right, const Recording& other) {
  const auto divergence_in = [&](int turn, const std::string& difference) {
    return divergence_at(right, other, turn, difference);
  };
  Playback expected(right.start);
  Playback actual(other.start);
  const int common = std::min(right.turn_count(), other.turn_count());
  for (int turn = 0; turn <= common; ++turn) {
    expected.apply(right.steps_of(turn));
    actual.apply(other.steps_of(turn));
    if (!look_alike(expected.scene(), actual.scene())) {
      return divergence_in(turn, difference_of(expected.scene(), actual.scene()));
    }
  }
  if (right.turn_count() != other.turn_count()) {
    return divergence_in(common, describe_wrong_length(common == right.turn_count()));
  }
  if (right.answer == other.answer) return std::nullopt;
  return divergence_in(common, describe_wrong_answer(right.answer, other.answer));
}

}  // namespace

Trace make_trace(const Rules& rules, const AnyBoard& board, const AnyEngine* other) {
  Trace trace{record(rules, rules.reference, board), {}, {}};
  if (other != nullptr) {
    trace.other = record(rules, *other, board);
    trace.divergence = find_divergence(trace.right, *trace.other);
  }
  return trace;
}

void add_hidden_difference(Trace& trace, const Rules& rules, const AnyBoard& board,
                           const AnyEngine& other) {
  const auto right = rules.reference.start(board);
  const auto play = other.start(board);
  int turn = 0;
  for (; play->has_state(right->state()); ++turn) {
    if (right->over() || play->over()) return;
    right->advance();
    play->advance();
  }
  const void* const expected = right->state();
  const void* const actual = play->state();
  if (trace.divergence && trace.divergence->turn < turn) return;
  trace.divergence = divergence_at(trace.right, trace.other.value(), turn,
                                   describe_difference(rules, board, expected, actual));
}

void add_own_game(Trace& trace, std::string name, int turn, const Scene& scene) {
  Recording own{std::move(name), false, true, trace.right.start, {}, ""};
  Playback right(own.start);
  Playback playback(own.start);
  for (int played = 1; played <= turn; ++played) {
    right.apply(trace.right.steps_of(played));
    const Narration whole{"turn", "", say("its variables after turn {turn}", played)};
    playback.apply(
        own.turns.emplace_back(1, playback.step_to(played == turn ? scene : right.scene(), whole)));
  }
  if (look_alike(right.scene(), scene)) return;
  trace.divergence = divergence_at(trace.right, own, turn, difference_of(right.scene(), scene));
  trace.other = std::move(own);
}

}  // namespace lockstep::fuzz
