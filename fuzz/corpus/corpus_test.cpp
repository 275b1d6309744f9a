#include "fuzz/corpus/corpus.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include <fmt/format.h>

#include "fuzz/corpus/coverage.h"
#include "fuzz/corpus/replay.h"
#include "fuzz/corpus/writer.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

class CorpusFolder : public testing::Test {
 protected:
  const AnyGame& game = builtin_game("rudolph");
  const ScratchFolder root;
  const fs::path path = root.path() / "rudolph";
  const AnyBoard hit = board_of("rudolph", "9 1 1 2 5 / 1 1 / 1 1 2");
  const AnyBoard chain = board_of("rudolph", "4 1 3 1 1 / 1 1 / 1 1 2 / 2 1 3 / 3 1 4");

  fuzz::Saved save(const AnyBoard& board, std::string_view name,
                   std::span<const AnyBoard> batch = {}) const {
    return fuzz::CorpusWriter(game, path).save(board, name, batch);
  }
  [[nodiscard]] fuzz::Corpus load() const { return fuzz::load_corpus(game, path); }
};

TEST_F(CorpusFolder, StoresABoardWithTheReferencesAnswer) {
  EXPECT_TRUE(save(hit, "hit").is_new);
  EXPECT_THAT(names_in(path), ElementsAre("hit.in", "hit.out"));
  EXPECT_EQ(read_file(path / "hit.in", 100), "9 1 1 2 5\n1 1\n1 1 2\n");
  EXPECT_EQ(read_file(path / "hit.out", 100), "3\n");
}

TEST_F(CorpusFolder, SkipsADuplicateAndOverwritesNothing) {
  save(hit, "case");
  EXPECT_FALSE(save(hit, "again").is_new);
  EXPECT_EQ(save(chain, "case").path, path / "case-2.in");
}

TEST_F(CorpusFolder, ABatchIsKeptBesideItsCaseAndGoesWithIt) {
  save(hit, "alone");
  EXPECT_TRUE(save(hit, "together", std::array{chain, hit}).is_new);
  EXPECT_FALSE(save(hit, "again", std::array{chain, hit}).is_new);
  EXPECT_EQ(read_file(path / "together.batch", 100),
            game.input.write(chain) + game.input.write(hit));
  EXPECT_EQ(load().cases.back().batch.size(), 2U);
  fuzz::CorpusWriter(game, path).remove("together");
  EXPECT_THAT(names_in(path), ElementsAre("alone.in", "alone.out"));
}

TEST_F(CorpusFolder, APersonsCaseTakesOverItsMachineMadeTwin) {
  save(hit, "auto-hit");
  save(hit, fuzz::case_name_for("some/where/auto-my case.txt"));
  EXPECT_THAT(names_in(path), ElementsAre("my-case.in", "my-case.out"));
}

TEST_F(CorpusFolder, ReplayNamesEachBadCaseAndGoesOn) {
  save(hit, "good");
  save(chain, "wrong");
  write_file(path / "wrong.out", "2 1 1\n");
  write_file(path / "broken.in", "3 1");
  write_file(path / "broken.out", "1\n");
  write_file(path / "no-answer.in", game.input.write(hit));
  write_file(path / "no-board.out", "1\n");
  write_file(path / "notes.txt", "not a case");
  std::string report;
  for (const auto& [name, problem] : fuzz::replay_corpus(*game.rules, load())) {
    report += fmt::format("{}: {}\n", name, problem);
  }
  EXPECT_THAT(lines_of(report), testing::SizeIs(4));
  EXPECT_THAT(report, HasSubstr("broken: broken.in:1: the number of Santas P is missing"));
  EXPECT_THAT(report, HasSubstr("no-answer: no-answer.out is missing"));
  EXPECT_THAT(report, HasSubstr("no-board: no-board.in is missing"));
  EXPECT_THAT(report,
              HasSubstr("wrong: the stored answer is \"2 1 1\", but the reference answers 2 1 0"));
}

