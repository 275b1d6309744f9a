// What a check found.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/diagnose/diagnosis.h"
#include "check/mend/mending.h"
#include "check/panel/hearing.h"
#include "check/search/examine.h"
#include "check/watch/location.h"

namespace lockstep::check {

/// One run that is shown to the user.
struct ShownRun {
  TestCase test;
  std::string input;     ///< All that the program was given.
  std::string expected;  ///< All that it should have printed.
  std::string actual;    ///< Its output, cut around the first wrong line if it is long.
  std::string errors;    ///< What it wrote to standard error.
  std::string answer;    ///< The oracle's to the last board, whole.
  /// Of its output, where that is held to another program's. The two above are cut around it.
  std::optional<std::size_t> differing_line{};
  Stop shrinking = Stop::finished;
  std::size_t missed_line = 1;  ///< The first of `expected` that its output does not have.
  std::optional<Diagnosis> diagnosis{};
  Location location{};
  Mending mending{};
  std::vector<SuspectLine> lines{};  ///< The few that are named, likeliest first.
  std::string free_values{};         ///< See `with_free_values_hidden`.

  [[nodiscard]] const AnyBoard& board() const { return test.board(); }
};

struct Report {
  Verdict verdict = Verdict::agrees;
  std::string detail{};             ///< The compiler's words, the signal, the traceback.
  std::vector<NeededEdit> edits{};  ///< In the order of their lines.
  std::vector<std::string> notes{};
  Tried tried{};
  JudgesLimits judges_limits{};
  Hearing hearing{};
  std::optional<ShownRun> finding{};
  std::optional<Source> source{};    ///< With a finding, unless it is a command's.
  std::optional<ShownRun> passed{};  ///< The one board that was asked for, if it is right.
  double seconds = 0;                ///< All that came after the build, with the next three.
  double diagnosis_seconds = 0;
  double watching_seconds = 0;
  double mending_seconds = 0;

  [[nodiscard]] const std::optional<ShownRun>& shown() const { return finding ? finding : passed; }
};

}  // namespace lockstep::check
