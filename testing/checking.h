// For the tests that run `check` on a solution.
#pragma once

#include "check/check.h"
#include "fuzz/corpus/corpus.h"
#include "testing/support.h"

namespace lockstep::test {

using check::Verdict;
using testing::Contains;

class Checking : public testing::Test {
 protected:
  /// The whole corpus and no generated board, unless the test changes `request`.
  check::Report check(std::string_view game, const std::string& file, std::string_view source) {
    request.file = folder.path() / file;
    make_folders(request.file.parent_path());
    write_file(request.file, source);
    check::Report report = run(game);
    EXPECT_EQ(read_file(request.file, 1 << 20), source);
    EXPECT_THAT(names_in(request.file.parent_path()), ElementsAre(request.file.filename()));
    fs::remove(request.file);
    return report;
  }

  check::Report check_command(std::string_view game, const std::string& command) {
    request.command = command;
    return run(game);
  }

  check::Report run(std::string_view name) {
    const AnyGame& game = builtin_game(name);
    request.corpus = check::most_telling_first(game, fuzz::shipped_corpus(game));
    request.corpus.resize(std::min(request.corpus.size(), corpus_cases));
    return check::check_solution(game, request);
  }

  static std::vector<std::string> mistakes(std::string_view game, const check::Report& report) {
    std::vector<std::string> names;
    for (const check::Match& match : report.finding.value().diagnosis.value().matches) {
      names.push_back(builtin_game(game).rules->mutate(match).name);
    }
    return names;
  }

  const ScratchFolder folder;
  /// The later stages get little or nothing. A test of one of them gives it all that it wants, so
  /// that no machine is too slow.
  check::Request request{.seed = 1,
                         .cases = 0,
                         .jobs = 2,
                         .is_confined = !os::obstacle_to_confinement(),
                         .diagnosis_seconds = 0,
                         .mending_seconds = 0,
                         .climbing_seconds = 0,
                         .shrink_tries = 30,
                         .watch_variables = false};
  std::size_t corpus_cases = 1000;
};

/// The right solution of New Game in C++.
inline std::string right_cpp() {
  return replaced(example("new-game/red_bounce.cpp"), " && !bounced", "");
}

/// The right solution of New Game 2 in JavaScript.
inline std::string right_js() {
  return replaced(example("new-game-2/turn_1001.js"), "<= 1000", "< 1000");
}

/// The right solution of Rudolph in Python, with a line put in once the board is read.
inline std::string right_python_with(std::string_view line) {
  return replaced(example("rudolph/right.py"),
                  "    score = ", "    " + std::string(line) + "\n    score = ");
}

/// Of the first line of the text that holds `part`.
inline std::string line_number_of(std::string_view part, std::string_view text) {
  return std::to_string(1 + std::ranges::count(text.substr(0, text.find(part)), '\n'));
}

/// Each as "LINE: WHAT".
inline std::vector<std::string> edits_in(const check::Report& report) {
  std::vector<std::string> edits;
  for (const auto& [line, what] : report.edits) edits.push_back(std::to_string(line) + ": " + what);
  return edits;
}

#define EXPECT_EDITS(report, ...)                             \
  do {                                                        \
    const check::Report& checked = report;                    \
    EXPECT_VERDICT(checked, Verdict::needs_edits);            \
    EXPECT_THAT(edits_in(checked), ElementsAre(__VA_ARGS__)); \
  } while (false)

#define EXPECT_CLEAN(report)                  \
  do {                                        \
    const check::Report& checked = report;    \
    EXPECT_VERDICT(checked, Verdict::agrees); \
    EXPECT_THAT(checked.notes, IsEmpty());    \
  } while (false)

#define EXPECT_VERDICT(report, expected) \
  EXPECT_EQ(to_string((report).verdict), to_string(expected)) << (report).detail

}  // namespace lockstep::test
