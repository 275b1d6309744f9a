// The part of erasing a game that is the same for all games.

#include <algorithm>
#include <utility>

#include <lockstep/detail/any_game.h>

#include "base/concatenate.h"
#include "base/text.h"

namespace lockstep::detail {
namespace {

std::string answer_after_turns(AnyPlay& play) {
  while (!play.over()) play.advance();
  return play.answer();
}

}  // namespace

AnyEngine engine_of(std::string name, const std::type_info& types,
                    std::function<std::unique_ptr<AnyPlay>(const AnyBoard&)> start) {
  const auto solve = [start](std::span<const AnyBoard> boards) {
    AnswerTexts answers;
    for (const AnyBoard& board : boards) answers.add_text(answer_after_turns(*start(board)));
    return answers;
  };
  // It gains nothing from a large batch, and a small one is still in the cache when it is played.
  constexpr std::size_t kBestBatch = 256;
  return {std::move(name),
          &types,
          std::move(start),
          {{"every turn", solve, nullptr, false, kBestBatch}}};
}

std::string mutant_name(std::span<const Label> mistakes, std::span<const std::size_t> chosen) {
  std::vector<std::string> names;
  for (const std::size_t index : chosen) names.push_back(mistakes[index].name);
  return joined(names, "+");
}

Effort effort_of_playing(const Rules& rules) {
  return [start = rules.reference.start, draw = rules.scene](const AnyBoard& board,
                                                             std::int64_t limit) {
    const auto play = start(board);
    const Scene scene = draw(board, play->state());
    // A turn is something to follow even where it is the terrain that changes.
    const std::int64_t figures = std::max<std::int64_t>(1, std::ssize(scene.figures));
    std::int64_t effort =
        kEffortPerCell * scene.terrain.rows * scene.terrain.columns + kEffortPerFigure * figures;
    for (; !play->over() && effort <= limit; effort += figures) {
      play->advance();
      note_step();
    }
    return effort;
  };
}

void note_part(AnyGame& game, const char* name, bool is_supplied, bool is_from_kit,
               const char* gives) {
  const Part::Source otherwise = is_from_kit ? Part::Source::kit : Part::Source::missing;
  game.parts.push_back({name, is_supplied ? Part::Source::game : otherwise, gives});
}

void join_parts(AnyGame& game) {
  Rules& rules = game.rules.value();
  game.oracle.answer = [start = rules.reference.start](const AnyBoard& board) {
    return answer_after_turns(*start(board));
  };
  if (!rules.scene) {
    rules.has_own_scene = false;
    rules.scene = [members = rules.members](const AnyBoard& /*board*/, const void* state) {
      return scene_of_members(members(state));
    };
  }
  game.input.effort = effort_of_playing(rules);
  const AnySituations limits = game.input.limits();
  AnySituations& all = rules.situations;
  all.labels.insert(all.labels.end(), limits.labels.begin(), limits.labels.end());
  all.survey = [own = std::move(all.survey), more = limits.survey](const AnyBoard& board) {
    return concatenate({own(board), more(board)});
  };
}

}  // namespace lockstep::detail
