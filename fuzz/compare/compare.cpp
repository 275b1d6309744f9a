#include "fuzz/compare/compare.h"

#include <utility>

#include "base/os/sanitizers.h"
#include "base/text.h"
#include "fuzz/trace/difference.h"

namespace lockstep::fuzz {

using Kind = Disagreement::Kind;

Comparer::Comparer(const Rules& rules, const AnyEngine& engine, Progress& progress)
    : rules_(reporting_to(progress, rules)), engine_(engine), progress_(progress) {}

void Comparer::start_batch(Shortcuts shortcuts) {
  shortcuts_ = engine_.shortcuts;
  if (shortcuts != Shortcuts::all)
    shortcuts_ = shortcuts_.first(shortcuts == Shortcuts::none ? 0 : 1);
  boards_.clear();
  outcomes_.clear();
  history_.clear();
  comparison_ = {};
  batch_time_ = {};
}

bool Comparer::add(AnyBoard board) {
  const std::size_t index = boards_.size();
  progress_.begin(index);
  progress_.boards_played = comparison_.boards_played = index + 1;
  comparison_.disagreement =
      play_side_by_side(boards_.emplace_back(std::move(board)), outcomes_.emplace_back());
  if (!comparison_.disagreement) ++comparison_.boards_agreed;
  for (const detail::AnyShortcut& shortcut : shortcuts_) {
    if (!shortcut.takes_batches) try_shortcut(shortcut, index);
  }
  progress_.enter(Activity::harness);
  return !comparison_.disagreement;
}

Comparison Comparer::finish_batch() {
  for (const detail::AnyShortcut& shortcut : shortcuts_) {
    if (shortcut.takes_batches) try_shortcut(shortcut, 0);
  }
  progress_.enter(Activity::harness);
  return comparison_;
}

void Comparer::look_for_leaks() {
  constexpr double kSecondsToLook = 60;
  progress_.begin(0, kSecondsToLook);
  progress_.enter(Activity::engine);
  os::look_for_leaks();
  progress_.enter(Activity::harness);
}

Comparison Comparer::compare(std::span<const AnyBoard> boards, Shortcuts shortcuts) {
  start_batch(shortcuts);
  for (const AnyBoard& board : boards) {
    if (!add(board)) break;
  }
  return finish_batch();
}

std::optional<Disagreement> Comparer::play_side_by_side(const AnyBoard& board, Outcome& outcome) {
  history_.start_game();
  const auto right = rules_.reference.start(board);
  progress_.enter(Activity::engine);
  const auto other = engine_.start(board);
  const auto disagree = [&](Kind kind, const std::string& difference) {
    return differing(board, outcome.turns, other->state(), kind, difference);
  };
  while (true) {
    progress_.enter(Activity::reference);
    const void* const state = right->state();
    const bool is_over = right->over();
    if (rules_.digest != nullptr) history_.add(rules_.digest(state));
    progress_.enter(Activity::engine);
    if (!other->has_state(state)) return differing(board, outcome.turns, other->state());
    if (other->over() != is_over) return disagree(Kind::length, describe_wrong_length(is_over));
    if (is_over) break;
    progress_.enter(Activity::reference);
    const auto cycle =
        rules_.reference.can_run_out ? history_.find_cycle() : std::span<const std::uint64_t>();
    if (!cycle.empty()) {
      if (auto found = play_repeats(board, *other, cycle, right->run_out(), outcome)) return found;
      break;
    }
    count_turn(outcome);
    right->advance();
    progress_.enter(Activity::engine);
    other->advance();
  }
  progress_.enter(Activity::reference);
  outcome.answer = right->answer();
  progress_.enter(Activity::engine);
  const std::string answer = other->answer();
  if (answer == outcome.answer) return std::nullopt;
  return disagree(Kind::answer, describe_wrong_answer(outcome.answer, answer));
}

std::optional<Disagreement> Comparer::play_repeats(const AnyBoard& board, AnyPlay& other,
                                                   std::span<const std::uint64_t> cycle, int turns,
                                                   Outcome& outcome) {
  progress_.enter(Activity::engine);
  auto expected = cycle.begin();
  for (int left = turns - 1; left >= 0; --left) {
    if (expected == cycle.end()) expected = cycle.begin();
    count_turn(outcome);
    other.advance();
    if (rules_.digest(other.state()) != *expected++)
      return differing(board, outcome.turns, other.state());
    if (other.over() != (left == 0))
      return differing(board, outcome.turns, other.state(), Kind::length,
                       describe_wrong_length(left == 0));
  }
  return std::nullopt;
}

void Comparer::count_turn(Outcome& outcome) {
  progress_.turn.store(++outcome.turns, std::memory_order_relaxed);
  ++comparison_.turns;
}

void Comparer::try_shortcut(const detail::AnyShortcut& shortcut, std::size_t first) {
  const std::size_t end = boards_.size();
  if (first == end || comparison_.disagreement) return;
  // A shortcut shows no progress, but it should not take longer than both engines have taken.
  progress_.begin(first, 2 * batch_time_.seconds());
  progress_.enter(Activity::engine);
  if (shortcut.watch && rules_.digest != nullptr) watch_shortcut(shortcut);
  if (comparison_.disagreement) return;
  const detail::AnswerTexts answers =
      shortcut.solve(std::span(boards_).subspan(first, end - first));
  for (std::size_t i = 0; first + i < end; ++i) {
    const Outcome& right = outcomes_[first + i];
    if (i < answers.size() && answers[i] == right.answer) continue;
    const std::string difference = i < answers.size()
                                       ? describe_wrong_answer(right.answer, answers[i])
                                       : say("there is no answer");
    return blame_shortcut(shortcut, first + i, {Kind::answer, right.turns, difference});
  }
}

void Comparer::watch_shortcut(const detail::AnyShortcut& shortcut) {
  std::vector<char> was_shown(boards_.size());
  shortcut.watch(boards_, [&](std::size_t board, int turn, const void* state) {
    if (comparison_.disagreement) return;
    if (board >= boards_.size() || turn < 0) {
      return blame_shortcut(
          shortcut, 0,
          {Kind::length, 0,
           say("turn {turn} of board {board} is shown, and there is none", turn, board + 1)});
    }
    if (const int last = outcomes_[board].turns; turn > last) {
      return blame_shortcut(shortcut, board, {Kind::length, last, describe_wrong_length(true)});
    }
    was_shown[board] = 1;
    if (rules_.digest(state) == history_.after(board, turn)) return;
    blame_shortcut(shortcut, board, differing(boards_[board], turn, state));
    progress_.beat(2 * batch_time_.seconds());
  });
  for (std::size_t board = 0; board < boards_.size() && !comparison_.disagreement; ++board) {
    if (was_shown[board] != 0 || outcomes_[board].turns == 0) continue;
    blame_shortcut(shortcut, board, {Kind::length, 0, say("no turn of the game is shown")});
  }
}

Disagreement Comparer::differing(const AnyBoard& board, int turn, const void* actual, Kind kind,
                                 const std::string& difference) const {
  const auto right = rules_.reference.start(board);
  for (int played = 0; played < turn; ++played) {
    right->advance();
    detail::note_step();
  }
  const void* const expected = right->state();
  Disagreement found{
      kind, turn,
      kind == Kind::state ? describe_difference(rules_, board, expected, actual) : difference};
  if (rules_.has_own_scene) {
    found.expected = rules_.scene(board, expected);
    found.actual = rules_.scene(board, actual);
  }
  progress_.enter(Activity::engine);
  return found;
}

void Comparer::blame_shortcut(const detail::AnyShortcut& shortcut, std::size_t board,
                              Disagreement found) {
  found.kind = Kind::shortcut;
  found.shortcut = shortcut.name;
  found.difference =
      say("in the shortcut \"{shortcut}\", {difference}", shortcut.name, found.difference);
  comparison_.boards_agreed = board;
  comparison_.disagreement = std::move(found);
}

Comparison compare_apart(const Rules& rules, const AnyEngine& engine,
                         std::span<const AnyBoard> boards, const Disagreement* repeating) {
  const auto job = [&](Progress& progress) {
    Comparer comparer(rules, engine, progress);
    const Comparison comparison = comparer.compare(boards, Shortcuts::all);
    const bool may_be_leak = repeating == nullptr || repeating->symptom == kLeakSanitizer;
    if (!comparison.disagreement && may_be_leak) comparer.look_for_leaks();
    return encode(comparison);
  };
  // Every try that hangs is waited out, and most tries at a hang do.
  const double share = repeating == nullptr ? 1 : repeating->is_stuck ? 0.01 : 0.125;
  const Voice voice = repeating == nullptr ? Voice::reports_only : Voice::silent;
  return decode(run_apart(job, {rules.patience * share, voice}), engine);
}

}  // namespace lockstep::fuzz
