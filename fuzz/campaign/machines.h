// Runs the shards of a campaign elsewhere. GNU parallel or Slurm does the scheduling, and this only
// packs what a shard needs and collects what it printed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"

namespace lockstep::fuzz {

struct Dispatch {
  /// As GNU parallel's --sshlogin takes them. With none, the shards are a Slurm array.
  std::optional<std::string> hosts{};
  std::uint64_t shards = 1;
  /// For each shard. By default all of a host's cores, or Slurm's task's.
  std::optional<int> jobs{};
  std::vector<std::string> arguments{};  ///< For a copy of this program, before its --shard.
  std::vector<fs::path> corpus{};        ///< The folders of games, which it finds in its ./corpus.
};

struct ShardOutput {
  std::string text;
  std::string last_error;  ///< The last line of its standard error.
  bool has_started = false;
};

/// Waits for them all. An interruption ends them, and what they have printed is still returned.
/// Throws Error if the scheduler is not there.
std::vector<ShardOutput> run_shards(const Dispatch& dispatch);

}  // namespace lockstep::fuzz
