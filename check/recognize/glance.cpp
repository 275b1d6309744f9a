#include "check/recognize/glance.h"

#include <algorithm>

#include "base/pipeline.h"
#include "base/text.h"
#include "check/judge/output.h"
#include "check/recognize/probe.h"
#include "check/source/streams.h"

namespace lockstep::check {
namespace {

constexpr std::size_t kBoardsOfAGlance = 4;
constexpr double kSecondsOfAScript = 1;

/// Every habit that its source suggests, and those that do no harm to a program without them.
Habits possible_habits(const Program& program) {
  Habits habits{.numbers_answers = true};
  for (const Redirect& redirect : program.redirects()) {
    if (redirect.is_input) habits.links.inputs.push_back(redirect.stand_in);
    if (!redirect.is_input && habits.links.output.empty()) habits.links.output = redirect.stand_in;
  }
  return habits;
}

/// It goes on for as long as the program gives wrong answers of the right form.
std::vector<Judgement> runs_on(std::span<const AnyBoard> boards, const Judge& judge, int thread,
                               double seconds) {
  std::vector<Judgement> runs;
  for (std::size_t unformed = 0; const AnyBoard& board : boards) {
    const Judgement& run =
        runs.emplace_back(judge.run({{board}}, {Mode::fastest, thread, seconds}));
    unformed += looks_like_answer(run.answer, judge.answers_to({{board}})) ? 0U : 1U;
    if (run.has_right_answer || run.has_run_away() || unformed == 2) break;
  }
  return runs;
}

/// Told that there are no cases, a program that reads their count ends in silence.
bool may_read_count(const Judge& judge, const Program& program, double seconds) {
  Habits habits = possible_habits(program);
  habits.reads_count = true;
  const Judgement on_none = judge.with(habits).run({}, {.seconds = seconds});
  return on_none.verdict != Verdict::crash && !on_none.has_run_away() && on_none.answer.empty();
}

}  // namespace

Judgement first_run(const Solution& solution, const AnyGame& game) {
  const Program& program = solution.program;
  const Judge judge = solution.judge(game).with(possible_habits(program));
  const TestCase test{probe_boards(judge, 1)};
  if (program.source && !uses_input(*program.source))
    return judge.run(test, {.seconds = kSecondsOfAScript});
  Judgement judgement = judge.run(test, {.seconds = program.pace.glance_seconds});
  const bool is_starting = judgement.verdict == Verdict::timeout && !judgement.run.has_read_input;
  return is_starting ? judge.run(test, {Mode::tiny}) : judgement;
}

Glancer::Glancer(const Solution& solution, std::span<const AnyGame> games, const Judgement& first)
    : solution_(solution),
      games_(games),
      seconds_(solution.program.pace.glance_seconds +
               (first.has_run_away() ? 0 : 2 * first.run.seconds)),
      may_read_count_(may_read_count(solution.judge(games.front()), solution.program, seconds_)) {}

std::vector<Glance> Glancer::glance_at(std::span<const AnyGame> some) const {
  return in_parallel(solution_.request.jobs, some.size(),
                     [&](std::size_t index, int thread) { return glance_at(some[index], thread); });
}

Glance Glancer::glance_at(const AnyGame& game, int thread) const {
  const Judge judge = solution_.judge(game);
  const std::vector<AnyBoard> boards = probe_boards(judge, kBoardsOfAGlance, games_);
  Glance glance{&game};
  for (const bool reads_count : {false, true}) {
    Habits habits = possible_habits(solution_.program);
    habits.reads_count = reads_count;
    std::vector<Judgement> runs = runs_on(boards, judge.with(habits), thread, seconds_);
    glance.has_right_answer = std::ranges::any_of(runs, &Judgement::has_right_answer);
    glance.has_printed |=
        std::ranges::any_of(runs, [](const Judgement& run) { return !run.answer.empty(); });
    if (!reads_count) glance.runs = std::move(runs);
    if (glance.has_right_answer || !may_read_count_) break;
  }
  return glance;
}

}  // namespace lockstep::check
