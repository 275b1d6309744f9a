#include <fmt/core.h>

#include "base/pipeline.h"
#include "base/text.h"
#include "bench/measure/measures.h"
#include "bench/measure/median.h"
#include "fuzz/campaign.h"
#include "fuzz/goals.h"
#include "fuzz/grow.h"

namespace lockstep::measure {
namespace {

constexpr std::uint64_t kSeeds = 3;
constexpr int kMostBoards = 20'000;

/// For each mutant, what it took with each seed.
using Efforts = std::vector<std::vector<double>>;

void count_boards(const AnyGame& game, const std::function<AnyBoard(Random&)>& draw,
                  Efforts& efforts) {
  const fuzz::Goals goals(game);
  for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
    Random random(seed);
    for (std::size_t mutant = 0; mutant < game.mutants.size(); ++mutant) {
      int boards = 1;
      while (boards <= kMostBoards && !goals.meets(draw(random), mutant)) ++boards;
      efforts[mutant].push_back(boards);
    }
  }
}

/// Returns the longest time that a whole search took.
double time_growth(const AnyGame& game, Efforts& efforts) {
  const fuzz::Goals goals(game);
  double longest = 0;
  for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
    fuzz::GoalSet open = goals.all();
    const Stopwatch stopwatch;
    const auto keep = [&](const AnyBoard& board, const std::string& /*name*/) {
      for (const std::size_t goal : goals.met_by(board, open)) {
        open[goal] = false;
        if (goals.is_mutant(goal)) efforts[goal].push_back(stopwatch.seconds());
      }
    };
    fuzz::grow(game, {}, {seed, available_cores(), Deadline(), keep});
    longest = std::max(longest, stopwatch.seconds());
  }
  return longest;
}

std::string boards_cell(const std::vector<double>& boards) {
  return median(boards) > kMostBoards ? "not found" : fmt::format("{}", median(boards));
}

}  // namespace

void search() {
  for (const AnyGame& game : detail::builtin_games()) {
    Efforts uniform(game.mutants.size());
    Efforts generated = uniform;
    Efforts guided = uniform;
    count_boards(game, game.generate_uniform, uniform);
    count_boards(
        game, [&](Random& random) { return fuzz::numbered_board(game, random.next(), 0); },
        generated);
    const double longest = time_growth(game, guided);
    fmt::print(
        "\n### {}\n\nThe slowest of the three guided searches met every goal in {:.1f} s.\n\n",
        game.name, longest);
    fmt::print(
        "| Mutant | Uniform boards | Generated boards | Guided search |\n|---|--:|--:|--:|\n");
    for (std::size_t i = 0; i < game.mutants.size(); ++i) {
      fmt::print("| `{}` | {} | {} | {:.1f} s |\n", game.mutants[i].name, boards_cell(uniform[i]),
                 boards_cell(generated[i]), median(guided[i]));
    }
  }
}

void shrinking() {
  fmt::print(
      "| Game | Mutants found | Median first line of the board | Median time | Longest |\n"
      "|---|--:|---|--:|--:|\n");
  for (const AnyGame& game : detail::builtin_games()) {
    std::vector<std::vector<int>> first_lines;  // By place in the line.
    std::vector<double> seconds;
    for (std::size_t mutant = 0; mutant < game.mutants.size(); ++mutant) {
      const fuzz::CampaignReport report = fuzz::run_campaign(
          game, game.mutate({mutant}),
          {.seed = 1, .seconds = 2, .jobs = available_cores(), .is_mutant = true});
      if (!report.finding) continue;
      seconds.push_back(report.seconds);
      const std::string text = game.write(report.finding->board);
      const std::vector<std::string_view> numbers = tokens_of(lines_of(text).front());
      first_lines.resize(numbers.size());
      for (std::size_t i = 0; i < numbers.size(); ++i) {
        first_lines[i].push_back(std::stoi(std::string(numbers[i])));
      }
    }
    std::vector<std::string> medians;
    for (const std::vector<int>& numbers : first_lines) {
      medians.push_back(std::to_string(median(numbers)));
    }
    fmt::print("| {} | {} of {} | `{}` | {:.2f} s | {:.2f} s |\n", game.name, seconds.size(),
               game.mutants.size(), joined(medians, " "), median(seconds),
               std::ranges::max(seconds));
  }
}

}  // namespace lockstep::measure
