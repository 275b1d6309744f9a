#include "fuzz/recording.h"

#include <algorithm>

#include <fmt/core.h>

#include "games/common/scene_text.h"

namespace lockstep::fuzz {

void Step::apply_to(std::vector<Figure>& figures) const {
  for (const auto& [index, figure] : changes) figures[index] = figure;
}

std::span<const Step> Recording::steps_of(int turn) const {
  if (turn < 1 || turn > turn_count()) return {};
  return turns[static_cast<std::size_t>(turn - 1)];
}

std::vector<Figure> Recording::figures_after(int turn) const {
  std::vector<Figure> figures = start;
  for (int played = 1; played <= std::min(turn, turn_count()); ++played) {
    for (const Step& step : steps_of(played)) step.apply_to(figures);
  }
  return figures;
}

namespace {

Recording record(const AnyGame& game, const AnyEngine& engine, const AnyBoard& board) {
  const auto play = engine.start(board);
  Recording recording;
  recording.engine = engine.name;
  recording.terrain = game.terrain(board);
  recording.start = game.figures(play->state());

  std::vector<Figure> before = recording.start;
  const auto add_step = [&](const Narration& narration, std::vector<Figure> after) {
    Step& step = recording.turns.back().emplace_back(Step{narration, {}});
    after.resize(before.size());
    for (std::size_t i = 0; i < after.size(); ++i) {
      if (after[i] != before[i]) step.changes.emplace_back(i, after[i]);
    }
    before = std::move(after);
  };
  recording.has_events = play->narrate_to(add_step);
  while (!play->over()) {
    recording.turns.emplace_back();
    play->play_turn();
    if (std::vector<Figure> after = game.figures(play->state());
        after != before || recording.turns.back().empty()) {
      add_step({"turn", "", fmt::format("turn {} is played", recording.turn_count())}, after);
    }
  }
  recording.answer = play->answer();
  return recording;
}

std::optional<Parting> find_parting(const Recording& right, const Recording& other) {
  const auto parting_in = [&](int turn, std::string difference) {
    const auto steps = right.steps_of(turn);
    const auto first = std::ranges::mismatch(steps, other.steps_of(turn)).in1;
    const bool comparable = right.has_events && other.has_events;
    return Parting{turn, comparable ? static_cast<std::size_t>(first - steps.begin()) : 0,
                   std::move(difference)};
  };
  std::vector<Figure> expected = right.start;
  std::vector<Figure> actual = other.start;
  const int common = std::min(right.turn_count(), other.turn_count());
  for (int turn = 0; turn <= common; ++turn) {
    for (const Step& step : right.steps_of(turn)) step.apply_to(expected);
    for (const Step& step : other.steps_of(turn)) step.apply_to(actual);
    if (expected != actual) return parting_in(turn, describe_difference(expected, actual));
  }
  if (right.turn_count() != other.turn_count()) {
    return parting_in(common, describe_wrong_length(common == right.turn_count()));
  }
  if (right.answer == other.answer) return std::nullopt;
  return parting_in(common, describe_wrong_answer(right.answer, other.answer));
}

}  // namespace

Story make_story(const AnyGame& game, const AnyBoard& board, const AnyEngine* other) {
  Story story{record(game, game.reference, board), {}, {}};
  if (other != nullptr) {
    story.other = record(game, *other, board);
    story.parting = find_parting(story.right, *story.other);
  }
  return story;
}

}  // namespace lockstep::fuzz
