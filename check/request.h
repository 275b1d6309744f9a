// All that a check is told.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "check/search/last_failure.h"
#include "check/search/plan.h"

namespace lockstep::check {

struct Report;

struct Request {
  fs::path file{};  ///< Either this or `command`.
  std::optional<std::string> command{};
  os::Command flags{};
  std::vector<std::string> against{};  ///< Files of other programs, to take the oracle's place.
  // Each is a source file or a command.
  std::optional<std::string> validator{};
  std::optional<std::string> generator{};
  std::span<const AnyGame> games{};    ///< All that it might be a solution of.
  const AnyGame* mentioned = nullptr;  ///< By the solution's folder or its text.
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> cases{};  ///< Generated boards, after the corpus.
  std::optional<double> seconds{};
  int jobs = 1;
  std::optional<double> time_limit{};
  std::optional<std::size_t> memory_limit_mb{};
  bool is_confined = true;
  bool forgives_edits = false;
  bool fresh = false;
  bool sanitize = true;
  // The program's own time, over all cores, that four of the stages may use.
  double diagnosis_seconds = 10;
  double watching_seconds = 5;
  double mending_seconds = 5;         ///< With 0, no edit is tried.
  double climbing_seconds = 3;        ///< In the search for slow boards.
  std::optional<int> shrink_tries{};  ///< By default, as many as suit the language.
  bool watch_variables = true;
  std::vector<AnyBoard> corpus{};                ///< In the order to try.
  std::optional<AnyBoard> input{};               ///< To judge in place of a search.
  std::optional<EarlierFailure> last_failure{};  ///< To try before the search.
  OnProgress on_progress{};
  std::function<void()> on_last_failure_fixed{};
  /// Gets the report as soon as it has a finding, and before the diagnosis. Later, notes are only
  /// added.
  std::function<void(const Report&)> on_finding{};

  void progress(std::string_view activity, std::uint64_t boards = 0) const {
    if (on_progress) on_progress(activity, boards);
  }
};

}  // namespace lockstep::check
