#include "check/mend/mend.h"

#include <algorithm>
#include <set>

#include "base/concatenate.h"
#include "check/mend/edit_search.h"
#include "check/mend/propose/sizes.h"

namespace lockstep::check {
namespace {

constexpr std::size_t kFailingWitnesses = 12;

/// The finding and the failing boards of the diagnosis, and variations of them if those are few.
std::vector<AnyBoard> failing_boards(const Solution& solution, const Judge& judge,
                                     const MendingPlan& plan) {
  constexpr int kMostVariations = 60;
  constexpr double kShareOfTheTime = 0.15;
  const Input& input = judge.input();
  const Counterexample& found = plan.found;
  std::vector<AnyBoard> boards = concatenate({found.test.boards, plan.failing});
  boards.resize(std::min(boards.size(), kFailingWitnesses));
  std::set<std::string> seen;
  for (const AnyBoard& board : boards) seen.insert(input.write(board));
  const Deadline deadline = judge.allow(seconds_for_mending(solution, judge) * kShareOfTheTime);
  const double seconds =
      found.judgement.has_run_away() ? 0.1 : 0.1 + 4 * found.judgement.run.seconds;
  Random random(solution.request.seed, 3);
  for (int i = 0;
       i < kMostVariations && boards.size() < kFailingWitnesses / 2 && !deadline.passed(); ++i) {
    const AnyBoard board = fuzz::variation_of(input, random.pick(boards), random);
    if (seen.insert(input.write(board)).second &&
        judge.run({{board}, found.test.hash_seed}, {.seconds = seconds}).is_like(found.judgement))
      boards.push_back(board);
  }
  return boards;
}

/// The most that each size or count of a board is on some boards of full size.
std::vector<Number> limits_of(const Input& input, const AnyBoard& found) {
  constexpr int kBoards = 40;
  std::vector<Number> limits = input.parameters(found);
  Random random(1);
  for (int i = 0; i < kBoards && !input.is_costly_to_generate; ++i) {
    const std::vector<Number> values = input.parameters(input.generate(random, kFullSize));
    std::ranges::transform(limits, values, limits.begin(), std::ranges::max);
  }
  return limits;
}

Mending mend_a_constant(const Solution& solution, const Input& input, const MendingPlan& plan,
                        const Prover& prover, const std::vector<AnyBoard>& failing) {
  const Source& source = solution.program.source.value();
  const Code code(source.text, source.language->syntax);
  if (code.is_python() || !input.parameters) return {};
  const std::vector<Number> limits = limits_of(input, failing.front());
  std::vector<Edit> edits = propose_infinities(code, limits);
  // A larger array may only move what a stray index hits, and the sanitizers see through that.
  if (plan.is_undefined)
    edits = concatenate({propose_sizes(code, input.parameters(failing.front()), limits), edits});
  for (const Edit& edit : edits) {
    const std::optional<Proof> proof = prover.prove(edit, failing, plan.is_undefined);
    if (proof && !proof->refutation) return mended_by(code, edit, edit.line, *proof);
  }
  return {};
}

}  // namespace

Mending mend(const Solution& solution, const Judge& judge, const Editable* editable,
             const MendingPlan& plan) {
  const Prover prover(solution, judge, plan.found.test.hash_seed);
  const std::vector<AnyBoard> failing = failing_boards(solution, judge, plan);
  Mending constant = mend_a_constant(solution, judge.input(), plan, prover, failing);
  if (constant.mend || editable == nullptr) return constant;
  return search_edits(solution, judge, *editable, plan, prover, failing);
}

}  // namespace lockstep::check
