#include "fuzz/compare/progress.h"

#include <type_traits>
#include <utility>

#include <lockstep/message.h>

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

}  // namespace

void Progress::beat(std::size_t boards) {
  batch_size.store(boards, std::memory_order_relaxed);
  beats.store(beats + 1, std::memory_order_relaxed);
}

void Progress::begin(std::size_t index, std::size_t boards) {
  board.store(index, std::memory_order_relaxed);
  turn.store(0, std::memory_order_relaxed);
  beat(boards);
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
  if (failure.activity == Activity::harness)
    return say("a worker ends with {cause}", failure.cause);
  if (failure.activity <= Activity::reference) {
    const std::string name = failure.activity == Activity::engine ? engine : "reference";
    return failure.hung ? say("the {engine} engine hangs", name)
                        : say("the {engine} engine crashes with {cause}", name, failure.cause);
  }
  constexpr std::array kMembers{"generate", "vary", "shrinks", "read", "write", "scene"};
  const char* const member = kMembers.at(static_cast<std::size_t>(failure.activity) -
                                         static_cast<std::size_t>(Activity::generate));
  return failure.hung ? say("the game's `{member}` hangs", member)
                      : say("the game's `{member}` crashes with {cause}", member, failure.cause);
}

}  // namespace lockstep::fuzz
