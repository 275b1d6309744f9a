// What passes between a Side and its player, which may be another build: one line of JSON each.
//
//   player: {"protocol": 1}
//   side:   Assignment        player: Readiness
//   side:   Slice             player: Played       (any number of times)
//
// The player has the boards on standard input. In place of a reply it may send {"error": TEXT}.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

namespace lockstep::bench {

/// Raise it with any change to these messages. People keep old builds to compare with, so do not
/// make one lightly.
inline constexpr int kProtocol = 1;
/// The argument that makes a benchmark program a player.
inline constexpr std::string_view kPlayerCommand = "play-slices";

/// In the order of os::Counter::Event.
inline constexpr std::array<const char*, 4> kEvents{"instructions", "branch_misses",
                                                    "first_cache_misses", "last_cache_misses"};
/// By one of kEvents. An event that was not counted is missing.
using Counts = std::map<std::string, double>;

struct Assignment {
  std::string game;
  std::string loop;
  bool counts_events = false;
  /// These are played before any slice. One is enough for what an engine does only once, such as
  /// filling its tables.
  std::size_t warm_up_boards = 1;
};

struct Readiness {
  std::string digest;  ///< Of the boards as the player has understood them.
  double reading_seconds = 0;
  std::string shortcut;
  std::size_t least_batch = 1;
};

/// Some boards in a row, which are played a number of times.
struct Slice {
  std::size_t start = 0;
  std::size_t boards = 0;
  std::size_t repeats = 1;
};

struct Played {
  double seconds = 0;  ///< Of the processor, so the time that other programs take is not in it.
  std::uint64_t checksum = 0;
  Counts counts;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Assignment, game, loop, counts_events, warm_up_boards)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Readiness, digest, reading_seconds, shortcut, least_batch)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Slice, start, boards, repeats)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Played, seconds, checksum, counts)

void send_message(int pipe, const nlohmann::json& message);
/// What is no JSON, and the end of the pipe, give a value that `is_discarded`.
nlohmann::json receive_message(int pipe);

}  // namespace lockstep::bench
