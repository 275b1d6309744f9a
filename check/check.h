// Holds a person's solution to the reference: builds it, searches for a board that breaks it, and
// says what is wrong.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check/diagnose/diagnosis.h"
#include "check/judge/verdict.h"

namespace lockstep::check {

struct Request {
  fs::path file{};  ///< Either this or `command`.
  std::optional<std::string> command{};
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> cases{};  ///< Generated boards, after the corpus.
  std::optional<double> seconds{};
  int jobs = 1;
  std::optional<double> time_limit{};
  std::size_t memory_limit_mb = 512;
  bool fresh = false;
  bool sanitize = true;
  double diagnosis_seconds = 2.5;
  std::vector<AnyBoard> corpus{};  ///< Lightest first.
  std::function<void(std::string_view activity, std::uint64_t boards)> on_progress{};
};

struct Finding {
  AnyBoard board;
  std::string expected;
  std::string actual;  ///< The program's output, cut if it is long.
  std::optional<Diagnosis> diagnosis;
};

struct Report {
  Verdict verdict = Verdict::agrees;
  std::uint64_t boards = 0;            ///< From the corpus and generated, with the plain build.
  std::uint64_t sanitized_boards = 0;  ///< Those that the sanitized build ran too.
  std::size_t situations = 0;
  double seconds = 0;            ///< After the build.
  double diagnosis_seconds = 0;  ///< Of those.
  std::string detail;            ///< The compiler's words, the signal, the traceback.
  std::vector<std::string> notes;
  std::optional<Finding> finding;
};

Report check_solution(const AnyGame& game, const Request& request);

}  // namespace lockstep::check
