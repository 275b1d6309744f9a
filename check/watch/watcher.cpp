#include "check/watch/watcher.h"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/os/system.h"
#include "base/text.h"
#include "fuzz/trace/panels.h"

namespace lockstep::check {
namespace {

using Json = nlohmann::ordered_json;

constexpr double kSecondsForOneWatch = 4;
constexpr std::size_t kLongestQuotedError = 300;
constexpr std::size_t kMostLogBytes = std::size_t{64} << 20;

Key key_named(std::string name) {
  const bool goes_on = name.ends_with(',');
  if (goes_on) name.pop_back();
  if (const auto index = number_in<int>(name)) return {*index, "", goes_on};
  return {0, std::move(name), goes_on};
}

Value value_from(const Json& json) {
  if (json.is_number_integer()) return Value::number(json.get<std::int64_t>());
  if (json.is_string()) return Value::text(json.get<std::string>());
  std::vector<Value::Part> parts;
  if (json.is_array()) {
    for (const Json& item : json)
      parts.push_back({{static_cast<int>(parts.size())}, value_from(item)});
    return Value::list(std::move(parts));
  }
  if (!json.is_object()) return {};
  for (const auto& item : json.items())
    parts.push_back({key_named(item.key()), value_from(item.value())});
  return Value::map(std::move(parts));
}

Log log_from(const Json& json) {
  Log log{.crash = json.at("crash"), .was_stopped = json.at("stopped")};
  for (const Json& line : json.at("ran"))
    log.ran[line.at(0)] = {line.at(1), line.at(2), line.at(3), line.at(4)};
  Variables variables;
  for (const Json& moment : json.at("moments")) {
    for (const auto& item : moment.at("values").items())
      variables[item.key()] = std::make_shared<const Value>(value_from(item.value()));
    const Look look{moment.at("lines"), variables};
    if (moment.at("kind") == "write") {
      log.writes.push_back(look);
      continue;
    }
    // A function that is called once a turn ends many times, and only the last is the game's end.
    log.looks.resize(static_cast<std::size_t>(log.turns_begun));
    log.looks.push_back(look);
    log.turns_begun += moment.at("kind") == "turn" ? 1 : 0;
  }
  return log;
}

/// Enough for the board's lines and figures, with a margin around them.
int width_for(const Rules* rules, const AnyBoard& board) {
  constexpr int kMargin = 6;
  const Scene scene = rules != nullptr ? fuzz::opening_scene(*rules, board) : Scene();
  int width = std::max(static_cast<int>(scene.figures.size()), kMargin);
  for (const lockstep::Panel& panel : fuzz::panels_of(scene.terrain))
    width = std::max({width, panel.area.rows, panel.area.columns});
  return kMargin + width;
}

/// Python and Java both indent the frames of a traceback, and not the line that names the error.
std::string cause_of_death(const os::Run& run) {
  if (run.end == os::Run::End::signalled)
    return say("it was ended by {signal}", os::signal_name(run.code));
  std::string cause = say("it ended with exit status {status}", run.code);
  for (const std::string_view line : lines_of(run.errors)) {
    if (line.find_first_not_of(" \t") == 0) cause = shortened(line, kLongestQuotedError);
  }
  return cause;
}

/// A linker's last word is only that it has failed, so the first error is the one that tells.
std::string first_error_in(std::string_view words) {
  for (const std::string_view line : lines_of(words)) {
    if (contains_any(lower_case(line), {"error", "undefined reference", "multiple definition"}))
      return shortened(line, kLongestQuotedError);
  }
  return shortened(single_spaced(words), kLongestQuotedError);
}

}  // namespace

Executable build_with_watcher(const Program& program) try {
  return program.build_watched(program);
} catch (const CompileError& error) {
  fail("lockstep could not build its watcher, which is no fault of the program: {error}",
       first_error_in(error.what()));
}

std::optional<Log> VariableWatcher::run(const AnyBoard& board, const WatchRequest& request,
                                        int thread) const {
  RunOptions options{Mode::fastest, thread, kSecondsForOneWatch};
  options.files["watch-request"] = fmt::format("{} {} {} {}", width_for(rules, board), request.mark,
                                               request.turn, joined(request.followed, " "));
  const Judgement judgement = judge.run({{board}, hash_seed}, options);
  const fs::path path = judge.folder(thread) / "watch-log";
  if (!fs::exists(path)) {
    if (judgement.has_run_away() || judgement.is_dropped) return std::nullopt;
    fail("lockstep's watcher stopped early: {reason}", cause_of_death(judgement.run));
  }
  if (fs::file_size(path) > kMostLogBytes) return std::nullopt;
  const Json json = Json::parse(read_file(path, kMostLogBytes), nullptr, false);
  if (json.is_discarded()) return std::nullopt;
  Log log = log_from(json);
  log.fails = !judgement.has_right_answer || !log.crash.empty();
  return log;
}

}  // namespace lockstep::check
