// The command line of a benchmark program: Google Benchmark's, with a few options and `profile`.

#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <ctime>
#include <list>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <lockstep/program.h>

#include "base/error.h"
#include "base/os/system.h"
#include "base/output.h"
#include "base/text.h"
#include "bench/profile/profile.h"
#include "bench/summary.h"
#include "bench/workload.h"

namespace lockstep::bench {
namespace {

constexpr const char* kHelp = R"(
lockstep adds:
  --save FILE              Keep the rates, and their noise
  --compare FILE           Say what has changed since, and whether by more than the noise
  --max-slowdown PERCENT   With --compare, exit with 1 if a loop is slower by this and by the noise
  profile GAME [reference|turn-loop|whole-game|solve] [small|mixed|large] [--flame-graph FILE]
)";

/// Google Benchmark refuses a unit here up to version 1.7.1, and later versions warn without one.
constexpr const char* kShortRepetitions =
    LOCKSTEP_MIN_TIME_HAS_UNIT != 0 ? "--benchmark_min_time=0.05s" : "--benchmark_min_time=0.05";

constexpr double kClockTickSeconds = 1.0 / CLOCKS_PER_SEC;
constexpr std::size_t kMaxReportBytes = std::size_t{1} << 30;
/// Each of Google Benchmark's formats describes the machine within this many bytes.
constexpr std::size_t kReportHeadBytes = 1000;

struct Options {
  std::optional<fs::path> report;  ///< The file for Google Benchmark's own report.
  std::optional<fs::path> save;
  std::optional<fs::path> compare;
  std::optional<double> max_slowdown;  ///< A fraction, so 0.1 for 10%.
  std::vector<std::string> for_google;
};

double parse_percent(std::string_view given) {
  if (given.ends_with('%')) given.remove_suffix(1);
  double percent = 0;
  const auto [end, error] = std::from_chars(given.data(), given.data() + given.size(), percent);
  if (error != std::errc() || end != given.data() + given.size() ||
      !(percent >= 0 && percent < 100)) {
    fail("--max-slowdown is '{value}'; it must be a percentage from 0 to 99", given);
  }
  return percent / 100;
}

Options parse_options(std::span<const std::string> words) {
  Options options;
  for (auto word = words.begin() + 1; word != words.end(); ++word) {
    const std::string option = word->substr(0, word->find('='));
    if (option != "--save" && option != "--compare" && option != "--max-slowdown" &&
        option != "--benchmark_out") {
      options.for_google.push_back(*word);
      continue;
    }
    if (option == *word && word + 1 == words.end())
      fail("{option} needs a value; see --help", option);
    const std::string value = option == *word ? *++word : word->substr(option.size() + 1);
    if (option == "--save") options.save = value;
    if (option == "--benchmark_out") options.report = value;
    if (option == "--compare") options.compare = value;
    if (option == "--max-slowdown") options.max_slowdown = parse_percent(value);
  }
  if (options.max_slowdown && !options.compare) fail("--max-slowdown needs --compare FILE");

  // These come first, so that the user's own override them.
  std::vector<std::string> defaults{words.front(), "--benchmark_counters_tabular=true"};
  if (options.save || options.compare) {
    // Interleaving spreads each benchmark over the whole run, so a slow spell affects all alike.
    defaults.insert(defaults.end(), {"--benchmark_repetitions=9", kShortRepetitions,
                                     "--benchmark_enable_random_interleaving=true",
                                     "--benchmark_display_aggregates_only=true"});
  }
  options.for_google.insert(options.for_google.begin(), defaults.begin(), defaults.end());
  return options;
}

/// `words` must outlive the run, as Google Benchmark keeps a pointer to the first.
void initialize_google(std::vector<std::string>& words) {
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data(), [] {
    benchmark::PrintDefaultHelp();
    std::fputs(kHelp, stdout);
  });
  if (count > 1) fail("cannot use '{option}'; see --help", arguments[1]);
}

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// Registers the benchmarks, and times each repetition itself, since Google Benchmark may show its
/// reporter only the aggregates.
class Suite {
 public:
  explicit Suite(std::span<const AnyGame> games) {
    for (const AnyGame& game : games) {
      for (const Tier& tier : kTiers)
        add(fmt::format("{}/{}", game.name, tier.name), workloads_.emplace_back(game, tier));
    }
  }

  [[nodiscard]] Rates rates() const {
    Rates rates;
    for (const auto& [name, samples] : samples_) rates[name] = rate_of(samples);
    return rates;
  }
  [[nodiscard]] const std::map<std::string, double>& turns_per_board() const {
    return turns_per_board_;
  }
  [[nodiscard]] bool saw_error() const { return saw_error_; }

 private:
  void add(const std::string& row, Workload& workload) {
    for (const std::string_view loop : kLoops) {
      benchmark::RegisterBenchmark(
          fmt::format("{}/{}", row, loop).c_str(),
          [=, this, &workload](benchmark::State& state) { time(state, workload, row, loop); })
          ->Unit(benchmark::kMillisecond);
    }
  }

