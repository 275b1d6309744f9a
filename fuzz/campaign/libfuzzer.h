// lockstep_guide makes the compiler report each block and each comparison of a game's code. This
// module passes those on to libFuzzer, which keeps the boards that do something new.
//
// libfuzzer.cpp is an object file of its own in the library. The linker takes it only into a
// program that makes such reports.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/format/values.h"

namespace lockstep::fuzz {

/// libFuzzer's inputs are the texts of boards.
class Explorer {
 public:
  virtual ~Explorer() = default;

  /// `text` is one that this has returned before, or is blank. Any operands are those of a
  /// comparison that the engines have made.
  virtual std::string mutate(std::string_view text, std::optional<detail::Operands> operands,
                             Random& random) = 0;
  /// Only what the engines do during `play` is reported.
  virtual void prepare(std::string_view text) = 0;
  virtual void play() = 0;
};

/// It never returns, so the explorer must end the process. This function's address is null in a
/// program that was built without lockstep_guide.
[[gnu::weak]] void run_libfuzzer(Explorer& explorer, std::uint32_t seed, std::size_t most_bytes);

}  // namespace lockstep::fuzz
