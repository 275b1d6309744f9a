// The file of --save and --compare. docs/benchmarks.md has its format.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "base/output.h"
#include "bench/rates.h"

namespace lockstep::bench {

/// What all loops of one GAME/BOARDS do. Rates of different work cannot be compared.
struct WorkRecord {
  std::string origin;  ///< Only for messages, since the same boards may lie anywhere.
  std::uint64_t boards = 0;
  std::string digest;
  std::uint64_t turns = 0;
  std::string checksum;

  /// What a rate counts. A user's own boards may all be over before their first turn.
  [[nodiscard]] double units() const {
    return static_cast<double>(std::max<std::uint64_t>(turns, 1));
  }
};

/// By GAME/BOARDS.
using WorkRecords = std::map<std::string, WorkRecord>;

struct SavedRun {
  Rates rates;
  WorkRecords work{};  ///< Empty in the files of older versions.
};

/// What differs, as the end of a sentence, or nothing if the work is the same.
std::optional<std::string> difference_between(const WorkRecord& saved, const WorkRecord& now);

/// For --save.
Output saved_run_output(const fs::path& file);
void save_run(const SavedRun& run, const fs::path& file);
SavedRun load_run(const fs::path& file);

}  // namespace lockstep::bench
