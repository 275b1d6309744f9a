#include "check/explain/cause.h"

#include <algorithm>
#include <map>
#include <utility>

#include "check/recognize/probe.h"
#include "check/watch/locate.h"

namespace lockstep::check {
namespace {

/// Of the time for the diagnosis and for watching, as there is far less to find out.
constexpr double kShareWithoutRules = 0.4;

/// Several times what the program takes on a tiny board that it does finish.
double endless_limit(const Judge& judge, std::uint32_t hash_seed) {
  constexpr double kLeast = 0.06;
  constexpr double kMost = 0.5;
  for (const AnyBoard& board : probe_boards(judge, 4)) {
    const Judgement judgement = judge.run({{board}, hash_seed}, {.seconds = kMost});
    if (!judgement.has_run_away()) return std::max(kLeast, 4 * judgement.run.seconds);
  }
  return kMost;
}

/// Where the fault is that it never ends, any run that does end is right.
Reply reply_of(Judgement judgement, bool is_endless) {
  if (judgement.is_dropped) return {Reply::Kind::unasked};
  if (judgement.verdict == Verdict::timeout)
    return {is_endless ? Reply::Kind::failed : Reply::Kind::unknown};
  if (judgement.is_unfinished) return {Reply::Kind::unknown};
  if (judgement.agrees() || (is_endless && !judgement.has_run_away())) return {Reply::Kind::right};
  if (judgement.verdict != Verdict::wrong_answer) return {Reply::Kind::failed};
  return {Reply::Kind::wrong, std::move(judgement.answer)};
}

/// Short games with several figures, of which the program has seen none.
std::vector<AnyBoard> full_boards(const Input& input, const Rules& rules, std::uint64_t seed) {
  constexpr int kBoardsDrawn = 80;
  constexpr std::size_t kBoards = 10;
  constexpr int kTurns = 3;
  constexpr std::size_t kEnoughFigures = 5;
  Random random(seed, 4);
  std::multimap<std::pair<std::size_t, std::int64_t>, AnyBoard, std::greater<>> by_fullness;
  for (int draw = 0; draw < kBoardsDrawn; ++draw) {
    AnyBoard board = input.generate(random, random.between(20, 70));
    if (input.stop_after && fuzz::play_out(rules.reference, board).turns > kTurns)
      board = input.stop_after(board, kTurns);
    const std::int64_t effort = input.effort(board, kLightEffort);
    const std::size_t figures = fuzz::opening_scene(rules, board).figures.size();
    if (effort < kLightEffort)
      by_fullness.emplace(std::pair(std::min(figures, kEnoughFigures), -std::abs(effort - 200)),
                          board);
  }
  std::vector<AnyBoard> boards;
  for (const auto& entry : by_fullness) {
    if (boards.size() < kBoards) boards.push_back(entry.second);
  }
  return boards;
}

}  // namespace

bool follows_from_rules(const Counterexample& found) {
  const Judgement& judgement = found.judgement;
  return !found.otherwise && !found.is_only_slow && found.test.boards.size() == 1 &&
         !judgement.has_debug_text() && !judgement.has_right_answer &&
         (!judgement.has_run_away() || judgement.verdict == Verdict::timeout);
}

Diagnosis diagnose_solution(const Solution& solution, const Judge& judge, const Rules* rules,
                            const Counterexample& found) {
  // Each run that never ends costs its whole limit, so those get a short one, and less time in all.
  constexpr double kEndlessShare = 0.2;
  const Request& request = solution.request;
  const bool is_endless = found.judgement.has_run_away();
  const double time_limit = is_endless ? endless_limit(judge, found.test.hash_seed)
                                       : std::max(1.0, 10 * found.judgement.run.seconds);
  const auto ask = [&](const AnyBoard& board, int thread) -> Reply {
    if (is_endless && judge.input().effort(board, kLightEffort) >= kLightEffort)
      return {Reply::Kind::unasked};
    return reply_of(judge.run({{board}, found.test.hash_seed}, {Mode::fastest, thread, time_limit}),
                    is_endless);
  };
  const double share = is_endless ? kEndlessShare : rules == nullptr ? kShareWithoutRules : 1;
  const DiagnosisPlan plan{ask,
                           request.corpus,
                           request.seed,
                           request.jobs,
                           judge.allow(request.diagnosis_seconds * share),
                           "",
                           is_endless};
  return rules != nullptr ? diagnose(judge.input(), *rules, found.test.board(), plan)
                          : diagnose(judge.input(), found.test.board(), plan);
}

Location watch_solution(const Solution& solution, const Judge& judge, const Rules* rules,
                        const Counterexample& found, const Diagnosis& diagnosis,
                        std::future<Executable> watched) try {
  const Judge watching = solution.judge(watched.get(), judge, judge.threads());
  Witnesses witnesses{found.test.board(), diagnosis.failing, diagnosis.passing};
  witnesses.latest_turn = diagnosis.first_wrong_turn.value_or(INT_MAX);
  witnesses.crashes = found.judgement.verdict != Verdict::wrong_answer;
  witnesses.runs_away = found.judgement.has_run_away();
  std::vector<AnyBoard> unseen;
  std::optional<AnyEngine> mutant;
  if (rules != nullptr) {
    witnesses.unseen = unseen = full_boards(judge.input(), *rules, solution.request.seed);
    if (!diagnosis.matches.empty())
      witnesses.mutant = &mutant.emplace(rules->mutate(diagnosis.matches.front()));
  }
  // The time is added up over the threads, so one thread gets only half of it.
  const double seconds = solution.request.watching_seconds * std::min(judge.threads(), 2) / 2 *
                         (rules != nullptr ? 1 : kShareWithoutRules);
  return locate(solution.program.source.value(), {watching, rules, found.test.hash_seed}, witnesses,
                watching.allow(seconds));
} catch (const Error& error) {
  return {.obstacle = say("its variables were not watched: {reason}", error.what())};
}

}  // namespace lockstep::check
