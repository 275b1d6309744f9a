// The values of options. Each function throws an Error that says what would be right.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "cli/arguments/options.h"

namespace lockstep::cli {

inline constexpr std::uint64_t kMostShards = 1'000'000;

std::uint64_t parse_whole(std::string_view option, std::string_view text, std::uint64_t low,
                          std::uint64_t high);
std::string parse_choice(std::string_view option, const std::string& text,
                         std::span<const std::string> choices);
double parse_seconds(std::string_view option, std::string_view text);
/// "I/N". Parts count from 1, and 0 is another name for N, so counting from 0 works too.
fuzz::Shard parse_shard(std::string_view text);
/// "7", "3-9", "990-" or "all".
TurnRange parse_turns(std::string_view text);

}  // namespace lockstep::cli
