#include "check/solution.h"

#include <algorithm>

#include "check/build/command.h"

namespace lockstep::check {
namespace {

constexpr std::size_t kDefaultMegabytes = 512;
constexpr std::size_t kOutputBytes = std::size_t{8} << 20;

Pace pace_of(const std::optional<Source>& source) {
  return source ? source->language->pace : Pace();
}

JudgesLimits limits_of(const AnyGame* game, const Pace& pace) {
  JudgesLimits limits;
  if (game != nullptr && game->judge_seconds)
    limits.seconds = pace.seconds.applied_to(*game->judge_seconds);
  if (game != nullptr && game->judge_megabytes)
    limits.megabytes = static_cast<std::size_t>(pace.megabytes.applied_to(*game->judge_megabytes));
  return limits;
}

/// A command's language is not known, and so nor is what the judge allows it.
std::optional<double> seconds_allowed_by(const Request& request, const JudgesLimits& judges) {
  if (request.time_limit || request.command || !judges.seconds) return request.time_limit;
  return kJudgesMargin * *judges.seconds;
}

}  // namespace

Solution::Solution(const Request& given, const AnyGame* game, const Workspace& workspace)
    : request(given),
      scratch(workspace.path()),
      source(request.command ? std::nullopt : std::optional(load_source(request.file))),
      judges_limits(limits_of(game, pace_of(source))),
      allowed_seconds(seconds_allowed_by(request, judges_limits)),
      limits(limits_to_enforce()),
      program(build(request.sanitize && game != nullptr)) {
  Executable plain = program.plain;
  if (request.fresh) plain.warm.clear();
  plain_ = start_pool(plain, limits, request.jobs, scratch.path());
}

Judge Solution::judge(Executable build, const Judge& like, int threads) const {
  return like.with(start_pool(std::move(build), limits, threads, scratch.path()));
}

os::Limits Solution::limits_to_enforce() const {
  const std::size_t megabytes = request.memory_limit_mb.value_or(
      source ? judges_limits.megabytes.value_or(kDefaultMegabytes) : kDefaultMegabytes);
  const double seconds = std::max(pace_of(source).time_limit, allowed_seconds.value_or(0));
  return {request.time_limit.value_or(seconds), megabytes << 20, kOutputBytes,
          stack_bytes_for(megabytes << 20), request.is_confined};
}

Program Solution::build(bool sanitize) const {
  request.progress(say("building"));
  if (!source) return command_program(request.command.value());
  return build(*source, sanitize, scratch.path());
}

Program Solution::build(Source text, bool sanitize, const fs::path& folder) const {
  return build_program(std::move(text),
                       {folder, limits.memory_bytes, sanitize, request.flags, request.is_confined});
}

}  // namespace lockstep::check
