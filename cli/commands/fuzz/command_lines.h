// The commands that `fuzz` prints for a person to paste, and the one that it gives its shards.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/commands/commands.h"

namespace lockstep::cli {

/// Without `cases` it keeps the limits that were given. With `shard` it plays that one, here. Only
/// a guided search needs the `jobs` that it had.
std::string repeat_command(const Context& context, const std::string& game, std::uint64_t seed,
                           const std::optional<std::string>& cases,
                           std::optional<fuzz::Shard> shard, std::optional<int> jobs = {});

/// `saved` is the path of the board, if it has one.
std::string debug_command(const Context& context, const AnyGame& game, const fuzz::Finding& finding,
                          const std::string& saved);

std::vector<std::string> shard_arguments(const Context& context, std::span<const std::string> games,
                                         std::uint64_t seed);

}  // namespace lockstep::cli
