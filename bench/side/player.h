// The far end of a Side: a process that holds some boards, and plays a slice of them on request.
#pragma once

#include <span>

#include "bench/side/messages.h"
#include "fuzz/game/game.h"

namespace lockstep::bench {

/// The start of the name of the function that plays a slice and does nothing else.
inline constexpr std::string_view kSliceFunction = "lockstep_play_slice";

/// Goes on until the requests end. Returns the exit status.
int play_slices(std::span<const AnyGame> games);

}  // namespace lockstep::bench
