#include "fuzz/corpus/replay.h"

#include <optional>

#include "base/text.h"
#include "fuzz/compare/compare.h"

namespace lockstep::fuzz {
namespace {

/// What is wrong with a case, or nothing.
std::string problem_with(const Case& stored, Comparer& comparer) {
  if (const auto found = comparer.compare({&stored.board, 1}, Shortcuts::all).disagreement) {
    return say("the engines disagree in turn {turn}: {difference}", found->turn, found->difference);
  }
  comparer.look_for_leaks();
  const std::string right = single_spaced(comparer.answer(0));
  if (right == stored.answer) return "";
  return say("the stored answer is \"{stored}\", but the reference answers {right}",
             shortened(stored.answer, 200), right);
}

std::string problem_in(const Message& message, const Rules& rules) {
  const auto* failure = std::get_if<WorkerFailure>(&message);
  if (failure == nullptr) return std::get<std::string>(message);
  return say("in turn {turn}, {problem}", failure->turn, describe(*failure, rules.optimized.name));
}

/// A worker plays many cases, so a problem that it meets may come from those before.
std::string confirmed(const std::string& problem, const Rules& rules, const Case& stored) {
  const auto alone = [&](Progress& progress) {
    Comparer comparer(rules, rules.optimized, progress);
    return problem_with(stored, comparer);
  };
  const std::string again =
      problem_in(run_apart(alone, {rules.patience, Voice::reports_only}), rules);
  return again.empty() ? say("{problem}, but only after other cases", problem) : again;
}

std::string problem_with_batch(const Rules& rules, const Case& stored) {
  const Comparison comparison = compare_apart(rules, rules.optimized, stored.batch);
  if (!comparison.disagreement) return "";
  return say("the engines disagree in turn {turn} of board {board} of its batch: {difference}",
             comparison.disagreement->turn, comparison.boards_agreed + 1,
             comparison.disagreement->difference);
}

}  // namespace

std::vector<BrokenCase> replay_corpus(const Rules& rules, const Corpus& corpus, int jobs,
                                      const OnProgress& on_progress) {
  std::vector<BrokenCase> failures = corpus.broken;
  std::optional<Workers> workers;
  std::optional<Comparer> comparer;  // Each worker makes its own.
  for (std::size_t index = 0; index < corpus.cases.size(); ++index) {
    if (!workers) {
      workers.emplace(
          jobs, corpus.cases.size() - index,
          [&](std::uint64_t later, Progress& progress) {
            if (!comparer) comparer.emplace(rules, rules.optimized, progress);
            return problem_with(corpus.cases[index + later], *comparer);
          },
          Supervision{rules.patience});
    }
    const Case& stored = corpus.cases[index];
    const Message message = workers->next();
    if (std::holds_alternative<WorkerFailure>(message)) workers.reset();
    std::string problem = stored.batch.empty() ? "" : problem_with_batch(rules, stored);
    if (const std::string alone = problem_in(message, rules); problem.empty() && !alone.empty()) {
      problem = confirmed(alone, rules, stored);
    }
    if (!problem.empty()) failures.push_back({stored.name, problem});
    if (on_progress) on_progress(index + 1, corpus.cases.size());
  }
  return failures;
}

}  // namespace lockstep::fuzz
