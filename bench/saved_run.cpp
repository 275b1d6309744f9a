#include "bench/saved_run.h"

#include <string_view>

#include <nlohmann/json.hpp>

#include "base/encoding.h"
#include "base/error.h"
#include "base/text.h"

namespace lockstep::bench {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WorkRecord, origin, boards, digest, turns, checksum)

namespace {

constexpr std::string_view kNoiseSuffix = ":noise";
constexpr std::string_view kWorkSuffix = ":work";
constexpr std::size_t kMaxSavedBytes = std::size_t{1} << 20;

std::optional<SavedRun> parse_run(std::string_view text) try {
  const nlohmann::json saved = nlohmann::json::parse(to_utf8(text));
  if (!saved.is_object()) return std::nullopt;
  SavedRun run;
  for (const auto& item : saved.items()) {
    const std::string& key = item.key();
    if (!contains(key, "/")) return std::nullopt;
    const std::string name = key.substr(0, key.rfind(':'));
    if (key.ends_with(kWorkSuffix)) {
      run.work[name] = item.value().get<WorkRecord>();
    } else if (key.ends_with(kNoiseSuffix)) {
      run.rates[name].noise = item.value().get<double>();
    } else {
      run.rates[key].best = item.value().get<double>();
    }
  }
  std::erase_if(run.rates, [](const auto& named) { return named.second.best <= 0; });
  return run;
} catch (const nlohmann::json::exception&) {
  return std::nullopt;
}

std::string boards_of(const WorkRecord& work) {
  return say("{boards} from {origin} (digest {digest})", count_boards(work.boards), work.origin,
             work.digest);
}

}  // namespace

std::optional<std::string> difference_between(const WorkRecord& saved, const WorkRecord& now) {
  if (saved.boards != now.boards || saved.digest != now.digest)
    return say("the boards were {saved}, and are now {now}", boards_of(saved), boards_of(now));
  if (saved.checksum != now.checksum) {
    return say(
        "the boards are the same, but the checksum of their answers was {saved}, and is now {now}",
        saved.checksum, now.checksum);
  }
  if (saved.turns != now.turns) {
    return say("the boards are the same, but they took {saved}, and now take {now}",
               count_turns(saved.turns), count_turns(now.turns));
  }
  return std::nullopt;
}

Output saved_run_output(const fs::path& file) {
  return {"--save", file, [](std::string_view text) { return parse_run(text).has_value(); }};
}

void save_run(const SavedRun& run, const fs::path& file) {
  nlohmann::json saved = nlohmann::json::object();
  for (const auto& [name, rate] : run.rates) {
    saved[name] = rate.best;
    if (rate.noise) saved[name + std::string(kNoiseSuffix)] = *rate.noise;
  }
  for (const auto& [name, work] : run.work) saved[name + std::string(kWorkSuffix)] = work;
  // A path need not be UTF-8.
  saved_run_output(file).write(saved.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) +
                               '\n');
}

SavedRun load_run(const fs::path& file) {
  const std::optional<SavedRun> run = parse_run(read_file(file, kMaxSavedBytes));
  if (!run) fail("{file} is not a file that --save wrote", file.native());
  return *run;
}

}  // namespace lockstep::bench
