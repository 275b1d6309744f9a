#include <fmt/format.h>

#include "base/os/system.h"
#include "base/text.h"
#include "bench/measure/measures.h"
#include "bench/measure/median.h"
#include "fuzz/campaign/campaign.h"
#include "fuzz/corpus/coverage.h"
#include "fuzz/corpus/grow.h"

namespace lockstep::measure {
namespace {

constexpr std::uint64_t kSeeds = 3;
constexpr int kMostBoards = 20'000;

/// For each mutant, what it took with each seed.
using Efforts = std::vector<std::vector<double>>;

void count_boards(const AnyGame& game, const std::function<AnyBoard(Random&)>& draw,
                  Efforts& efforts) {
  const fuzz::Coverage coverage(game.input, fuzz::rules_of(game));
  for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
    Random random(seed);
    for (std::size_t mistake = 0; mistake < fuzz::mistakes_of(game).size(); ++mistake) {
      int boards = 1;
      while (boards <= kMostBoards && !coverage.covers(draw(random), mistake)) ++boards;
      efforts[mistake].push_back(boards);
    }
  }
}

/// Returns the longest time that a whole search took.
double time_growth(const AnyGame& game, Efforts& efforts) {
  const fuzz::Coverage coverage(game.input, fuzz::rules_of(game));
  double longest = 0;
  for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
    fuzz::GoalSet open = coverage.all();
    const Stopwatch stopwatch;
    const auto keep = [&](std::span<const fuzz::Case> cases) {
      for (const fuzz::Goals& goals : coverage.cover(cases, open, 1)) {
        for (const std::size_t goal : goals) {
          if (goal < fuzz::mistakes_of(game).size()) efforts[goal].push_back(stopwatch.seconds());
        }
      }
    };
    fuzz::grow(game.input, fuzz::rules_of(game), {},
               {seed, os::available_cores(), Deadline(), keep});
    longest = std::max(longest, stopwatch.seconds());
  }
  return longest;
}

/// For each mutant, the median of its seeds.
std::vector<double> medians_of(const Efforts& efforts) {
  std::vector<double> medians;
  for (const std::vector<double>& seeds : efforts) medians.push_back(median(seeds));
  return medians;
}

/// How many mutants fall within 10, 1000 and all of the boards.
std::string found_within(const std::vector<double>& boards) {
  const auto within = [&](double most) {
    return std::ranges::count_if(boards, [&](double count) { return count <= most; });
  };
  return fmt::format("{} / {} / {}", within(10), within(1000), within(kMostBoards));
}

}  // namespace

void search(Games games) {
  fmt::print(
      "| Game | Mutants | Uniform boards | Generated boards | `corpus grow` | Whole corpus |\n"
      "|---|--:|--:|--:|--:|--:|\n");
  for (const AnyGame& game : games) {
    Efforts uniform(fuzz::mistakes_of(game).size());
    Efforts generated = uniform;
    Efforts guided = uniform;
    count_boards(game, game.input.generate_uniform, uniform);
    count_boards(
        game, [&](Random& random) { return fuzz::numbered_board(game.input, random.next(), 0); },
        generated);
    const double longest = time_growth(game, guided);
    fmt::print("| {} | {} | {} | {} | {:.1f} s | {:.1f} s |\n", game.name,
               fuzz::mistakes_of(game).size(), found_within(medians_of(uniform)),
               found_within(medians_of(generated)), std::ranges::max(medians_of(guided)), longest);
    for (std::size_t i = 0; i < fuzz::mistakes_of(game).size(); ++i) {
      fmt::print(stderr, "{} {}: {} uniform, {} generated, {:.1f} s grown\n", game.name,
                 fuzz::mistakes_of(game)[i].name, median(uniform[i]), median(generated[i]),
                 median(guided[i]));
    }
  }
}

void shrinking(Games games) {
  fmt::print(
      "| Game | Mutants found | Median first line of the board | Median time | Longest |\n"
      "|---|--:|---|--:|--:|\n");
  for (const AnyGame& game : games) {
    std::vector<std::vector<int>> first_lines;  // By place in the line.
    std::vector<double> seconds;
    for (std::size_t mistake = 0; mistake < fuzz::mistakes_of(game).size(); ++mistake) {
      const fuzz::CampaignReport report =
          fuzz::run_campaign(game, fuzz::rules_of(game).mutate({mistake}),
                             {.seed = 1,
                              .seconds = 2,
                              .is_strict = false,
                              .jobs = os::available_cores(),
                              .is_mutant = true});
      if (!report.finding) continue;
      seconds.push_back(report.seconds);
      const std::string text = game.input.write(report.finding->board);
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
               fuzz::mistakes_of(game).size(), joined(medians, " "), median(seconds),
               std::ranges::max(seconds));
  }
}

}  // namespace lockstep::measure
