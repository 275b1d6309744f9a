#include "fuzz/corpus/coverage.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

#include <fmt/format.h>

#include "base/interrupt.h"
#include "base/pipeline.h"
#include "base/text.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::fuzz {
namespace {

/// Each two parameters are less, equal or greater, and each of those three has a number.
std::vector<std::size_t> relations_of(const Input& input, const AnyBoard& board) {
  if (!input.parameters) return {};
  const std::vector<Number> values = input.parameters(board);
  std::vector<std::size_t> relations;
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const std::size_t order = values[j] < values[i] ? 0 : values[j] == values[i] ? 1 : 2;
      relations.push_back(3 * relations.size() + order);
    }
  }
  return relations;
}

/// Calls `look(index)` for each case on any thread, and what it returns in the order of the cases.
void for_each_case(std::size_t count, int jobs, const OnProgress& on_progress,
                   const std::function<std::function<void()>(std::size_t)>& look) {
  std::size_t next = 0;
  run_pipeline(jobs, [&]() -> Task {
    throw_if_interrupted();
    if (next == count) return {};
    return [&, index = next++](int /*thread*/) -> Commit {
      return [&, index, commit = look(index)] {
        commit();
        if (on_progress) on_progress(index + 1, count);
        return true;
      };
    };
  });
}

}  // namespace

Coverage::Coverage(const Input& input, const Rules& rules)
    : input_(input),
      rules_(rules),
      relations_(3 * input.parameter_names.size() * (input.parameter_names.size() - 1) / 2) {
  for (std::size_t i = 0; i < rules.mistakes.size(); ++i) mutants_.push_back(rules.mutate({i}));
  ends_ = {mutants_.size(), rules.situations.labels.size(),
           rules.situations.labels.size() * relations_, branch_count()};
  std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
}

std::size_t Coverage::first(GoalKind kind) const {
  return kind == GoalKind::mutant ? 0 : ends_[static_cast<std::size_t>(kind) - 1];
}

GoalKind Coverage::kind_of(std::size_t goal) const {
  return static_cast<GoalKind>(std::ranges::upper_bound(ends_, goal) - ends_.begin());
}

GoalSet Coverage::part_of(const GoalSet& set, GoalKind kind) const {
  return {set.begin() + static_cast<std::ptrdiff_t>(first(kind)),
          set.begin() + static_cast<std::ptrdiff_t>(end(kind))};
}

bool Coverage::wants(const GoalSet& wanted, GoalKind kind) const {
  for (std::size_t goal = first(kind); goal < end(kind); ++goal) {
    if (wanted[goal]) return true;
  }
  return false;
}

const Label& Coverage::label(std::size_t goal) const {
  return goal < mutants_.size() ? rules_.mistakes[goal]
                                : rules_.situations.labels[goal - mutants_.size()];
}

std::string Coverage::case_name(std::size_t goal) const {
  const GoalKind kind = kind_of(goal);
  if (kind == GoalKind::branch) {
    const os::Frame& frame = frame_of(goal - first(kind));
    return fmt::format("{}{}-{}", kBranchPrefix, fs::path(frame.file).stem().native(), frame.line);
  }
  if (kind == GoalKind::combination) return fmt::format("{}combines", kGrownPrefix);
  return fmt::format("{}{}{}", kGrownPrefix, kind == GoalKind::mutant ? "kills-" : "",
                     label(goal).name);
}

bool Coverage::covers(const AnyBoard& board, std::size_t goal) const {
  GoalSet wanted(ends_.back());
  wanted[goal] = true;
  return !covered_by(board, wanted).empty();
}

Goals Coverage::covered_by(const AnyBoard& board, const GoalSet& wanted) const {
  Goals goals;
  const std::string right = wants(wanted, GoalKind::mutant) ? right_answer(rules_, board) : "";
  for (std::size_t goal = 0; goal < mutants_.size(); ++goal) {
    if (wanted[goal] && play_out(mutants_[goal], board).answer != right) goals.push_back(goal);
  }
  if (wants(wanted, GoalKind::situation) || wants(wanted, GoalKind::combination)) {
    std::ranges::copy(situations_and_combinations(board), std::back_inserter(goals));
  }
  if (wants(wanted, GoalKind::branch)) {
    for (const std::size_t branch : branches_reached(rules_, board))
      goals.push_back(first(GoalKind::branch) + branch);
  }
  std::erase_if(goals, [&](std::size_t goal) { return !wanted[goal]; });
  return goals;
}

