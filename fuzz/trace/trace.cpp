#include "fuzz/trace/trace.h"

#include <utility>

#include <lockstep/message.h>

#include "base/interrupt.h"
#include "fuzz/trace/difference.h"
#include "fuzz/trace/scenes.h"

namespace lockstep::fuzz {
namespace {

std::string difference_of(const Scene& expected, const Scene& actual) {
  const std::string difference = describe_difference(expected, actual);
  return difference.empty() ? say("the two are drawn differently") : difference;
}

Divergence divergence_at(const Playthrough& right, const Playthrough& other, int turn,
                         const std::string& difference) {
  Divergence divergence{turn, difference, {}, difference};
  if (turn == 0 || !right.has_events || !other.has_events) return divergence;
  Replay right_replay(right, turn - 1, kMostDrawingWork / 2);
  Replay other_replay(other, turn - 1, kMostDrawingWork / 2);
  const Scene start = right_replay.scene();
  const Scene other_start = other_replay.scene();
  const bool have_same_slots = start.figures == other_start.figures;
  Playback expected(start);
  Playback actual(other_start);
  const Turn right_steps = right_replay.draw_turn();
  const Turn other_steps = other_replay.draw_turn();
  const std::vector<StepPair> pairs =
      pair_steps(right_steps, other_steps, Cast{&start, &other_start});
  throw_if_interrupted();
  const Step none;
  for (const StepPair& pair : pairs) {
    const Step& right_step = pair.right ? right_steps[*pair.right] : none;
    const Step& other_step = pair.other ? other_steps[*pair.other] : none;
    expected.apply(right_step);
    actual.apply(other_step);
    // To compare whole scenes after every move would cost the square of the figures.
    if (have_same_slots && right_step.changes_as(other_step)) continue;
    if (look_alike(expected.scene(), actual.scene())) continue;
    // Where the drawing has stopped short, a step need not be the move that made its change.
    if (right_replay.is_spent() || other_replay.is_spent()) break;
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

/// Empty if the two do not part by it.
std::string difference_in_states(const Playthrough& right, const void* expected, const void* actual,
                                 Compared compared) {
  const Rules& rules = *right.rules;
  if (compared == Compared::states)
    return describe_difference(rules, right.board, expected, actual);
  const Scene right_scene = rules.scene(right.board, expected);
  const Scene other_scene = rules.scene(right.board, actual);
  return look_alike(right_scene, other_scene) ? "" : difference_of(right_scene, other_scene);
}

std::optional<Divergence> find_divergence(const Playthrough& right, const Playthrough& other,
                                          Compared compared) {
  const auto expected = right.engine.start(right.board);
  const auto actual = other.engine.start(other.board);
  const int common = std::min(right.turn_count, other.turn_count);
  for (int turn = 0; turn <= common; ++turn) {
    throw_if_interrupted();
    if (turn > 0) {
      expected->advance();
      actual->advance();
    }
    if (actual->has_state(expected->state())) continue;
    const std::string difference =
        difference_in_states(right, expected->state(), actual->state(), compared);
    if (!difference.empty()) return divergence_at(right, other, turn, difference);
  }
  const bool end_together = right.turn_count == other.turn_count;
  if (end_together && right.answer == other.answer) return std::nullopt;
  Divergence divergence =
      divergence_at(right, other, common,
                    end_together ? describe_wrong_answer(right.answer, other.answer)
                                 : describe_wrong_length(common == right.turn_count));
  divergence.is_after_the_moves =
      !other.has_events || right.moves_in(common) == other.moves_in(common);
  return divergence;
}

}  // namespace

Trace make_trace(const Rules& rules, const AnyBoard& board, const AnyEngine* other,
                 Compared compared) {
  throw_if_interrupted();
  Trace trace{playthrough_of(rules, rules.reference, board)};
  if (other != nullptr) {
    trace.other = playthrough_of(rules, *other, board);
    trace.divergence = find_divergence(trace.right, *trace.other, compared);
  }
  return trace;
}

void add_own_game(Trace& trace, std::string name, int turn, const Scene& scene) {
  const Scene right = trace.right.scene_after(turn);
  if (look_alike(right, scene)) return;
  Playthrough own{trace.right.rules, trace.right.engine, trace.right.board, false, turn, "", scene};
  own.engine.name = std::move(name);
  trace.divergence = divergence_at(trace.right, own, turn, difference_of(right, scene));
  trace.other = std::move(own);
}

}  // namespace lockstep::fuzz
