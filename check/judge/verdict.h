// What one run of a program amounts to.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/os/process.h"

namespace lockstep::check {

enum class Verdict : std::uint8_t {
  agrees,
  wrong_answer,
  crash,
  timeout,
  memory_limit,
  output_limit,
  undefined_behaviour,
  flaky,
  compile_error,
};

/// "wrong-answer".
std::string_view to_string(Verdict verdict);

/// Symptoms of a program whose rules are right.
inline constexpr std::string_view kExtraText = "extra text";
inline constexpr std::string_view kExitStatusOnly = "exit status only";

struct Judgement {
  Verdict verdict = Verdict::agrees;
  /// Tells failures with one verdict apart: a signal, a type of exception, a sanitizer's complaint.
  std::string symptom;
  std::string answer;  ///< The output's tokens, with single spaces.
  os::Run run;

  [[nodiscard]] bool agrees() const { return verdict == Verdict::agrees; }
  [[nodiscard]] bool is_like(const Judgement& other) const {
    return verdict == other.verdict && symptom == other.symptom;
  }
};

/// `expected` has single spaces. A sanitized build is run only after the plain one has agreed, so
/// whatever it does otherwise is undefined behaviour, unless it only ran out of time or memory.
Judgement judge_run(os::Run run, std::string_view expected, bool is_sanitized);

/// The line in which a sanitizer or the standard library says what is wrong, or nothing.
std::string_view sanitizer_complaint(std::string_view errors);

/// The sanitizers' runtime gave up before the program began, as under `ulimit -v` or LD_PRELOAD.
bool sanitizer_cannot_start(std::string_view errors);

}  // namespace lockstep::check
