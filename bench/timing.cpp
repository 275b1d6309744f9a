#include "bench/timing.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "base/error.h"
#include "base/os/system.h"
#include "base/output.h"
#include "base/text.h"
#include "bench/arguments.h"
#include "bench/help.h"
#include "bench/suite.h"
#include "bench/summary.h"
#include "fuzz/game/names.h"

namespace lockstep::bench {
namespace {

/// Google Benchmark refuses a unit here up to version 1.7.1, and later versions warn without one.
constexpr const char* kShortRepetitions =
    LOCKSTEP_MIN_TIME_HAS_UNIT != 0 ? "--benchmark_min_time=0.05s" : "--benchmark_min_time=0.05";

constexpr std::size_t kMaxReportBytes = std::size_t{1} << 30;
/// Each of Google Benchmark's formats describes the machine within this many bytes.
constexpr std::size_t kReportHeadBytes = 1000;

struct Options {
  std::optional<fs::path> report;  ///< The file for Google Benchmark's own report.
  std::optional<fs::path> save;
  std::optional<fs::path> compare;
  std::optional<double> max_slowdown;
  std::optional<fs::path> boards;
  std::optional<std::string> game;
  std::vector<std::string> for_google;
};

Options parse_options(std::span<const std::string> words) {
  const Arguments arguments(words.subspan(1), {"--benchmark_out", "--save", "--compare",
                                               "--max-slowdown", "--boards", "--game"});
  Options options{
      .report = arguments.value_of("--benchmark_out"),
      .save = arguments.value_of("--save"),
      .compare = arguments.value_of("--compare"),
      .max_slowdown = arguments.max_slowdown(),
      .boards = arguments.value_of("--boards"),
      .game = arguments.value_of("--game"),
      .for_google = {words.front(), "--benchmark_counters_tabular=true", kShortRepetitions}};
  if (options.max_slowdown && !options.compare) fail("--max-slowdown needs --compare FILE");

  // Our defaults come first, so that the user's own flags override them.
  std::vector<std::string>& flags = options.for_google;
  if (options.save || options.compare) {
    // Interleaving spreads each benchmark over the whole run, so a slow spell affects all alike.
    flags.insert(flags.end(),
                 {"--benchmark_repetitions=9", "--benchmark_enable_random_interleaving=true",
                  "--benchmark_display_aggregates_only=true"});
  }
  flags.insert(flags.end(), arguments.rest().begin(), arguments.rest().end());
  return options;
}

/// The progress bar needs this flag, and Google Benchmark keeps its value to itself.
std::size_t repetitions_in(std::span<const std::string> flags) {
  const auto given =
      Arguments(flags, {"--benchmark_repetitions"}).value_of("--benchmark_repetitions");
  return std::max<std::size_t>(1, number_in<std::size_t>(given.value_or("")).value_or(1));
}

/// `words` must outlive the run, as Google Benchmark keeps a pointer to the first.
void initialize_google(std::vector<std::string>& words) {
  std::vector<char*> arguments = os::pointers_to(words);
  int count = static_cast<int>(words.size());
  benchmark::Initialize(&count, arguments.data(), [] {
    benchmark::PrintDefaultHelp();
    fmt::print("\nlockstep adds:\n{}", kHelp);
  });
  if (count > 1) fail("cannot use '{option}'; see --help", arguments[1]);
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
  if (options.save) outputs.push_back(saved_run_output(*options.save));
  if (options.report) outputs.push_back(report_output(*options.report));
  require_writable(outputs);
}

void add_workloads(Suite& suite, std::span<const AnyGame> games, const Options& options) {
  if (options.game) games = {&fuzz::find_game(games, *options.game), 1};
  if (options.boards) {
    for (const AnyGame* game : games_at(games, *options.boards))
      suite.add(*game, BoardSource(*options.boards));
    return;
  }
  for (const AnyGame& game : games) {
    for (const Tier& tier : kTiers) suite.add(game, BoardSource(tier));
  }
}

std::string names_in(const WorkRecords& records) {
  std::vector<std::string> names;
  for (const auto& [name, work] : records) names.push_back(name);
  return listed(names);
}

void require_same_work(const WorkRecords& saved, const WorkRecords& now, const fs::path& file) {
  if (std::ranges::none_of(now, [&](const auto& named) { return saved.contains(named.first); })) {
    fail("{file} has none of these benchmarks: it timed {saved}, and this run has {now}",
         file.native(), names_in(saved), names_in(now));
  }
  std::string differences;
  for (const auto& [name, work] : now) {
    if (!saved.contains(name)) continue;
    if (const std::optional<std::string> difference = difference_between(saved.at(name), work))
      differences += fmt::format("\n  {}: {}", name, *difference);
  }
  if (!differences.empty()) {
    fail("{file} timed other work, so its rates cannot be compared with this run's:{differences}",
         file.native(), differences);
  }
}

/// Returns whether a loop is too slow.
bool show_changes(const SavedRun& before, const SavedRun& after, const Options& options,
                  std::FILE* out) {
  std::map<std::string, Change> changes;
  for (const auto& [name, rate] : after.rates) {
    if (before.rates.contains(name)) changes[name] = change_between(before.rates.at(name), rate);
  }
  if (changes.empty())
    fail("{file} has none of the benchmarks that were run", options.compare->native());
  fmt::print(out, "\n{}", summary(changes));
  if (before.work.empty()) {
    fmt::print(out, "{}\n",
               say("{file} does not record its boards or answers, so it could not be checked that "
                   "it timed the same work.",
                   printable_line(options.compare->native())));
  }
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

}  // namespace

int time_benchmarks(std::span<const AnyGame> games, std::span<const std::string> words) {
  Options options = parse_options(words);
  require_outputs(options);
  // Google Benchmark empties its file before it starts, so it is given one of ours.
  const Descriptor draft = os::memory_file();
  const fs::path report = os::process_folder(getpid()) / "fd" / std::to_string(draft.number());
  if (options.report) options.for_google.push_back("--benchmark_out=" + report.native());
  initialize_google(options.for_google);
  const SavedRun before = options.compare ? load_run(*options.compare) : SavedRun();
  std::function<void(const WorkRecords&)> check_work;
  if (!before.work.empty())
    check_work = [&](const WorkRecords& work) {
      require_same_work(before.work, work, *options.compare);
    };
  Suite suite(repetitions_in(options.for_google), check_work);
  add_workloads(suite, games, options);
  benchmark::BenchmarkReporter* const reporter = benchmark::CreateDefaultDisplayReporter();
  if (benchmark::RunSpecifiedBenchmarks(reporter) == 0) fail("no benchmark matches the filter");
  if (options.report) report_output(*options.report).write(read_file(report, kMaxReportBytes));

  // Our summary would spoil JSON or CSV, so with those it goes to standard error.
  std::FILE* const out =
      dynamic_cast<benchmark::ConsoleReporter*>(reporter) != nullptr ? stdout : stderr;
  const SavedRun run = suite.results();
  if (run.rates.empty() && !suite.saw_error() && (options.save || options.compare)) {
    fail("no benchmark was timed, so there is nothing to save or compare");
  }
  if (run.rates.empty()) return suite.saw_error() ? 1 : 0;
  fmt::print(out, "\n{}", summary(run));
  if (options.save) save_run(run, *options.save);
  const bool is_too_slow = options.compare && show_changes(before, run, options, out);
  return is_too_slow || suite.saw_error() ? 1 : 0;
}

}  // namespace lockstep::bench
