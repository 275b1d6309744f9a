#include "fuzz/compare/compare.h"

#include <algorithm>
#include <exception>

#include "base/text.h"
#include "fuzz/trace/difference.h"

namespace lockstep::fuzz {
namespace {

using Kind = Disagreement::Kind;

/// A board on which the engines agreed turn by turn, or how they did not.
struct BoardComparison {
  Outcome right;
  std::optional<Disagreement> disagreement;
};

BoardComparison play_side_by_side(const AnyGame& game, const AnyEngine& engine,
                                  const AnyBoard& board, Progress& progress) {
  progress.in_reference.store(true, std::memory_order_relaxed);
  const auto right = game.reference.start(board);
  progress.in_reference.store(false, std::memory_order_relaxed);
  const auto other = engine.start(board);
  int turn = 0;
  const auto disagree = [&](Kind kind, std::string difference) {
    Disagreement found{kind, turn, std::move(difference), game.scene(board, right->state()),
                       game.scene(board, other->state())};
    if (kind == Kind::state) found.difference = describe_difference(*found.expected, *found.actual);
    return BoardComparison{{"", turn}, found};
  };
  while (true) {
    if (!other->has_state(right->state())) return disagree(Kind::state, "");
    const bool over = right->over();
    if (over != other->over()) return disagree(Kind::length, describe_wrong_length(over));
    if (over) break;
    progress.turn.store(++turn, std::memory_order_relaxed);
    progress.in_reference.store(true, std::memory_order_relaxed);
    right->play_turn();
    progress.in_reference.store(false, std::memory_order_relaxed);
    other->play_turn();
  }
  if (right->answer() == other->answer()) return {{right->answer(), turn}, {}};
  return disagree(Kind::answer, describe_wrong_answer(right->answer(), other->answer()));
}

/// Moves the comparison's disagreement to the first board that the shortcut gets wrong.
void try_shortcut(const detail::AnyShortcut& shortcut, std::span<const AnyBoard> boards,
                  std::span<const Outcome> right, std::size_t first, Comparison& comparison) {
  const detail::AnswerTexts answers = shortcut.solve(boards);
  for (std::size_t i = 0; i < boards.size() && first + i < comparison.boards_agreed; ++i) {
    const Outcome& expected = right[first + i];
    if (i < answers.size() && answers[i] == expected.answer) continue;
    comparison.boards_agreed = first + i;
    comparison.disagreement = {
        Kind::shortcut, expected.turns,
        say("the shortcut \"{shortcut}\" answers {actual}, not {expected}", shortcut.name,
            i < answers.size() ? on_one_line(answers[i]) : say("nothing"),
            on_one_line(expected.answer))};
  }
}

Comparison compare_or_throw(const AnyGame& game, const AnyEngine& engine,
                            std::span<const AnyBoard> boards, Shortcuts shortcuts,
                            Progress& progress, std::size_t cut) {
  Comparison comparison;
  std::vector<Outcome> right;
  while (right.size() < boards.size() && !comparison.disagreement) {
    progress.begin(right.size());
    BoardComparison compared = play_side_by_side(game, engine, boards[right.size()], progress);
    right.push_back(std::move(compared.right));
    comparison.disagreement = std::move(compared.disagreement);
  }
  const std::size_t agreed = right.size() - (comparison.disagreement ? 1 : 0);
  comparison.boards_agreed = agreed;

  const std::size_t tried = shortcuts == Shortcuts::all       ? engine.shortcuts.size()
                            : shortcuts == Shortcuts::fastest ? 1
                                                              : 0;
  cut = std::min(cut, agreed);
  for (const detail::AnyShortcut& shortcut : std::span(engine.shortcuts).first(tried)) {
    for (const auto& [first, end] : {std::pair(std::size_t{0}, cut), std::pair(cut, agreed)}) {
      if (first == end) continue;
      progress.begin(first, end - first);
      try_shortcut(shortcut, boards.subspan(first, end - first), right, first, comparison);
    }
  }
  right.resize(comparison.boards_agreed + (comparison.disagreement ? 1 : 0));
  for (const Outcome& outcome : right) {
    comparison.turns += static_cast<std::uint64_t>(outcome.turns);
  }
  return comparison;
}

}  // namespace

Comparison compare(const AnyGame& game, const AnyEngine& engine, std::span<const AnyBoard> boards,
                   Shortcuts shortcuts, Progress& progress, std::size_t cut) {
  try {
    return compare_or_throw(game, engine, boards, shortcuts, progress, cut);
  } catch (const std::exception& error) {
    const std::string cause = say("an exception: {what}", printable_line(error.what()));
    return decode(WorkerFailure{progress.board, progress.turn, progress.in_reference, false, cause},
                  engine);
  }
}

std::optional<Disagreement> compare_here(const AnyGame& game, const AnyEngine& engine,
                                         const AnyBoard& board) {
  Progress progress;
  return compare(game, engine, {&board, 1}, Shortcuts::none, progress).disagreement;
}

std::optional<Disagreement> compare_apart(const AnyGame& game, const AnyEngine& engine,
                                          const AnyBoard& board, double patience) {
  const auto job = [&](std::uint64_t /*number*/, Progress& progress) {
    return encode(compare(game, engine, {&board, 1}, Shortcuts::all, progress));
  };
  return decode(Workers(1, 1, job, patience).next(), engine).disagreement;
}

}  // namespace lockstep::fuzz
