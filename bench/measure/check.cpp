#include "check/check.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/os/system.h"
#include "bench/measure/measures.h"
#include "bench/measure/median.h"
#include "fuzz/corpus/corpus.h"
#include "fuzz/game/names.h"

namespace lockstep::measure {
namespace {

fs::path example(std::string_view name) {
  return fs::path(LOCKSTEP_ROOT) / "examples/solutions" / name;
}

double small_boards_a_second(const AnyGame& game, const fs::path& file, bool warm) {
  const check::Request request{.file = file, .fresh = !warm, .sanitize = false};
  const check::Workspace workspace;
  const check::Solution solution(request, &game, workspace);
  const check::Judge judge = solution.judge(game);
  Random random(1);
  const Stopwatch stopwatch;
  int boards = 0;
  for (; stopwatch.seconds() < 3; ++boards) {
    if (!judge.run({{game.input.generate(random, 10)}}).agrees()) {
      fail("{file} is wrong", file.native());
    }
  }
  return boards / stopwatch.seconds();
}

struct Seconds {
  double to_a_finding = 0;
  double of_diagnosis = 0;
  double of_watching = 0;
  double of_mending = 0;
};

Seconds time_a_check(const AnyGame& game, const fs::path& file) {
  std::vector<double> to_a_finding;
  std::vector<double> of_diagnosis;
  std::vector<double> of_watching;
  std::vector<double> of_mending;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const check::Report report = check::check_solution(
        game, {.file = file,
               .seed = seed,
               .jobs = os::available_cores(),
               .corpus = check::most_telling_first(game, fuzz::shipped_corpus(game))});
    if (!report.finding) fail("nothing was found in {file}", file.native());
    to_a_finding.push_back(report.seconds - report.diagnosis_seconds - report.watching_seconds -
                           report.mending_seconds);
    of_mending.push_back(report.mending_seconds);
    of_watching.push_back(report.watching_seconds);
    of_diagnosis.push_back(report.diagnosis_seconds);
  }
  return {median(to_a_finding), median(of_diagnosis), median(of_watching), median(of_mending)};
}

}  // namespace

void check(Games games) {
  fmt::print("| Solution | Fresh | Warm | Ratio |\n|---|--:|--:|--:|\n");
  for (const char* name : {"rudolph/Right.java", "rudolph/right.py", "new-game-2/turn_1001.js"}) {
    const AnyGame& game = fuzz::find_game(games, fs::path(name).parent_path().native());
    const double fresh = small_boards_a_second(game, example(name), false);
    const double warm = small_boards_a_second(game, example(name), true);
    fmt::print("| `{}` | {:.0f} | {:.0f} | {:.0f}× |\n", name, fresh, warm, warm / fresh);
  }
  fmt::print(
      "\n| Wrong solution | To a shrunk and confirmed finding | Then its diagnosis | Then watching "
      "| Then mending |\n");
  fmt::print("|---|--:|--:|--:|--:|\n");
  for (const fs::path name :
       {"new-game/red_bounce.cpp", "rudolph/stun_adds_up.py", "rudolph/PushedOff.java"}) {
    const AnyGame& game = fuzz::find_game(games, name.parent_path().native());
    const Seconds seconds = time_a_check(game, example(name.native()));
    fmt::print("| `{}` | {:.1f} s | {:.1f} s | {:.1f} s | {:.1f} s |\n", name.native(),
               seconds.to_a_finding, seconds.of_diagnosis, seconds.of_watching, seconds.of_mending);
  }
}

}  // namespace lockstep::measure
