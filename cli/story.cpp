#include "cli/story.h"

#include <algorithm>

#include "base/text.h"
#include "cli/drawing.h"

namespace lockstep::cli {
namespace {

using fuzz::Recording;

constexpr int kOpeningTurns = 10;
constexpr int kClosingTurns = 3;
constexpr int kLongestToldWhole = 20;
constexpr std::size_t kMostBriefSteps = 45;

std::string moves_of(const Recording& recording, int turn, std::optional<std::size_t> marked = {}) {
  std::string text;
  std::size_t index = 0;
  for (const fuzz::Step& step : recording.steps_of(turn)) {
    text += fmt::format("{} {}\n", index++ == marked ? ">" : " ", step.narration.sentence);
  }
  return text;
}

std::string heading(int turn, const Style& style) {
  return style.strong(turn == 0 ? "Start" : fmt::format("Turn {}", turn)) + '\n';
}

std::string opening(const Recording& right, int turn, const Style& style) {
  return style.strong(turn == 0 ? "Start" : fmt::format("After turn {}", turn)) + '\n' +
         draw(right.terrain, right.figures_after(turn), style) + '\n';
}

std::string tell_turns(const Story& story, int first, int last, const Style& style) {
  const Recording& right = story.right;
  std::vector<Figure> expected = right.figures_after(first - 1);
  std::vector<Figure> actual = story.other ? story.other->figures_after(first - 1) : expected;
  std::string text;
  for (int turn = first; turn <= last; ++turn) {
    text += heading(turn, style);
    for (const fuzz::Step& step : right.steps_of(turn)) step.apply_to(expected);
    if (story.other) {
      for (const fuzz::Step& step : story.other->steps_of(turn)) step.apply_to(actual);
    }
    if (!story.other || !story.parting || turn < story.parting->turn) {
      text += moves_of(right, turn) + '\n' + draw(right.terrain, expected, style) + '\n';
      continue;
    }
    const Recording& other = *story.other;
    std::optional<std::size_t> marked;
    if (turn == story.parting->turn && other.has_events) marked = story.parting->step;
    text += " reference:\n" + moves_of(right, turn, marked);
    if (other.has_events) {
      text += fmt::format(" {}:\n{}", other.engine, moves_of(other, turn, marked));
    }
    text += '\n' +
            draw_both(right.terrain, {"reference", expected}, {other.engine, actual}, style) + '\n';
  }
  return text;
}

std::string tell_by_default(const Story& story, const Style& style) {
  const int turns = story.right.turn_count();
  if (story.parting) {
    const int turn = std::max(1, story.parting->turn);
    return opening(story.right, turn - 1, style) + tell_turns(story, turn, turn, style);
  }
  const std::string start = opening(story.right, 0, style);
  if (turns <= kLongestToldWhole) return start + tell_turns(story, 1, turns, style);
  const int resumed = turns - kClosingTurns + 1;
  return start + tell_turns(story, 1, kOpeningTurns, style) +
         fmt::format("... --turns {}-{} shows the turns between, and --turns all every one ...\n\n",
                     kOpeningTurns + 1, resumed - 1) +
         tell_turns(story, resumed, turns, style);
}

std::string conclusion(const Story& story, const Style& style) {
  if (!story.other) return fmt::format("Answer: {}\n", story.right.answer);
  const Recording& other = *story.other;
  if (!story.parting) {
    return fmt::format("Answer: {}\n{}\n", story.right.answer,
                       style.good(other.engine + " never parts from the reference on this board."));
  }
  return fmt::format("{}: {}.\nThe reference answers {}, and {} answers {}.\n",
                     style.bad(fmt::format("{} parts from the reference in turn {}", other.engine,
                                           story.parting->turn)),
                     story.parting->difference, story.right.answer, other.engine, other.answer);
}

}  // namespace

std::string tell(const Story& story, std::optional<TurnRange> turns, const Style& style) {
  const Recording& right = story.right;
  const int played = story.turn_count();
  const std::string body =
      turns ? opening(right, turns->first - 1, style) +
                  tell_turns(story, turns->first, std::min(turns->last, played), style)
            : tell_by_default(story, style);
  return style.faint("Key: " + legend(right.terrain, right.start)) + "\n\n" + body +
         conclusion(story, style);
}

std::string tell_briefly(const Story& story, std::optional<int> focus, const Style& style) {
  const Recording& right = story.right;
  std::size_t steps = 0;
  for (const fuzz::Turn& turn : right.turns) steps += turn.size();
  const bool is_short = steps <= kMostBriefSteps;
  if (!is_short && (!focus || *focus < 1 || right.steps_of(*focus).size() > kMostBriefSteps)) {
    return "";
  }
  const int first = is_short ? 1 : focus.value_or(1);
  const int last = is_short ? right.turn_count() : first;

  std::string text = style.faint("Key: " + legend(right.terrain, right.start)) + '\n';
  text += opening(right, first - 1, style);
  for (int turn = first; turn <= last; ++turn) {
    std::optional<std::size_t> marked;
    if (story.parting && story.parting->turn == turn) marked = story.parting->step;
    text += heading(turn, style) + moves_of(right, turn, marked);
  }
  return text;
}

std::vector<std::string> describe_parting(const Story& story) {
  if (!story.parting || !story.other) return {};
  const fuzz::Parting& parting = *story.parting;
  std::vector<std::string> lines{
      fmt::format("It first shows in turn {}: {}.", parting.turn, parting.difference)};
  const auto sentence_of = [&](const Recording& recording) {
    const auto steps = recording.steps_of(parting.turn);
    return parting.step < steps.size() ? steps[parting.step].narration.sentence : "";
  };
  const std::string right = sentence_of(story.right);
  const std::string wrong = sentence_of(*story.other);
  if (!right.empty()) lines.push_back((right == wrong ? "  at the move: " : "  right: ") + right);
  if (!wrong.empty() && wrong != right) lines.push_back("  yours: " + wrong);
  return lines;
}

}  // namespace lockstep::cli
