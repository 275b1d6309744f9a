// What a command has to show, in whichever form was asked for.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "check/check.h"
#include "cli/rules/rule_page.h"
#include "fuzz/campaign/campaign.h"
#include "fuzz/campaign/stats.h"
#include "fuzz/corpus/corpus.h"
#include "fuzz/trace/trace.h"

namespace lockstep::cli {

using fuzz::make_trace;
using fuzz::Trace;

struct Focus {
  int turn = 0;
  std::optional<std::size_t> step{};  ///< Of the right game.
};

/// A shard on another machine that did not play its part.
struct LostShard {
  std::uint64_t number = 0;  ///< From 1.
  std::string problem;
  std::string repeat;
};

struct FuzzResult {
  std::uint64_t seed = 0;
  fuzz::CampaignReport report;
  bool is_mutant = false;
  std::string repeat{};
  std::string debug{};
  std::string saved{};
  std::vector<std::string> complaints{};  ///< Of the health checks.
  std::optional<fuzz::Stats> stats{};
  bool is_one_shard = false;
  // For a run on many machines.
  std::uint64_t shards = 0;
  std::vector<LostShard> lost{};
  std::vector<std::string> also_saved{};  ///< The findings of the other shards.

  [[nodiscard]] bool has_passed() const {
    return !report.finding && !report.is_interrupted && complaints.empty() && lost.empty();
  }
};

struct ReplayResult {
  std::vector<std::string> names;  ///< Of all cases, the broken ones too.
  std::vector<fuzz::BrokenCase> failures;
  double seconds = 0;
};

struct CheckResult {
  std::string solution;  ///< The file or the command.
  const AnyGame* game = nullptr;
  /// Owns `game`, if that is held to other programs.
  std::shared_ptr<const AnyGame> puzzle{};
  /// Nothing if the user named both the game and the file.
  std::optional<check::Recognition> recognition{};
  std::uint64_t seed = 0;
  // Why there is no report, for a file of a folder.
  std::string skipped{};  ///< It is no solution of these games.
  std::string problem{};  ///< It could not be checked.
  check::Report report{};
  std::optional<Trace> trace{};
  std::vector<Passage> quoted_rules{};  ///< Those that the diagnosis names, each once.
  std::string rules_command{};          ///< It prints all the rules.
  std::string input_file{};             ///< Has the input, if that is too long to print.
  std::string repeat{};
  std::string saved{};
  std::string page{};
  /// If the finding was printed before its diagnosis, how many notes it had then.
  std::optional<std::size_t> notes_printed{};

  /// The verdict's name, "skipped" or "error".
  [[nodiscard]] std::string_view outcome() const {
    return !skipped.empty() ? "skipped" : !problem.empty() ? "error" : to_string(report.verdict);
  }
  [[nodiscard]] const std::string& detail() const {
    return !skipped.empty() ? skipped : !problem.empty() ? problem : report.detail;
  }
};

}  // namespace lockstep::cli
