// The board on which a solution failed last, kept in the user's cache folder for the next run.
#pragma once

#include <optional>
#include <string_view>

#include "check/judge/judge.h"

namespace lockstep::check {

struct EarlierFailure {
  TestCase test;
  Verdict verdict;
};

/// Nothing here throws: a run is worth no less for having no cache.
class LastFailure {
 public:
  /// `solution` is the same text for each run of one solution.
  LastFailure(const AnyGame& game, std::string_view solution);

  [[nodiscard]] std::optional<EarlierFailure> load() const;
  void store(const EarlierFailure& failure) const;
  void forget() const;

  /// Writes an input to a file beside it, which later runs leave alone, and returns its path.
  [[nodiscard]] fs::path keep(std::string_view text) const;

 private:
  const Input& input_;
  fs::path path_;
};

}  // namespace lockstep::check
