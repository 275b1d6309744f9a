#include "fuzz/properties/properties.h"

#include <lockstep/generators.h>

#include "fuzz/compare/worker.h"
#include "fuzz/trace/difference.h"
#include "fuzz/trace/playback.h"
#include "fuzz/trace/scenes.h"

namespace lockstep::fuzz {
namespace {

constexpr int kShrinkTries = 2000;

std::string kind_of(const std::string& complaint) {
  return complaint.substr(0, complaint.find_first_of("(:"));
}

/// `source` is the member of the game that made the board.
std::string survives_printing(const Input& input, const AnyBoard& board, std::string_view source) {
  const std::string text = input.write(board);
  try {
    const AnyBoard again = parse_board(input, text, "board");
    if (input.write(again) == text && input.equal(again, board)) return "";
    return say("a board from `{source}` changes when it is printed and read:\n{board}", source,
               text);
  } catch (const Error& error) {
    return say("a board from `{source}` is invalid ({reason}):\n{board}", source, error.what(),
               text);
  }
}

/// Returns the complaint about a shrunk counterexample, with the board, or nothing.
std::string for_all_boards(const Input& input, std::uint64_t seed, int cases,
                           const std::function<std::string(const AnyBoard&)>& complaint) {
  rc::Random source(seed);
  for (int i = 0; i < cases; ++i) {
    const auto tree = detail::any_boards(input)(source.split(), i % (kFullSize + 1));
    const std::string first = complaint(tree.value().board);
    if (first.empty()) continue;
    // Bounded, because the shrinks that are on trial here may go round in circles.
    int tries = 0;
    const auto fails_alike = [&](const detail::AnyDrawn& drawn) {
      return ++tries <= kShrinkTries && kind_of(complaint(drawn.board)) == kind_of(first);
    };
    const AnyBoard board = rc::shrinkable::findLocalMin(tree, fails_alike).first.board;
    return say("{complaint}\non this board:\n{board}", complaint(board), input.write(board));
  }
  return "";
}

}  // namespace

std::string problem_with_text(const Input& input, const AnyBoard& board, std::uint64_t seed) {
  std::string problem = survives_printing(input, board, "generate");
  for (const AnyBoard& shrunk : input.shrinks(board)) {
    if (problem.empty()) problem = survives_printing(input, shrunk, "shrinks");
  }
  Random random(seed, input.write(board).size());
  for (int i = 0; i < 10 && problem.empty(); ++i) {
    problem = survives_printing(input, variation_of(input, board, random), "vary");
  }
  return problem;
}

std::string check_text_and_validity(const Input& input, std::uint64_t seed, int cases,
                                    double patience) {
  const auto job = [&](Progress& progress) {
    const Input reporting = reporting_to(progress, input);
    return for_all_boards(reporting, seed, cases, [&](const AnyBoard& board) {
      return problem_with_text(reporting, board, seed);
    });
  };
  const Message message = run_apart(job, {patience});
  const auto* failure = std::get_if<WorkerFailure>(&message);
  return failure != nullptr ? describe(*failure, "optimized") : std::get<std::string>(message);
}

std::string problem_with_scene_changes(const Rules& rules, const AnyEngine& engine,
                                       const AnyBoard& board) {
  // Each event costs a whole scene here, so a crowded board is followed only for a while.
  constexpr int kMostEvents = 200;
  const auto play = engine.start(board);
  std::optional<Scene> before;
  std::string problem;
  int events = 0;
  const bool has_events = play->narrate_to([&](const Narration& move, const void* state) {
    if (++events > kMostEvents || !problem.empty()) return;
    Scene after = rules.scene(board, state);
    if (std::optional<SceneChange> change = play->scene_change(); change && before) {
      Playback playback(*before);
      playback.apply(playback.step_by(std::move(*change), move));
      if (!look_alike(after, playback.scene())) {
        problem = say("`scene_change` does not lead to the next `scene` ({move}): {difference}",
                      move.sentence, describe_difference(after, playback.scene()));
      }
    }
    before = std::move(after);
  });
  while (has_events && events < kMostEvents && !play->over()) {
    before.reset();  // A turn's first event is always drawn whole.
    play->advance();
  }
  return problem;
}

std::string check_scene_changes(const Input& input, const Rules& rules, std::uint64_t seed,
                                int cases) {
  return for_all_boards(input, seed, cases, [&](const AnyBoard& board) {
    return problem_with_scene_changes(rules, rules.reference, board);
  });
}

}  // namespace lockstep::fuzz
