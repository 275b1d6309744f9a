#include "bench/compare/compare.h"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/format.h>

#include "base/error.h"
#include "base/os/placement.h"
#include "base/os/symbols.h"
#include "base/text.h"
#include "bench/boards.h"
#include "bench/compare/comparison.h"
#include "bench/loop.h"
#include "bench/side/simulation.h"
#include "fuzz/game/names.h"

namespace lockstep::bench {
namespace {

constexpr double kUsualSeconds = 10;
constexpr double kMostSeconds = 86400;

struct CompareRequest {
  const AnyGame& game;
  BoardSource source;
  Both<Contender> contenders;
  double seconds = kUsualSeconds;
  std::optional<double> max_slowdown;
  bool wants_counts = true;
  bool wants_json = false;
};

double parse_seconds(const std::optional<std::string>& given) {
  if (!given) return kUsualSeconds;
  const std::optional<double> seconds = number_in<double>(*given);
  if (!seconds || !(*seconds > 0 && *seconds <= kMostSeconds))
    fail("--seconds is '{value}'; it must be a number above 0, and at most {most}", *given,
         kMostSeconds);
  return *seconds;
}

/// A bare name means the file in this folder if there is one, as that is where a copy is kept.
fs::path find_other_program(const std::string& name) {
  std::error_code ignored;
  const bool is_here = fs::exists(name, ignored);
  if (const std::optional<fs::path> found =
          os::find_program(is_here ? fs::absolute(name).native() : name))
    return found->lexically_normal();
  if (is_here) fail("--against is {file}, which is not a program that may be run", name);
  fail("--against is {file}, and there is no such program", name);
}

/// `word` is LOOP or GAME/LOOP. Only another program knows which games and loops it has.
Contender contender_for(std::span<const AnyGame> games, const AnyGame& game,
                        const std::string& word, const std::optional<std::string>& program) {
  const std::size_t slash = word.find('/');
  Assignment assignment{game.name, word};
  if (slash != std::string::npos) assignment = {word.substr(0, slash), word.substr(slash + 1)};
  if (program)
    return {say("{loop} of {program}", word, *program), find_other_program(*program), assignment};
  const AnyGame& own = fuzz::find_game(games, assignment.game);
  return {say("{loop} of this program", word),
          os::own_program(),
          {own.name, find_loop(own, assignment.loop)}};
}

CompareRequest parse_comparison(std::span<const AnyGame> games,
                                std::span<const std::string> words) {
  Arguments arguments(words, {"--against", "--boards", "--seconds", "--max-slowdown"});
  const bool wants_counts = !arguments.take("--no-counts");
  const bool wants_json = arguments.take("--json");
  const BoardSource source = take_board_source(arguments);
  const std::vector<std::string>& rest = arguments.rest();
  for (const std::string& word : rest) {
    if (word.starts_with('-')) fail("compare cannot use '{word}'; see --help", word);
  }
  if (rest.empty()) fail("compare needs a game, such as {game}", games.front().name);
  const AnyGame& game = fuzz::find_game(games, rest.front());

  const std::optional<std::string> against = arguments.value_of("--against");
  std::vector<std::string> loops(rest.begin() + 1, rest.end());
  if (loops.size() > 2 || (loops.size() < 2 && !against)) {
    fail(
        "compare needs two loops, as in `compare {game} reference turn-loop`, or an earlier build "
        "of this program, as in `compare {game} --against PROGRAM`",
        game.name);
  }
  if (loops.empty()) loops.emplace_back("turn-loop");
  Both<Contender> contenders{contender_for(games, game, loops.front(), against),
                             contender_for(games, game, loops.back(), std::nullopt)};
  for (Contender& contender : contenders) contender.assignment.counts_events = wants_counts;
  return {game,
          source,
          contenders,
          parse_seconds(arguments.value_of("--seconds")),
          arguments.max_slowdown(),
          wants_counts,
          wants_json};
}

Both<Counts> divided(Both<Counts> counts, double boards) {
  for (Counts& of_side : counts) {
    for (auto& [event, count] : of_side) count /= boards;
  }
  return counts;
}

/// A failure costs only the counts, since the times are what was asked for above all.
EventCounts simulated_counts(const CompareRequest& request, std::span<const AnyBoard> boards,
                             const Rehearsal& rehearsal) try {
  const double seconds = std::max(rehearsal.seconds[0] + rehearsal.readiness[0].reading_seconds,
                                  rehearsal.seconds[1] + rehearsal.readiness[1].reading_seconds);
  const SharedBoards some(request.game.input,
                          boards.first(boards_to_simulate(boards.size(), seconds)));
  EventCounts counts{.simulated_boards = some.count};
  Both<Counts> totals;
  for (std::size_t side = 0; side < totals.size(); ++side) {
    const Simulation simulation =
        simulate(request.contenders[side], some, rehearsal.readiness[side].shortcut);
    totals[side] = simulation.counts;
    if (!simulation.caveat.empty() && std::ranges::count(counts.caveats, simulation.caveat) == 0)
      counts.caveats.push_back(simulation.caveat);
  }
  counts.per_board = divided(totals, static_cast<double>(some.count));
  return counts;
} catch (const Error& error) {
  return {.caveats = {say("This machine counts no events, and none could be simulated: {reason}",
                          error.what())}};
}

/// The machine sets the level of both rates. Their ratio is the estimate, which is steadier than
/// that of the two sums.
Both<double> rates_of(const Rounds& rounds, const Ratio& ratio) {
  const double level = rounds.boards_played / std::sqrt(rounds.seconds[0] * rounds.seconds[1]);
  return {level / std::sqrt(ratio.estimate), level * std::sqrt(ratio.estimate)};
}

Comparison run_in_turn(const CompareRequest& request) {
  ProgressLine progress;
  progress.show("Making the boards");
  const std::vector<AnyBoard> boards = request.source.boards(request.game);
  const SharedBoards shared(request.game.input, boards);
  // Two cores may differ in their speed and in their neighbours.
  os::stay_on_this_core();
  const Rehearsal rehearsal = rehearse(request.contenders, shared);
  const Rounds rounds = play_rounds(request.contenders, shared, slices_for(rehearsal, shared.count),
                                    request.seconds, progress);
  EventCounts counts;
  if (rehearsal.has_counters) {
    counts.per_board = divided(rounds.counts, rounds.boards_played);
  } else if (request.wants_counts) {
    progress.clear();
    progress.show("Simulating the counts");
    counts = simulated_counts(request, boards, rehearsal);
  }
  const Ratio ratio = ratio_of_rounds(rounds.ratios);
  return {.contenders = request.contenders,
          .workload = fmt::format("{}/{}", request.game.name, request.source.name()),
          .boards = shared.count,
          .digest = shared.digest,
          .checksum = rehearsal.checksum,
          .rounds = rounds.ratios.size(),
          .ratio = ratio,
          .boards_per_second = rates_of(rounds, ratio),
          .counts = counts};
}

}  // namespace

int compare(std::span<const AnyGame> games, std::span<const std::string> words) {
  const CompareRequest request = parse_comparison(games, words);
  const Comparison comparison = run_in_turn(request);
  write_all(STDOUT_FILENO, request.wants_json ? as_json(comparison) : as_text(comparison),
            "standard output");
  const Ratio& ratio = comparison.ratio;
  const bool is_too_slow = request.max_slowdown && ratio.verdict() == Ratio::Verdict::slower &&
                           1 - ratio.estimate > *request.max_slowdown;
  return is_too_slow ? 1 : 0;
}

}  // namespace lockstep::bench
