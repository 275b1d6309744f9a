// What can be told from which lines ran, and how often.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "check/source/source.h"
#include "check/watch/binding.h"

namespace lockstep::check {

/// The first line of the turn loop's body: it runs once a turn. 0 if there is none.
int turn_mark(std::span<const Watched> boards);

/// How many more turns the program began on `board` than the game has, or fewer if negative.
int excess_turns(const Watched& board, std::span<const Watched> boards);

/// The head of the loop that was still going round when the run was stopped, or 0.
int endless_loop(const Log& log, const Source& source);

/// The lines that ran in one turn or one game, and whether that went wrong.
struct Spectrum {
  std::set<int> lines;
  bool fails = false;
};

struct TellingLine {
  int line = 0;
  int failing_with = 0;
  int failing = 0;
  int passing_with = 0;
  int passing = 0;

  /// From -1 to 1: how much more often it runs in failures than otherwise.
  [[nodiscard]] double gap() const {
    return static_cast<double>(failing_with) / failing -
           static_cast<double>(passing_with) / passing;
  }
};

/// The most telling first. None if there are too few failures, or too few of the others.
std::vector<TellingLine> telling_lines(std::span<const Spectrum> spectra);

}  // namespace lockstep::check
