// The result of `compare`, as text and as JSON.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "bench/compare/ratio.h"
#include "bench/compare/rounds.h"

namespace lockstep::bench {

struct EventCounts {
  Both<Counts> per_board{};
  std::size_t simulated_boards = 0;  ///< 0 if the machine has counted.
  std::vector<std::string> caveats{};
};

struct Comparison {
  Both<Contender> contenders;
  std::string workload;  ///< GAME/BOARDS.
  std::size_t boards = 0;
  std::string digest;
  std::uint64_t checksum = 0;

  std::size_t rounds = 0;
  Ratio ratio;
  Both<double> boards_per_second{};
  EventCounts counts;
};

std::string as_text(const Comparison& comparison);
std::string as_json(const Comparison& comparison);

}  // namespace lockstep::bench