Goals Coverage::situations_and_combinations(const AnyBoard& board) const {
  const FirstTurns first_turns = rules_.situations.survey(board);
  const std::vector<std::size_t> relations = relations_of(input_, board);
  Goals goals;
  for (std::size_t situation = 0; situation < first_turns.size(); ++situation) {
    if (first_turns[situation] == kNever) continue;
    goals.push_back(first(GoalKind::situation) + situation);
    // What a board has from the start is no rule at work.
    if (first_turns[situation] == kFromTheStart) continue;
    for (const std::size_t relation : relations) {
      goals.push_back(first(GoalKind::combination) + situation * relations_ + relation);
    }
  }
  std::ranges::sort(goals);
  return goals;
}

std::vector<Goals> Coverage::cover(std::span<const Case> cases, GoalSet& open, int jobs,
                                   const OnProgress& on_progress) const {
  std::vector<Goals> firsts(cases.size());
  std::mutex mutex;
  for_each_case(cases.size(), jobs, on_progress, [&](std::size_t index) {
    std::unique_lock lock(mutex);
    const GoalSet wanted = open;  // Earlier cases may yet take from it.
    lock.unlock();
    return [&, index, goals = covered_by(cases[index].board, wanted)] {
      const std::scoped_lock held(mutex);
      for (const std::size_t goal : goals) {
        if (open[goal]) firsts[index].push_back(goal);
        open[goal] = false;
      }
    };
  });
  return firsts;
}

CorpusStats corpus_stats(const Input& input, const Rules& rules, const Corpus& corpus, int jobs,
                         const OnProgress& on_progress) {
  const Coverage coverage(input, rules);
  GoalSet open = coverage.all();
  coverage.cover(corpus.cases, open, jobs, on_progress);
  CorpusStats stats;
  stats.cases = corpus.cases.size();
  stats.situations = rules.situations.labels.size();
  stats.mutants = rules.mistakes.size();
  for (std::size_t goal = 0; goal < open.size(); ++goal) {
    const GoalKind kind = coverage.kind_of(goal);
    if (kind == GoalKind::mutant && open[goal])
      stats.living_mutants.push_back(coverage.label(goal).name);
    if (kind == GoalKind::situation && open[goal])
      stats.uncovered_situations.push_back(coverage.label(goal).name);
    if (kind == GoalKind::combination && !open[goal]) ++stats.combinations;
  }
  if (GoalSet reached = coverage.part_of(open, GoalKind::branch); !reached.empty()) {
    reached.flip();
    stats.branches = branch_coverage(reached);
  }
  return stats;
}

// Asking a case about every goal costs a game for each mutant. So a first pass, from the lightest
// case up, asks only about the goals still open, and the few cases that it leaves are asked about
// all.
std::vector<std::string> redundant_cases(const Input& input, const Rules& rules,
                                         const Corpus& corpus, int jobs,
                                         const OnProgress& on_progress) {
  const auto may_go = [](const Case& stored) {
    return is_machine_made(stored.name) && stored.batch.empty() &&
           (branch_count() > 0 || !stored.name.starts_with(kBranchPrefix));
  };
  std::vector<Case> kept;
  std::multimap<Weight, const Case*> by_weight;
  for_each_case(corpus.cases.size(), jobs, on_progress, [&](std::size_t index) {
    const Case& stored = corpus.cases[index];
    // A stale case stands in for no other, and is left for `corpus replay` to name.
    const bool is_stale = stored.answer != single_spaced(right_answer(rules, stored.board));
    return [&, is_stale, weight = weigh(input, stored.board)] {
      if (is_stale) return;
      may_go(stored) ? void(by_weight.emplace(weight, &stored)) : kept.push_back(stored);
    };
  });
  std::vector<Case> candidates;
  for (const auto& [weight, stored] : by_weight) candidates.push_back(*stored);

  const Coverage coverage(input, rules);
  GoalSet needed = coverage.all();
  coverage.cover(kept, needed, jobs, on_progress);
  GoalSet open = needed;
  const std::vector<Goals> firsts = coverage.cover(candidates, open, jobs, on_progress);
  std::vector<Goals> goals(candidates.size());
  std::vector<int> witnesses(needed.size());
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    throw_if_interrupted();
    if (!firsts[i].empty()) goals[i] = coverage.covered_by(candidates[i].board, needed);
    for (const std::size_t goal : goals[i]) ++witnesses[goal];
  }
  std::vector<std::string> redundant;
  for (std::size_t i = candidates.size(); i-- > 0;) {
    if (std::ranges::any_of(goals[i], [&](std::size_t goal) { return witnesses[goal] == 1; }))
      continue;
    for (const std::size_t goal : goals[i]) --witnesses[goal];
    redundant.push_back(candidates[i].name);
  }
  return redundant;
}

}  // namespace lockstep::fuzz
