// What bounds `solve` and `fuzz` in each game. The jobs that are compared run in turn, so that a
// slow spell of the machine falls on all of them.

#include <algorithm>
#include <functional>
#include <map>

#include <fmt/format.h>

#include "base/interrupt.h"
#include "bench/measure/measures.h"
#include "bench/measure/median.h"
#include "fuzz/campaign/campaign.h"
#include "fuzz/corpus/corpus.h"
#include "fuzz/solve/solve.h"

namespace lockstep::measure {
namespace {

constexpr double kSecondsOfBoards = 0.25;
/// The boards are repeated up to this many, or `solve` would mostly allocate them.
constexpr std::uint64_t kLeastSolved = 50'000;
constexpr int kRuns = 7;

/// The seconds that each job took in one run.
using Times = std::map<std::string_view, double>;

double seconds_of(const std::function<void()>& job) {
  const Stopwatch stopwatch;
  job();
  return stopwatch.seconds();
}

double median_ratio(std::span<const Times> runs, std::string_view job, std::string_view other) {
  std::vector<double> ratios;
  for (const Times& run : runs) ratios.push_back(run.at(job) / run.at(other));
  return median(ratios);
}

/// A game, and the boards that `fuzz` compares in a moment.
class Subject {
 public:
  explicit Subject(const AnyGame& game)
      : game_(game),
        rules_(fuzz::rules_of(game)),
        count_(fuzz::run_campaign(game, rules_.optimized,
                                  {.seed = 1, .seconds = kSecondsOfBoards, .jobs = 2})
                   .boards),
        copies_(kLeastSolved / count_ + 1),
        boards_(make_boards()),
        text_(fuzz::write_boards(game.input, boards_)) {
    for (std::uint64_t copy = 0; copy < copies_; ++copy) long_text_ += text_;
  }

  /// All are for one board, on one core unless their names say otherwise.
  [[nodiscard]] Times run() const {
    Times once{
        {"make", seconds_of([&] { return make_boards(); })},
        {"reference", seconds_of([&] { rules_.reference.play_through(boards_); })},
        {"fuzz", fuzz_on(1)},
        {"fuzz on two", fuzz_on(2)},
        {"solve by reference", seconds_of([&] { solve(rules_.reference, text_, 1); })},
    };
    Times copied{
        {"read", seconds_of([&] { read(); })},
        {"solve on two", seconds_of([&] { solve(rules_.optimized, long_text_, 2); })},
    };
    const AnyEngine timed = timed_engine(copied["engine"]);
    copied["solve"] = seconds_of([&] { solve(timed, long_text_, 1); });
    for (const auto& [job, seconds] : copied) once[job] = seconds / static_cast<double>(copies_);
    for (auto& [job, seconds] : once) seconds /= static_cast<double>(count_);
    once["microsecond"] = 1e-6;
    return once;
  }

 private:
  [[nodiscard]] std::vector<AnyBoard> make_boards() const {
    std::vector<AnyBoard> boards;
    while (boards.size() < count_)
      boards.push_back(fuzz::numbered_board(game_.input, 1, boards.size()));
    return boards;
  }

  [[nodiscard]] double fuzz_on(int jobs) const {
    return fuzz::run_campaign(game_, rules_.optimized, {.seed = 1, .cases = count_, .jobs = jobs})
        .seconds;
  }

  void solve(const AnyEngine& engine, std::string_view text, int jobs) const {
    // The reference plays the game anyway, so it is not charged for a second one for the promise.
    Input input = game_.input;
    if (input.read_unchecked) input.read = input.read_unchecked;
    BoardReader reader(text, "boards");
    fuzz::solve_stream(input, engine, reader, jobs, [](std::string_view) {});
  }

  /// As `solve` does, into a batch of boards whose memory serves again.
  void read() const {
    const Input& input = game_.input;
    const auto& read_one = input.read_unchecked ? input.read_unchecked : input.read;
    std::vector<AnyBoard> batch(rules_.optimized.shortcuts.front().best_batch);
    BoardReader reader(long_text_, "boards");
    for (std::size_t i = 0; reader.start_board(input.first_letters); ++i)
      read_one(reader, batch[i % batch.size()]);
  }

  /// The optimized engine, which adds the time of its fastest shortcut to `seconds`.
  [[nodiscard]] AnyEngine timed_engine(double& seconds) const {
    AnyEngine engine = rules_.optimized;
    auto& shortcut = engine.shortcuts.front().solve;
    shortcut = [&seconds, inner = shortcut](std::span<const AnyBoard> boards) {
      detail::AnswerTexts answers;
      seconds += seconds_of([&] { answers = inner(boards); });
      return answers;
    };
    return engine;
  }

  const AnyGame& game_;
  const Rules& rules_;
  std::uint64_t count_;
  std::uint64_t copies_;
  std::vector<AnyBoard> boards_;
  std::string text_;
  std::string long_text_;
};

std::string row_of_solve(std::span<const Times> runs) {
  const double reading = 100 * median_ratio(runs, "read", "solve");
  const double engine = 100 * median_ratio(runs, "engine", "solve");
  return fmt::format("{:.2f} | {:.0f}% | {:.0f}% | {:.0f}% | {:.1f}× | {:.1f}×",
                     median_ratio(runs, "solve", "microsecond"), reading, engine,
                     std::max(0.0, 100 - reading - engine),
                     median_ratio(runs, "solve by reference", "solve"),
                     median_ratio(runs, "solve", "solve on two"));
}

std::string row_of_fuzz(std::span<const Times> runs) {
  return fmt::format("{:.0f} | {:.1f}× | {:.1f}× | {:.1f}×",
                     1e6 * median_ratio(runs, "microsecond", "fuzz on two"),
                     median_ratio(runs, "fuzz", "reference"),
                     median_ratio(runs, "make", "reference"),
                     median_ratio(runs, "fuzz", "fuzz on two"));
}

}  // namespace

void harness(Games games) {
  std::string of_solve =
      "| Game | µs a board | Reading | The turn loop | The rest | Gain over the reference | Gain "
      "from a second core |\n|---|--:|--:|--:|--:|--:|--:|\n";
  std::string of_fuzz =
      "| Game | Boards a second, 2 cores | Cost, in references | Of which making boards | Gain "
      "from a second core |\n|---|--:|--:|--:|--:|\n";
  for (const AnyGame& game : games) {
    const Subject subject(game);
    std::vector<Times> runs(kRuns);
    std::ranges::generate(runs, [&] { return subject.run(); });
    of_solve += fmt::format("| {} | {} |\n", game.name, row_of_solve(runs));
    of_fuzz += fmt::format("| {} | {} |\n", game.name, row_of_fuzz(runs));
  }
  fmt::print("`solve --many`:\n\n{}\n`fuzz`:\n\n{}", of_solve, of_fuzz);
}

void play(const AnyGame& game) {
  const std::string text = read_file("/dev/stdin", fuzz::kMaxBatchBytes);
  const detail::Work work =
      fuzz::rules_of(game).optimized.play_through(fuzz::parse_boards(game.input, text, "boards"));
  fmt::print("{} turns\n", work.turns);
}

}  // namespace lockstep::measure
