#include "fuzz/compare/finding_shrinker.h"

#include "fuzz/shrink/free_values.h"

namespace lockstep::fuzz {
namespace {

/// From this effort on, each try at shrinking costs enough to make fewer of them.
constexpr std::int64_t kLongGame = 4000;
constexpr int kTriesAtFreeValues = 1000;

}  // namespace

FindingShrinker::FindingShrinker(const Shrinking& shrinking, const Finding& finding,
                                 Progress& progress)
    : shrinking_(shrinking),
      finding_(finding),
      progress_(progress),
      comparer_(shrinking.rules, shrinking.engine, progress),
      input_(reporting_to(progress, shrinking.input)) {
  input_.effort = effort_of_playing(comparer_.rules());
  // A game that kills the reference cannot be weighed by playing it, which leaves its text.
  if (finding.disagreement.kind == Disagreement::Kind::game_died)
    input_.effort = [](const AnyBoard&, std::int64_t) { return std::int64_t{0}; };
}

bool FindingShrinker::shrink(const KeepBatch& keep) {
  if (is_of_mutant()) return shrink_mutant(keep);
  const Budget budget = budget_of(fewer_if_costly(plan_.tries), keep);
  if (!finding_.batch.empty()) {
    return shrink_batch(input_, finding_.batch,
                        std::bind_front(&FindingShrinker::fails_alike, this), budget, keep);
  }
  const auto fails = [&](const AnyBoard& board) { return fails_alike({&board, 1}); };
  return fuzz::shrink(input_, finding_.board, fails, budget).is_cut_short;
}

std::string FindingShrinker::hide_free_values() {
  const bool is_in_answer = is_of_mutant() && answers_wrongly(finding_.board);
  const auto fails = [&](const AnyBoard& board) {
    if (!is_of_mutant()) return fails_alike({&board, 1});
    return is_in_answer ? answers_wrongly(board) : parts(board);
  };
  return with_free_values_hidden(
      input_, finding_.board, fails,
      {.tries = fewer_if_costly(kTriesAtFreeValues), .deadline = plan_.deadline});
}

bool FindingShrinker::is_of_mutant() const {
  return plan_.is_mutant && shrinking_.tries == Tries::together;
}

// A hang is waited out, and a search for leaks takes as long. Any sanitizer slows each fork.
int FindingShrinker::fewer_if_costly(int tries) const {
  const Disagreement& found = finding_.disagreement;
  if (found.is_stuck || found.symptom == kLeakSanitizer) return tries / 10;
  return found.report.empty() ? tries : tries / 5;
}

Budget FindingShrinker::budget_of(int tries, const KeepBatch& keep) const {
  return {plan_.seed, tries, plan_.deadline, [&keep](const AnyBoard& board) { keep({&board, 1}); }};
}

bool FindingShrinker::fails_alike(std::span<const AnyBoard> boards) {
  progress_.enter(Activity::harness);
  const Comparison comparison =
      shrinking_.tries == Tries::together
          ? comparer_.compare(boards, Shortcuts::all)
          : compare_apart(shrinking_.rules, shrinking_.engine, boards, &finding_.disagreement);
  return comparison.disagreement && comparison.disagreement->is_like(finding_.disagreement);
}

bool FindingShrinker::parts(const AnyBoard& board) {
  return comparer_.compare({&board, 1}, Shortcuts::none).disagreement.has_value();
}

bool FindingShrinker::answers_wrongly(const AnyBoard& board) {
  const std::string right = right_answer(comparer_.rules(), board);
  progress_.enter(Activity::engine);
  return play_out(shrinking_.engine, board).answer != right;
}

bool FindingShrinker::shrink_mutant(const KeepBatch& keep) {
  const AnyBoard& found = finding_.board;
  const Property is_wrong = std::bind_front(&FindingShrinker::answers_wrongly, this);
  const Property does_part = std::bind_front(&FindingShrinker::parts, this);
  std::optional<AnyBoard> telling;
  if (is_wrong(found)) telling = found;
  if (!telling) telling = find_small(input_, is_wrong, {plan_.seed, 1500, plan_.deadline});
  for (const AnyBoard& known : plan_.corpus) {
    if (!telling && !plan_.deadline.passed() && is_wrong(known)) telling = known;
  }
  const AnyBoard& start = telling ? *telling : found;
  keep({&start, 1});
  const bool is_long = weigh(input_, start, kLongGame).effort > kLongGame;
  return fuzz::shrink(input_, start, telling ? is_wrong : does_part,
                      budget_of(is_long ? 1200 : 2500, keep))
      .is_cut_short;
}

}  // namespace lockstep::fuzz
