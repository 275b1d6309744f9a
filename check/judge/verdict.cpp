#include "check/judge/verdict.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/os/system.h"
#include "base/text.h"

namespace lockstep::check {
namespace {

bool is_all_numbers(std::string_view text) {
  return text.find_first_not_of("0123456789- \t\r\n") == std::string_view::npos;
}

/// The answer stands clear of the rest: on the first or last line, on the only line of numbers,
/// or at the very end after words.
bool has_answer_among_text(std::string_view output, std::string_view expected) {
  std::vector<std::string> lines;
  for (const std::string_view line : lines_of(output)) {
    if (!tokens_of(line).empty()) lines.push_back(single_spaced(line));
  }
  if (lines.empty()) return false;
  if (lines.front() == expected || lines.back() == expected) return true;
  if (std::ranges::count_if(lines, is_all_numbers) == 1 &&
      std::ranges::count(lines, expected) == 1) {
    return true;
  }
  const std::string all = joined(lines, " ");
  return all.ends_with(fmt::format(" {}", expected)) && !is_all_numbers(all);
}

/// "IndexError", "java.lang.NullPointerException": the first such word that starts a line.
std::string exception_in(std::string_view errors) {
  for (std::string_view line : lines_of(errors)) {
    if (line.starts_with("Exception in thread")) {
      line.remove_prefix(line.rfind("\" ", line.find(':')) + 2);
    }
    const std::string_view word = line.substr(0, line.find_first_of(": "));
    if (word.ends_with("Error") || word.ends_with("Exception")) return std::string(word);
  }
  return "";
}

bool ran_out_of_memory(std::string_view errors) {
  return contains_any(errors,
                      {"std::bad_alloc", "MemoryError", "heap out of memory", "allocation failed"});
}

/// A complaint without its addresses and values, which change as a board shrinks.
std::string kind_of(std::string_view complaint) {
  std::string kind(complaint.substr(0, std::min(complaint.find(" on "), complaint.find("0x"))));
  std::erase_if(kind, [](char c) { return (c >= '0' && c <= '9') || c == '-'; });
  return kind;
}

std::pair<Verdict, std::string> classify(const os::Run& run, std::string_view answer,
                                         std::string_view expected) {
  if (run.end == os::Run::End::timeout) return {Verdict::timeout, ""};
  if (run.end == os::Run::End::output_limit) return {Verdict::output_limit, ""};
  if (run.succeeded() && answer == expected) return {Verdict::agrees, ""};
  // A thread of Java's or Python's can die of an exception and leave the exit status 0.
  const bool died = !run.succeeded() || (answer.empty() && !exception_in(run.errors).empty());
  if (run.end == os::Run::End::memory_limit || (died && ran_out_of_memory(run.errors))) {
    return {Verdict::memory_limit, ""};
  }
  if (!died) {
    return {Verdict::wrong_answer,
            std::string(has_answer_among_text(run.output, expected) ? kExtraText : "")};
  }
  if (run.end == os::Run::End::signalled) return {Verdict::crash, os::signal_name(run.code)};
  std::string exception = exception_in(run.errors);
  if (!exception.empty()) return {Verdict::crash, std::move(exception)};
  return {Verdict::crash, answer == expected ? std::string(kExitStatusOnly)
                                             : fmt::format("exit status {}", run.code)};
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 9> kNames{
      "agrees",       "wrong-answer",        "crash", "timeout",      "memory-limit",
      "output-limit", "undefined-behaviour", "flaky", "compile-error"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

Judgement judge_run(os::Run run, std::string_view expected, bool is_sanitized) {
  std::string answer = single_spaced(run.output);
  auto [verdict, symptom] = classify(run, answer, expected);
  if (is_sanitized && verdict != Verdict::agrees) {
    const bool too_heavy = verdict == Verdict::timeout || verdict == Verdict::memory_limit;
    verdict = too_heavy ? Verdict::agrees : Verdict::undefined_behaviour;
    symptom = kind_of(sanitizer_complaint(run.errors));
  }
  return {verdict, std::move(symptom), std::move(answer), std::move(run)};
}

std::string_view sanitizer_complaint(std::string_view errors) {
  for (const std::string_view line : lines_of(errors)) {
    for (const std::string_view mark : {"runtime error: ", "ERROR: AddressSanitizer: "}) {
      if (contains(line, mark)) return line.substr(line.find(mark) + mark.size());
    }
    if (contains(line, "Assertion '")) return line.substr(line.find("Assertion '"));
  }
  return {};
}

bool sanitizer_cannot_start(std::string_view errors) {
  return contains_any(errors,
                      {"ReserveShadowMemoryRange", "Shadow memory range",
                       "ASan runtime does not come first", "error while loading shared libraries"});
}

}  // namespace lockstep::check
