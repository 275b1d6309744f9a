#include "bench/loop.h"

#include <algorithm>
#include <vector>

#include "base/error.h"
#include "base/names.h"
#include "base/text.h"
#include "fuzz/solve/solve.h"

namespace lockstep::bench {
namespace {

std::string loop_name_of(const detail::AnyShortcut& shortcut) {
  return lower_case(replaced_all(shortcut.name, " ", "-"));
}

}  // namespace

std::string find_loop(const AnyGame& game, std::string_view name) {
  std::vector<std::string> names(kLoops.begin(), kLoops.end());
  for (const detail::AnyShortcut& shortcut : fuzz::rules_of(game).optimized.shortcuts) {
    if (shortcut.takes_batches) names.push_back(loop_name_of(shortcut));
  }
  const auto found = std::ranges::find(names, folded_name(name), folded_name);
  if (found != names.end()) return *found;
  fail("{game} has no loop '{name}'; its loops are {loops}. See --help for the other words",
       game.name, name, listed(names));
}

Loop::Loop(const AnyGame& game, std::string_view name, std::span<const AnyBoard> boards)
    : game_(game), boards_(boards) {
  const Rules& rules = fuzz::rules_of(game);
  const std::vector<detail::AnyShortcut>& shortcuts = rules.optimized.shortcuts;
  if (name == "reference" || name == "turn-loop") {
    engine_ = name == "reference" ? &rules.reference : &rules.optimized;
  } else if (name == "whole-game" || name == "solve") {
    shortcut_ = &shortcuts.front();
  } else {
    shortcut_ = &*std::ranges::find(shortcuts, name, loop_name_of);
  }
  if (name == "solve") text_ = fuzz::write_boards(game.input, boards);
}

void Loop::run() {
  if (engine_ != nullptr) {
    work_ = engine_->play_through(boards_);
  } else if (text_.empty()) {
    answers_ = shortcut_->solve(boards_).all();
  } else {
    answers_.clear();
    BoardReader reader(text_, "boards");
    fuzz::solve_stream(game_.input, fuzz::rules_of(game_).optimized, reader, 1,
                       [&](std::string_view lines) { answers_ += lines; });
  }
}

std::uint64_t Loop::checksum() const {
  if (engine_ != nullptr) return work_.checksum;
  std::uint64_t checksum = 0;
  for (const std::string_view number : tokens_of(answers_)) {
    // A negative number wraps around, as it does in the reference's checksum.
    checksum = detail::fold(checksum, std::stoull(std::string(number)));
  }
  return checksum;
}

std::uint64_t Loop::turns(std::uint64_t reference_turns) const {
  if (engine_ != nullptr) return work_.turns;
  if (!shortcut_->takes_batches) return reference_turns;
  std::uint64_t turns = 0;
  if (shortcut_->watch) shortcut_->watch(boards_, [&](std::size_t, int, const void*) { ++turns; });
  return turns;
}

std::string Loop::shortcut_name() const {
  return shortcut_ != nullptr && shortcut_->takes_batches ? loop_name_of(*shortcut_) : "";
}

std::size_t Loop::least_batch() const {
  return shortcut_name().empty() ? 1 : std::max<std::size_t>(1, shortcut_->best_batch);
}

}  // namespace lockstep::bench