TEST_F(CorpusFolder, ReadsACaseThatAnEditorSavedAgain) {
  make_folders(path);
  write_file(path / "edited.in", "9 1 1 2 5\r\n1 1\r\n1 1 2");
  write_file(path / "edited.out",
             "\xef\xbb\xbf"
             "3 \r\n");
  EXPECT_EQ(load().cases.size(), 1U);
  EXPECT_THAT(fuzz::replay_corpus(*game.rules, load()), IsEmpty());
}

TEST_F(CorpusFolder, AKilledWriteIsPassedOverAndClearedAway) {
  make_folders(path);
  write_file(path / ".early.pending", "9 1");
  write_file(path / ".late.pending", game.input.write(hit));
  write_file(path / "late.out", "");
  write_file(path / "late.batch", "9 1");
  EXPECT_THAT(load().broken, IsEmpty());
  save(chain, "next");
  EXPECT_THAT(names_in(path), ElementsAre("next.in", "next.out"));
}

TEST_F(CorpusFolder, AFullDiskLeavesNothingBehind) {
  save(hit, "before");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit five_bytes{5, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &five_bytes);
  const std::string error = error_of([&] { save(chain, "after"); });
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  EXPECT_THAT(error, HasSubstr("cannot save the case after"));
  EXPECT_THAT(names_in(path), ElementsAre("before.in", "before.out"));
}

TEST_F(CorpusFolder, TwoWritersAtOnceStoreEachBoardOnce) {
  const auto write_all_boards = [&] {
    for (int turns = 1; turns <= 20; ++turns) save(game.input.stop_after(hit, turns), "same-name");
  };
  std::jthread other(write_all_boards);
  write_all_boards();
  other.join();
  EXPECT_EQ(load().cases.size(), 20U);
  EXPECT_THAT(fuzz::replay_corpus(*game.rules, load()), IsEmpty());
}

TEST_F(CorpusFolder, TheLockIsOneThatNfsCanGive) {
  make_folders(path);
  EXPECT_THAT(load().cases, IsEmpty());
  EXPECT_TRUE(fs::is_empty(path));

  const Descriptor held = fuzz::lock_for_writing(path);
  EXPECT_NE(flock(Descriptor::open(path / fuzz::kLockFile, O_RDONLY).number(), LOCK_SH | LOCK_NB),
            0);
  // NFS makes this of flock(2), and it fails on a folder or a file that is only open for reading.
  struct flock whole_file{};
  whole_file.l_type = F_WRLCK;
  EXPECT_EQ(fcntl(held.number(), F_SETLK, &whole_file), 0);
}

TEST_F(CorpusFolder, AFindingGoesToTheUsersDataFolderIfItMust) {
  write_file(root.path() / "file", "");
  std::string why_not_there;
  const fs::path saved =
      fuzz::save_finding(
          game, {fuzz::finding_name(game.input, hit, "optimized"), hit, game.oracle.answer(hit)},
          root.path() / "file", why_not_there)
          .path;
  EXPECT_THAT(why_not_there, HasSubstr("cannot make the folder"));
  EXPECT_THAT(saved.native(), HasSubstr("data/lockstep/corpus/rudolph/found-optimized-"));
  EXPECT_EQ(read_file(saved, 100), game.input.write(hit));
}

TEST_F(CorpusFolder, OnlyMachineMadeCasesAreEverRedundant) {
  const fuzz::Corpus corpus{{{"mine", hit, "3"},
                             {"mine-too", hit, "3"},
                             {"found-it", hit, "3"},
                             {"auto-reaches-engine-7", hit, "3"},
                             {"stale", chain, "9 9 9"},
                             {"auto-again", hit, "3"},
                             {"auto-chain", chain, "2 1 0"},
                             {"auto-chain-2", chain, "2 1 0"}},
                            {}};
  EXPECT_THAT(fuzz::redundant_cases(game.input, *game.rules, corpus),
              testing::UnorderedElementsAre("auto-again", testing::StartsWith("auto-chain")));
}

}  // namespace
}  // namespace lockstep::test