  void time(benchmark::State& state, Workload& workload, const std::string& row,
            std::string_view name) {
    const Loop loop = workload.loop(name);
    const double started = processor_seconds();
    while (state.KeepRunning()) loop.run();
    const double seconds = std::max(processor_seconds() - started, kClockTickSeconds) /
                           static_cast<double>(state.iterations());

    const detail::Work work = loop.work();
    const detail::Work& right = workload.reference_work();
    if (work.checksum != right.checksum || (name == "turn-loop" && work.turns != right.turns)) {
      saw_error_ = true;
      return state.SkipWithError("its answers are not the reference's");
    }
    constexpr auto kPerSecond = benchmark::Counter::kIsIterationInvariantRate;
    state.counters["turns/s"] = {static_cast<double>(work.turns), kPerSecond};
    state.counters["boards/s"] = {static_cast<double>(kBoards), kPerSecond};
    state.SetLabel(fmt::format("checksum {:08x}", work.checksum & 0xffffffff));
    samples_[fmt::format("{}/{}", row, name)].push_back(static_cast<double>(right.turns) / seconds);
    turns_per_board_[row] = static_cast<double>(right.turns) / kBoards;
  }

  std::list<Workload> workloads_;
  std::map<std::string, std::vector<double>> samples_;
  std::map<std::string, double> turns_per_board_;
  bool saw_error_ = false;
};

/// Returns whether a loop is too slow.
bool compare(const Rates& before, const Rates& after, const Options& options, std::FILE* out) {
  std::map<std::string, Change> changes;
  for (const auto& [name, rate] : after) {
    if (before.contains(name)) changes[name] = change_between(before.at(name), rate);
  }
  if (changes.empty())
    fail("{file} has none of the benchmarks that were run", options.compare->native());
  fmt::print(out, "\n{}", summary(changes));
  bool is_too_slow = false;
  for (const auto& [name, change] : changes) {
    if (!options.max_slowdown) break;
    if (change.verdict == Change::Verdict::unknown)
      fail("--max-slowdown needs 5 repetitions or more, to know the noise");
    is_too_slow |=
        change.verdict == Change::Verdict::slower && -change.fraction > *options.max_slowdown;
  }
  return is_too_slow;
}

/// Recognizes an earlier report in any of Google Benchmark's formats.
Output report_output(const fs::path& file) {
  return {"--benchmark_out", file, [](std::string_view opening) {
            return contains_any(opening.substr(0, kReportHeadBytes),
                                {"\nRun on (", "\"num_cpus\":"});
          }};
}

void require_outputs(const Options& options) {
  std::vector<Output> outputs;
  if (options.save) outputs.push_back(rates_output(*options.save));
  if (options.report) outputs.push_back(report_output(*options.report));
  require_writable(outputs);
}

int run(std::span<const AnyGame> games, std::span<const std::string> words) {
  if (words.size() > 1 && words[1] == "profile") return profile(games, words.subspan(2));
  Options options = parse_options(words);
  require_outputs(options);
  // Google Benchmark empties its file before it starts, so it is given one of ours.
  const Descriptor draft = os::memory_file();
  const fs::path report = os::process_folder(getpid()) / "fd" / std::to_string(draft.number());
  if (options.report) options.for_google.push_back("--benchmark_out=" + report.native());
  initialize_google(options.for_google);
  const Rates before = options.compare ? load_rates(*options.compare) : Rates();
  Suite suite(games);
  benchmark::BenchmarkReporter* const reporter = benchmark::CreateDefaultDisplayReporter();
  if (benchmark::RunSpecifiedBenchmarks(reporter) == 0) fail("no benchmark matches the filter");
  if (options.report) report_output(*options.report).write(read_file(report, kMaxReportBytes));

  // Our summary would spoil JSON or CSV, so with those it goes to standard error.
  std::FILE* const out =
      dynamic_cast<benchmark::ConsoleReporter*>(reporter) != nullptr ? stdout : stderr;
  const Rates rates = suite.rates();
  if (rates.empty() && !suite.saw_error() && (options.save || options.compare)) {
    fail("no benchmark was timed, so there is nothing to save or compare");
  }
  if (rates.empty()) return suite.saw_error() ? 1 : 0;
  fmt::print(out, "\n{}", summary(rates, suite.turns_per_board()));
  if (options.save) save_rates(rates, *options.save);
  const bool is_too_slow = options.compare && compare(before, rates, options, out);
  return is_too_slow || suite.saw_error() ? 1 : 0;
}

}  // namespace
}  // namespace lockstep::bench

int lockstep::run_benchmarks(std::span<const AnyGame> games, int argc, char** argv) {
  hold_closed_streams();
  try {
    return bench::run(games, std::vector<std::string>(argv, argv + argc));
  } catch (const Error& error) {
    std::fflush(stdout);
    fmt::print(stderr, "lockstep: {}\n", printable(error.what()));
    return 2;
  }
}
