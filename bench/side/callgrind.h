// Reads the file that Callgrind writes with --dump-instr=yes --dump-line=no and no compression.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace lockstep::bench {

/// An instruction whose branch was mispredicted.
struct MissedBranch {
  std::string object;          ///< The program or a shared library.
  std::uintptr_t address = 0;  ///< In that file.
  std::string function;
  std::uint64_t misses = 0;
};

struct CallgrindReport {
  std::map<std::string, double> totals;  ///< By Callgrind's name of an event, such as "Ir".
  std::vector<MissedBranch> branches;
};

CallgrindReport parse_callgrind(std::string_view text);

}  // namespace lockstep::bench
