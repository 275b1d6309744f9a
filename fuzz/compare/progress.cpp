#include "fuzz/compare/progress.h"

#include <type_traits>
#include <utility>

#include "base/text.h"

namespace lockstep::fuzz {
namespace {

template <class R, class... Args>
void report(std::function<R(Args...)>& member, Activity activity, Progress& progress) {
  if (!member) return;
  member = [activity, &progress, call = std::move(member)](Args... args) -> R {
    const Activity outer = progress.activity;
    progress.beat();
    progress.enter(activity);
    if constexpr (std::is_void_v<R>) {
      call(std::forward<Args>(args)...);
      progress.enter(outer);
    } else {
      R result = call(std::forward<Args>(args)...);
      // Whoever starts the reference goes on to play it.
      if (activity != Activity::reference) progress.enter(outer);
      return result;
    }
  };
}

/// "the optimized engine", "the game's `generate`".
std::string culprit_of(Activity activity, const std::string& engine) {
  if (activity == Activity::harness) return say("a worker");
  if (activity <= Activity::reference)
    return say("the {engine} engine", activity == Activity::engine ? engine : "reference");
  constexpr std::array kMembers{"generate", "vary", "shrinks", "read", "write", "scene"};
  return say("the game's `{member}`", kMembers.at(static_cast<std::size_t>(activity) -
                                                  static_cast<std::size_t>(Activity::generate)));
}

}  // namespace

void Progress::beat(double more_seconds) {
  allowance.store(more_seconds, std::memory_order_relaxed);
  beats.store(beats + 1, std::memory_order_relaxed);
}

void Progress::begin(std::size_t index, double more_seconds) {
  board.store(index, std::memory_order_relaxed);
  turn.store(0, std::memory_order_relaxed);
  beat(more_seconds);
}

Input reporting_to(Progress& progress, Input input) {
  report(input.generate, Activity::generate, progress);
  report(input.vary, Activity::vary, progress);
  report(input.shrinks, Activity::shrinks, progress);
  report(input.read, Activity::read, progress);
  report(input.write, Activity::write, progress);
  return input;
}

Rules reporting_to(Progress& progress, Rules rules) {
  report(rules.reference.start, Activity::reference, progress);
  report(rules.scene, Activity::scene, progress);
  return rules;
}

std::string describe(const WorkerFailure& failure, const std::string& engine) {
  const std::string culprit = culprit_of(failure.activity, engine);
  if (failure.kind == WorkerFailure::Kind::hang) return say("{culprit} hangs", culprit);
  if (failure.kind == WorkerFailure::Kind::endless)
    return say("{culprit} plays on and on, and the game does not end", culprit);
  const auto& [sanitizer, fault, place, symptom, text] = failure.report;
  // A leak is seen only once both engines are done.
  const std::string what =
      sanitizer.empty()             ? say("{culprit} crashes with {cause}", culprit, failure.cause)
      : sanitizer == kLeakSanitizer ? say("LeakSanitizer finds memory that is never freed")
                                    : say("{sanitizer} reports {fault} in {culprit}", sanitizer,
                                          printable_line(fault), culprit);
  return place.empty() ? what : say("{problem}, at {place}", what, printable_line(place));
}

}  // namespace lockstep::fuzz
