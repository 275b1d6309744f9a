#include "fuzz/compare.h"

#include <algorithm>
#include <exception>

#include <fmt/core.h>

#include "base/text.h"
#include "games/common/scene_text.h"

namespace lockstep::fuzz {
namespace {

using Kind = Disagreement::Kind;

/// A board on which the engines agreed turn by turn, or how they did not.
struct Duel {
  Outcome right;
  std::optional<Disagreement> disagreement;
};

Duel play_side_by_side(const AnyGame& game, const AnyEngine& engine, const AnyBoard& board,
                       Trail& trail) {
  trail.in_reference.store(true, std::memory_order_relaxed);
  const auto right = game.reference.start(board);
  trail.in_reference.store(false, std::memory_order_relaxed);
  const auto other = engine.start(board);
  int turn = 0;
  const auto parted = [&](Kind kind, std::string difference) {
    Disagreement found{kind, turn, std::move(difference), game.figures(right->state()),
                       game.figures(other->state())};
    if (kind == Kind::state) found.difference = describe_difference(found.expected, found.actual);
    return Duel{{"", turn}, found};
  };
  while (true) {
    if (!other->has_state(right->state())) return parted(Kind::state, "");
    const bool over = right->over();
    if (over != other->over()) return parted(Kind::length, describe_wrong_length(over));
    if (over) break;
    trail.turn.store(++turn, std::memory_order_relaxed);
    trail.in_reference.store(true, std::memory_order_relaxed);
    right->play_turn();
    trail.in_reference.store(false, std::memory_order_relaxed);
    other->play_turn();
  }
  if (right->answer() == other->answer()) return {{right->answer(), turn}, {}};
  return parted(Kind::answer, describe_wrong_answer(right->answer(), other->answer()));
}

/// Moves the comparison's disagreement to the first board that the shortcut gets wrong.
void try_shortcut(const detail::AnyShortcut& shortcut, std::span<const AnyBoard> boards,
                  std::span<const Outcome> right, std::size_t first, Comparison& comparison) {
  std::vector<std::string> answers = shortcut.solve(boards);
  answers.resize(boards.size(), "nothing");
  for (std::size_t i = 0; i < boards.size() && first + i < comparison.boards_agreed; ++i) {
    const Outcome& expected = right[first + i];
    if (answers[i] == expected.answer) continue;
    comparison.boards_agreed = first + i;
    comparison.disagreement = {Kind::shortcut, expected.turns,
                               fmt::format("the shortcut \"{}\" answers {}, not {}", shortcut.name,
                                           answers[i], expected.answer)};
  }
}

Comparison compare_or_throw(const AnyGame& game, const AnyEngine& engine,
                            std::span<const AnyBoard> boards, Shortcuts shortcuts, Trail& trail,
                            std::size_t cut) {
  Comparison comparison;
  std::vector<Outcome> right;
  while (right.size() < boards.size() && !comparison.disagreement) {
    trail.begin(right.size());
    Duel duel = play_side_by_side(game, engine, boards[right.size()], trail);
    right.push_back(std::move(duel.right));
    comparison.disagreement = std::move(duel.disagreement);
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
      trail.begin(first, end - first);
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
                   Shortcuts shortcuts, Trail& trail, std::size_t cut) {
  try {
    return compare_or_throw(game, engine, boards, shortcuts, trail, cut);
  } catch (const std::exception& error) {
    const std::string cause = "an exception: " + printable_line(error.what());
    return decode(Death{trail.board, trail.turn, trail.in_reference, false, cause}, engine);
  }
}

std::optional<Disagreement> compare_here(const AnyGame& game, const AnyEngine& engine,
                                         const AnyBoard& board) {
  Trail trail;
  return compare(game, engine, {&board, 1}, Shortcuts::none, trail).disagreement;
}

std::optional<Disagreement> compare_apart(const AnyGame& game, const AnyEngine& engine,
                                          const AnyBoard& board, double patience) {
  const auto job = [&](std::uint64_t /*number*/, Trail& trail) {
    return encode(compare(game, engine, {&board, 1}, Shortcuts::all, trail));
  };
  return decode(Workers(1, 1, job, patience).next(), engine).disagreement;
}

}  // namespace lockstep::fuzz
