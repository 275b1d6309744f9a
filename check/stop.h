#pragma once

#include <cstdint>

namespace lockstep::check {

/// Why a stage of a check stopped.
enum class Stop : std::uint8_t {
  finished,      ///< It did all that was planned.
  found,         ///< It met a failure.
  out_of_tries,  ///< It reached a count, at which it stops in every run of the same seed.
  out_of_time,   ///< The clock ended it, so another run may come out otherwise.
  gave_up,       ///< Too many runs ended without showing anything.
};

}  // namespace lockstep::check
