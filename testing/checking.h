// For the tests that run `check` on a solution.
#pragma once

#include "check/check.h"
#include "fuzz/corpus/corpus.h"
#include "testing/support.h"

namespace lockstep::test {

using check::Verdict;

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
    request.corpus = fuzz::boards_by_weight(game, fuzz::shipped_corpus(game));
    request.corpus.resize(std::min(request.corpus.size(), corpus_cases));
    return check::check_solution(game, request);
  }

  static std::vector<std::string> mistakes(std::string_view game, const check::Report& report) {
    std::vector<std::string> names;
    for (const check::Match& match : report.finding.value().diagnosis.value().matches) {
      names.push_back(builtin_game(game).mutate(match).name);
    }
    return names;
  }

  const ScratchFolder folder;
  /// A test of the diagnosis gives it all the time it wants, so that no machine is too slow.
  check::Request request{.seed = 1, .cases = 0, .jobs = 2, .diagnosis_seconds = 0};
  std::size_t corpus_cases = 1000;
};

#define EXPECT_VERDICT(report, expected) \
  EXPECT_EQ(to_string((report).verdict), to_string(expected)) << (report).detail

}  // namespace lockstep::test
