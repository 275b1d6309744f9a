#include "cli/terminal/trace_text.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/concatenate.h"
#include "base/text.h"
#include "cli/terminal/drawing.h"
#include "fuzz/game/names.h"
#include "fuzz/trace/pairing.h"

namespace lockstep::cli {
namespace {

using fuzz::Playback;
using fuzz::Recording;

constexpr int kOpeningTurns = 10;
constexpr int kClosingTurns = 3;
constexpr int kLongestToldWhole = 20;
constexpr std::size_t kMostBriefSteps = 45;

std::string title_of(const Recording& game) { return fuzz::title_of_engine(game.engine); }

std::string moves_of(const Recording& recording, int turn, std::optional<std::size_t> marked = {}) {
  std::string text;
  std::size_t index = 0;
  for (const fuzz::Step& step : recording.steps_of(turn)) {
    text += fmt::format("{} {}\n", index++ == marked ? ">" : " ", step.narration.sentence);
  }
  return text;
}

/// The parts of a trace's text.
class TraceWriter {
 public:
  TraceWriter(const Trace& trace, const Style& style)
      : trace_(trace), style_(style), drawer_(style) {}

  [[nodiscard]] std::string heading(int turn) const {
    return style_.strong(say("Turn {turn}", turn)) + '\n';
  }

  std::string board_after(int turn) {
    return style_.strong(turn == 0 ? say("Start") : say("After turn {turn}", turn)) + '\n' +
           drawer_.draw(trace_.right.after(turn).scene()) + '\n';
  }

  /// Draws the other game's board beside it, if this is the turn in which they part.
  std::string boards_after(int turn) {
    if (!trace_.other || !trace_.divergence || trace_.divergence->turn != turn)
      return board_after(turn);
    const std::string rules = say("by the rules");
    return style_.strong(say("After turn {turn}", turn)) + '\n' +
           drawer_.draw_both({rules, trace_.right.after(turn).scene()},
                             {title_of(*trace_.other), trace_.other->after(turn).scene()}) +
           '\n';
  }

  std::string turns(int first, int last) {
    const Recording& right = trace_.right;
    const Recording& other = trace_.other ? *trace_.other : right;
    Playback expected = right.after(first - 1);
    Playback actual = other.after(first - 1);
    std::string text;
    for (int turn = first; turn <= last; ++turn) {
      text += heading(turn);
      expected.apply(right.steps_of(turn));
      actual.apply(other.steps_of(turn));
      if (!trace_.divergence || turn < trace_.divergence->turn) {
        text += moves_of(right, turn) + '\n' + drawer_.draw(expected.scene()) + '\n';
        continue;
      }
      const fuzz::StepPair marked =
          turn == trace_.divergence->turn ? trace_.divergence->move : fuzz::StepPair();
      text += fmt::format(" {}:\n{}", title_of(right), moves_of(right, turn, marked.right));
      if (other.has_events)
        text += fmt::format(" {}:\n{}", title_of(other), moves_of(other, turn, marked.other));
      text += '\n' +
              drawer_.draw_both({title_of(right), expected.scene()},
                                {title_of(other), actual.scene()}) +
              '\n';
    }
    return text;
  }

  /// These turns, after the board that they start from.
  std::string range(int first, int last) {
    const std::string board = board_after(first - 1);
    return board + turns(first, last);
  }

  std::string by_default() {
    const int count = trace_.right.turn_count();
    if (trace_.divergence) {
      const int turn = std::max(1, trace_.divergence->turn);
      return range(turn, turn);
    }
    if (count <= kLongestToldWhole) return range(1, count);
    const int resumed = count - kClosingTurns + 1;
    std::string text = range(1, kOpeningTurns);
    text += say("... --turns {first}-{last} shows the turns between, and --turns all every one ...",
                kOpeningTurns + 1, resumed - 1);
    return text + "\n\n" + turns(resumed, count);
  }

  /// Explains the symbols of all that has been drawn so far.
  [[nodiscard]] std::string key(std::string_view ending) const {
    const std::string key = drawer_.key();
    return key.empty() ? "" : style_.faint(say("Key: {marks}", key)) + std::string(ending);
  }

