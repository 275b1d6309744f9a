// Finds the user's own line, by watching the program on small boards. docs/diagnosis.md has the
// method and its measured accuracy.
#pragma once

#include <climits>
#include <span>

#include "check/watch/location.h"
#include "check/watch/watcher.h"

namespace lockstep::check {

struct Witnesses {
  const AnyBoard& shown;
  std::span<const AnyBoard> failing;  ///< Small ones first, here and below.
  std::span<const AnyBoard> passing;
  /// Fuller boards, on which a variable is told from those that only look like it.
  std::span<const AnyBoard> unseen{};
  int latest_turn = INT_MAX;  ///< By which it is known to have gone wrong on the shown board.
  const AnyEngine* mutant = nullptr;  ///< The one that gives all of its answers, if one does.
  // What it does on the shown board by itself. A watcher may stop or crash a program that would
  // not.
  bool crashes = false;
  bool runs_away = false;
};

Location locate(const Source& source, const VariableWatcher& watcher, const Witnesses& witnesses,
                const Deadline& deadline);

}  // namespace lockstep::check
