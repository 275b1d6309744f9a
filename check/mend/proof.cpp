#include "check/mend/proof.h"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "base/concatenate.h"
#include "base/pipeline.h"
#include "base/sort_stably.h"
#include "check/diagnose/evidence.h"

namespace lockstep::check {

Prover::Prover(const Solution& solution, const Judge& judge, std::uint32_t hash_seed)
    : solution_(solution), judge_(judge), hash_seed_(hash_seed) {
  constexpr int kFreshBoards = 150;
  constexpr int kCostlyBoards = 30;
  const Input& input = judge.input();
  const std::vector<AnyBoard>& corpus = solution.request.corpus;
  const int fresh = input.is_costly_to_generate ? kCostlyBoards : kFreshBoards;
  // The diagnosis draws from the stream 1. Time may run out, so the two kinds take turns.
  Random random(solution.request.seed, 2);
  for (std::size_t i = 0; i < std::max(corpus.size(), static_cast<std::size_t>(fresh)); ++i) {
    if (i < corpus.size()) boards_.push_back(corpus[i]);
    if (std::cmp_less(i, fresh))
      boards_.push_back(input.generate(random, random.between(0, kFullSize)));
  }
  sort_stably(boards_, [&](const AnyBoard& board) {
    const bool is_heavy = input.effort(board, kLightEffort) >= kLightEffort;
    light_ += is_heavy ? 0 : 1;
    return is_heavy;
  });
}

Proof Prover::rehearse(const Run& run, const Judge& runner) const {
  return run_on(std::span(boards_).first(light_), 0, run, runner);
}

std::optional<Proof> Prover::prove(const Edit& edit, const std::vector<AnyBoard>& first,
                                   bool sanitize) const try {
  const ScratchFolder scratch(solution_.scratch.path());
  Source source = solution_.program.source.value();
  source.text = applied(source.text, edit.changes);
  const Program program = solution_.build(std::move(source), sanitize, scratch.path());
  if (sanitize && !program.sanitized) return std::nullopt;
  const Judge edited =
      solution_.judge(program.sanitized.value_or(program.plain), judge_, judge_.threads());
  const auto run = [&](const AnyBoard& board, int thread) {
    return edited.run({{board}, hash_seed_}, {Mode::fastest, thread});
  };
  return run_on(concatenate({first, boards_}), first.size(), run, edited);
} catch (const CompileError&) {
  return std::nullopt;
}

Proof Prover::run_on(std::span<const AnyBoard> boards, std::size_t needed, const Run& run,
                     const Judge& runner) const {
  // With fewer than this beyond those that are needed, it would be no proof at all.
  constexpr std::size_t kLeastForAProof = 20;
  constexpr double kShareOfTheTime = 0.4;
  const Deadline deadline = runner.allow(seconds_for_mending(solution_, judge_) * kShareOfTheTime);
  Proof proof;
  std::set<std::string> seen;
  std::size_t next = 0;
  run_pipeline(runner.threads(), [&]() -> Task {
    while (next < boards.size() && !seen.insert(judge_.input().write(boards[next])).second) ++next;
    if (next == boards.size()) return {};
    proof.is_cut_short = next >= needed + kLeastForAProof && deadline.passed();
    if (proof.is_cut_short) return {};
    return [&, &board = boards[next++]](int thread) -> Commit {
      return [&, judgement = run(board, thread)] {
        if (!judgement.agrees()) proof.refutation = board;
        proof.boards += judgement.agrees() && !judgement.is_dropped ? 1U : 0U;
        return judgement.agrees();
      };
    };
  });
  return proof;
}

double seconds_for_mending(const Solution& solution, const Judge& judge) {
  return solution.request.mending_seconds / (judge.oracle().is_borrowed ? 2 : 1);
}

Mending mended_by(const Code& code, const Edit& edit, int first_line, const Proof& proof) {
  constexpr int kOnePlace = 5;
  Mend mend{{}, hunks_of(code.text(), edit.changes), proof.boards};
  std::vector<int> blamed{first_line};
  for (const Hunk& hunk : mend.hunks) {
    // New lines are best told by the line that they follow.
    int line = hunk.old_lines.empty() ? std::max(1, hunk.line - 1) : hunk.line;
    while (line > 1 && code.has_only_braces(line)) --line;
    blamed.push_back(line);
  }
  for (const int line : blamed) {
    if (std::ranges::none_of(mend.lines,
                             [&](int other) { return std::abs(other - line) <= kOnePlace; }))
      mend.lines.push_back(line);
  }
  return {.mend = mend, .stop = proof.is_cut_short ? Stop::out_of_time : Stop::found};
}

}  // namespace lockstep::check
