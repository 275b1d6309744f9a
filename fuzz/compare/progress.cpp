#include "fuzz/compare/progress.h"

#include <utility>

#include <lockstep/message.h>

namespace lockstep::fuzz {
namespace {

template <class R, class... Args>
void report(std::function<R(Args...)>& member, Stage stage, Progress& progress) {
  if (!member) return;
  member = [stage, &progress, call = std::move(member)](Args... args) -> R {
    const Stage outer = progress.stage;
    progress.beat();
    progress.enter(stage);
    if constexpr (std::is_void_v<R>) {
      call(std::forward<Args>(args)...);
      progress.enter(outer);
    } else {
      R result = call(std::forward<Args>(args)...);
      // Whoever starts the reference goes on to play it.
      if (stage != Stage::reference) progress.enter(outer);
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

AnyGame reporting_to(Progress& progress, AnyGame game) {
  report(game.reference.start, Stage::reference, progress);
  report(game.generate, Stage::generate, progress);
  report(game.vary, Stage::vary, progress);
  report(game.shrinks, Stage::shrinks, progress);
  report(game.read, Stage::read, progress);
  report(game.write, Stage::write, progress);
  report(game.scene, Stage::scene, progress);
  return game;
}

std::string describe(const WorkerFailure& failure, const std::string& engine) {
  if (failure.stage == Stage::harness) return say("a worker ends with {cause}", failure.cause);
  if (failure.stage <= Stage::reference) {
    const std::string name = failure.stage == Stage::engine ? engine : "reference";
    return failure.hung ? say("the {engine} engine hangs", name)
                        : say("the {engine} engine crashes with {cause}", name, failure.cause);
  }
  constexpr std::array kMembers{"generate", "vary", "shrinks", "read", "write", "scene"};
  const char* const member = kMembers.at(static_cast<std::size_t>(failure.stage) -
                                         static_cast<std::size_t>(Stage::generate));
  return failure.hung ? say("the game's `{member}` hangs", member)
                      : say("the game's `{member}` crashes with {cause}", member, failure.cause);
}

}  // namespace lockstep::fuzz
