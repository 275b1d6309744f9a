#include "check/diagnose/thresholds.h"

#include <algorithm>
#include <map>

#include "base/language/language.h"
#include "fuzz/trace/panels.h"

namespace lockstep::check {
namespace {

/// By what they are, in words, and the rule that they belong to. One that is missing is 0.
using Numbers = std::map<std::pair<std::string, std::string>, std::int64_t>;

Numbers numbers_of_board(const Input& input, const Sample& sample) {
  Numbers numbers{{{say("the length of the game in turns"), ""}, sample.right.turns}};
  if (!input.parameters) return numbers;
  const std::vector<Number> values = input.parameters(sample.board);
  for (std::size_t i = 0; i < values.size(); ++i)
    numbers[{input.parameter_names[i], "limits"}] = values[i];
  return numbers;
}

void raise(Numbers& numbers, std::string what, const std::string& rule, std::int64_t value) {
  std::int64_t& greatest = numbers[{std::move(what), rule}];
  greatest = std::max(greatest, value);
}

void add_scene(const Scene& scene, Numbers& numbers) {
  std::map<std::string, int> facts;
  Cell farthest;
  for (const Figure& figure : scene.figures) {
    for (const auto& [name, value] : figure.facts) facts[name] = std::max(facts[name], value);
    const Cell cell = figure.cell ? fuzz::numbered(scene.terrain, *figure.cell) : Cell();
    farthest = {std::max(farthest.row, cell.row), std::max(farthest.column, cell.column)};
  }
  for (const auto& [name, value] : facts)
    raise(numbers, say("the greatest {fact}", translated(name)), "", value);
  for (const Total& total : scene.totals)
    raise(numbers, say("the greatest total \"{name}\"", total.title()), "", total.value);
  if (scene.terrain.numbering == Numbering::x_and_y) {
    raise(numbers, say("the greatest x that a figure reaches"), "", farthest.row);
    raise(numbers, say("the greatest y that a figure reaches"), "", farthest.column);
  } else {
    raise(numbers, say("the greatest row that a figure reaches"), "", farthest.row);
    raise(numbers, say("the greatest column that a figure reaches"), "", farthest.column);
  }
  if (!scene.terrain.numbers.empty()) {
    raise(numbers, say("the greatest number on a cell"), "",
          std::ranges::max(scene.terrain.numbers, {}, &CellNumber::value).value);
  }
}

Numbers numbers_of_play(const Rules& rules, const Sample& sample) {
  Numbers numbers;
  std::map<std::pair<std::string, std::string>, int> events;
  const auto play = rules.reference.start(sample.board);
  play->narrate_to(
      [&](const Narration& event, const void* /*state*/) { ++events[{event.kind, event.rule}]; });
  add_scene(rules.scene(sample.board, play->state()), numbers);
  while (!play->over()) {
    play->advance();
    add_scene(rules.scene(sample.board, play->state()), numbers);
    for (const auto& [event, count] : std::exchange(events, {}))
      raise(numbers, say("the greatest count of \"{kind}\" events in one turn", event.first),
            event.second, count);
  }
  return numbers;
}

void add_thresholds(const Samples& samples, const std::vector<Numbers>& numbers,
                    std::vector<Suspect>& found) {
  Numbers all;
  for (const Numbers& each : numbers) all.insert(each.begin(), each.end());
  for (const auto& entry : all) {
    const auto& [what, rule] = entry.first;
    std::vector<std::int64_t> values;
    std::vector<std::int64_t> failing;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      values.push_back(numbers[i].contains(entry.first) ? numbers[i].at(entry.first) : 0);
      if (samples[i]->fails()) failing.push_back(values.back());
    }
    if (failing.empty()) return;
    const auto [low, high] = std::ranges::minmax(failing);
    const auto add = [&, &of = rule](std::string description, std::int64_t least,
                                     std::int64_t most) {
      const auto with = static_cast<std::size_t>(std::ranges::count_if(
          values, [&](std::int64_t value) { return value >= least && value <= most; }));
      found.push_back(
          {{"", of, std::move(description)}, {}, with, failing.size(), values.size() - with});
    };
    if (low == high) add(say("{number} is {value}", what, low), low, high);
    add(say("{number} is {value} or more", what, low), low, INT64_MAX);
    add(say("{number} is {value} or less", what, high), INT64_MIN, high);
  }
}

}  // namespace

std::vector<Suspect> thresholds_in(const Input& input, const Rules* rules, const Samples& samples) {
  Samples light = samples;
  std::erase_if(light,
                [&](const Sample* sample) { return rules == nullptr || !sample->is_light(); });
  std::vector<Numbers> of_boards;
  std::vector<Numbers> of_play;
  for (const Sample* sample : samples) of_boards.push_back(numbers_of_board(input, *sample));
  for (const Sample* sample : light) of_play.push_back(numbers_of_play(*rules, *sample));
  std::vector<Suspect> found;
  add_thresholds(samples, of_boards, found);
  add_thresholds(light, of_play, found);
  return found;
}

}  // namespace lockstep::check
