// Runs a solution under its language's watcher, which tells which lines ran and what the variables
// held. A watcher knows no game, and nothing else in check/watch/ knows a language.
//
// A watcher is a warm program, as check/run/runner.h has them. For each board it reads the file
// `watch-request` in its working folder:
//
//   WIDTH MARK TURN NAME...
//
// It looks at all variables each time that line MARK is about to run, and when that line's function
// ends. From the TURN-th time until the next, it looks at the NAMEs after every line. A 0 stands
// for none, and the 200th time is the last. Only the first WIDTH items of a list count. It writes
// the file `watch-log`:
//
//   {"ran": [[line, function, count, first tick, last tick], ...],
//    "moments": [{"kind": "turn" | "end" | "write", "lines": [...], "values": {name: value}}, ...],
//    "crash": [line, its callers'...], "stopped": whether it ran too many lines}
//
// `values` has those that changed. A value is a number, a string, null, a list, or an object whose
// keys are those of a map, or the names of members after a dot. A key of several parts takes a
// level for each, and all but the last end with a comma.
//
// A watcher that fails by itself writes no log, so that its failure is never taken for the
// solution's. The last line of its standard error that is not indented then gives the reason.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "check/judge/judge.h"
#include "check/watch/value.h"

namespace lockstep::check {

inline constexpr int kMostTurnsWatched = 200;

struct WatchRequest {
  int mark = 0;
  int turn = 0;
  std::vector<std::string> followed{};
};

struct LineRuns {
  std::string function;  ///< Empty outside every function.
  int count = 0;
  std::int64_t first = 0;  ///< In ticks, of which each line that runs takes one.
  std::int64_t last = 0;
};

struct Look {
  /// For a write, its line and then its callers'. Else all that ran since the mark was last passed.
  std::vector<int> lines;
  Variables variables;
};

struct Log {
  bool fails = false;
  std::map<int, LineRuns> ran{};
  /// Before each turn, and after the last if its function ended.
  std::vector<Look> looks{};
  int turns_begun = 0;
  std::vector<Look> writes{};
  std::vector<int> crash{};  ///< Its line and then its callers', if it crashed.
  bool was_stopped = false;  ///< It ran more lines than any small board can need.
};

/// The program's build that has the watcher in it. Throws an Error that says why there is none.
Executable build_with_watcher(const Program& program);

struct VariableWatcher {
  const Judge& judge;            ///< Of the build that has the watcher in it.
  const Rules* rules = nullptr;  ///< With none, it tells only which lines ran.
  std::uint32_t hash_seed = 1;

  /// Nothing if the run broke a limit. Throws an Error that says why, if the watcher died.
  [[nodiscard]] std::optional<Log> run(const AnyBoard& board, const WatchRequest& request,
                                       int thread) const;
};

}  // namespace lockstep::check