 private:
  const Trace& trace_;
  const Style& style_;
  Drawer drawer_;
};

/// One game's side of a move, also where only the other game has it.
std::string sentence_of(const Recording& game, std::optional<std::size_t> step,
                        const Recording& other, std::optional<std::size_t> others_step, int turn) {
  if (step) return game.steps_of(turn)[*step].narration.sentence;
  const Scene before = game.after(turn - 1).scene();
  const std::string actor = fuzz::actor_of(other.steps_of(turn)[others_step.value()], before);
  const auto cell_in = [&](const Scene& scene) {
    const auto figure = std::ranges::find(scene.figures, actor, &Figure::name);
    return figure != scene.figures.end() ? figure->cell : std::nullopt;
  };
  const bool stays = cell_in(before) && cell_in(before) == cell_in(game.after(turn).scene()) &&
                     cell_in(before) != cell_in(other.after(turn).scene());
  return stays ? say("{figure} stays", actor) : say("no such move comes here");
}

std::string conclusion(const Trace& trace, const Style& style) {
  const std::string answer = on_one_line(trace.right.answer);
  if (!trace.other) return say("Answer: {answer}", answer) + '\n';
  const Recording& other = *trace.other;
  if (!trace.divergence) {
    return say("Answer: {answer}", answer) + '\n' +
           style.good(
               say("{engine} never parts from the reference on this board.", title_of(other))) +
           '\n';
  }
  return style.bad(say("{engine} parts from the reference in turn {turn}: {difference}.",
                       title_of(other), trace.divergence->turn, trace.divergence->difference)) +
         '\n' +
         say("The reference answers {expected}, and {engine} answers {actual}.", answer,
             title_of(other), on_one_line(other.answer)) +
         '\n';
}

}  // namespace

std::string tell(const Trace& trace, std::optional<TurnRange> turns, const Style& style) {
  TraceWriter writer(trace, style);
  const std::string body =
      turns ? writer.range(turns->first, std::min(turns->last, trace.turn_count()))
            : writer.by_default();
  return writer.key("\n\n") + body + conclusion(trace, style);
}

std::string tell_briefly(const Trace& trace, std::optional<Focus> focus, const Style& style) {
  const Recording& right = trace.right;
  std::size_t steps = 0;
  for (const fuzz::Turn& turn : right.turns) steps += turn.size();
  const bool is_short = steps <= kMostBriefSteps;
  const Focus at = focus.value_or(Focus());
  if (!is_short && (at.turn < 1 || at.turn > right.turn_count())) return "";
  const int first = is_short ? 1 : at.turn;
  const int last = is_short ? right.turn_count() : first;

  TraceWriter writer(trace, style);
  std::string text = writer.board_after(first - 1);
  for (int turn = first; turn <= last; ++turn) {
    if (right.steps_of(turn).size() <= kMostBriefSteps)
      text +=
          writer.heading(turn) + moves_of(right, turn, turn == at.turn ? at.step : std::nullopt);
    if (turn == at.turn) text += '\n' + writer.boards_after(turn);
  }
  if (text.ends_with("\n\n")) text.pop_back();
  return writer.key("\n") + text;
}

std::vector<std::string> describe_divergence(const Trace& trace) {
  if (!trace.divergence || !trace.other) return {};
  const auto& [turn, at_the_end, move, difference] = *trace.divergence;
  std::vector<std::string> lines{
      turn == 0 ? say("It shows from the start: {difference}.", difference)
                : say("It first shows in turn {turn}: {difference}.", turn, difference)};
  if (!move.right && !move.other) return lines;
  const std::string right = sentence_of(trace.right, move.right, *trace.other, move.other, turn);
  const std::string wrong = sentence_of(*trace.other, move.other, trace.right, move.right, turn);
  if (right == wrong) return concatenate({lines, {"  " + say("at the move: {move}", right)}});
  return concatenate(
      {lines, {"  " + say("right: {move}", right), "  " + say("yours: {move}", wrong)}});
}

}  // namespace lockstep::cli
