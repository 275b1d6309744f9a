// The first stage of a check: a solution's builds, and the limits that they are held to.
#pragma once

#include <memory>
#include <optional>

#include "check/request.h"
#include "check/run/workspace.h"

namespace lockstep::check {

/// The puzzle's own limits for the solution's language, where they are known.
struct JudgesLimits {
  std::optional<double> seconds;
  std::optional<std::size_t> megabytes;
};

/// A judge's machine was another than this one, but not this many times as fast.
inline constexpr double kJudgesMargin = 2;

class Solution {
 public:
  /// With no game, it is held to no puzzle's limits, and is not built with sanitizers. Throws
  /// CompileError.
  Solution(const Request& given, const AnyGame* game, const Workspace& workspace);

  /// A judge that runs the plain build on that game's boards.
  [[nodiscard]] Judge judge(const AnyGame& game) const { return judge(game.input, game.oracle); }
  [[nodiscard]] Judge judge(const Input& input, const Oracle& oracle) const {
    return {input, oracle, plain_};
  }
  /// A judge that runs another build, with the game and the habits of `like`.
  [[nodiscard]] Judge judge(Executable build, const Judge& like, int threads) const;

  /// Builds a text of the solution's as it did the original. Throws CompileError.
  [[nodiscard]] Program build(Source text, bool sanitize, const fs::path& folder) const;

  const Request& request;
  ScratchFolder scratch;
  std::optional<Source> source;  ///< Nothing for a command.
  JudgesLimits judges_limits;
  /// A board that takes longer is a timeout, however hard it is. Nothing if no limit is known.
  std::optional<double> allowed_seconds;
  os::Limits limits;
  Program program;

 private:
  [[nodiscard]] os::Limits limits_to_enforce() const;
  [[nodiscard]] Program build(bool sanitize) const;

  std::shared_ptr<RunnerPool> plain_;
};

}  // namespace lockstep::check
