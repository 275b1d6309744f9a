// Bad arguments and bad surroundings: each ends cleanly, with a message that names the cause.

#include "testing/shell.h"

namespace lockstep::test {
namespace {

using Sturdiness = Shell;

TEST_F(Sturdiness, AMistypedNameGetsTheNearestOne) {
  expect_refusal("lockstep solve rudolf", "did you mean 'rudolph'");
  expect_refusal("lockstep fuzz new-game --mutant red-keep-order",
                 "did you mean 'red-keeps-order'");
  expect_refusal("lockstep gen rudolph --situation pushed-of", "did you mean 'pushed-off'");
  expect_refusal("lockstep check a.py rudolph", "the game comes first");
  expect_refusal("lockstep fuzz --case 5", "did you mean '--cases'");
  expect_refusal("lockstep fuz", "did you mean 'fuzz'");
  expect_refusal("lockstep corpus stat", "did you mean 'stats'");
}

TEST_F(Sturdiness, ANameThatIsNotCloseGetsNoSuggestion) {
  expect_refusal("lockstep solve 루돌프", "did you mean 'rudolph'");
  expect_refusal("lockstep solve 17781", "no game '17781'. The games are");
  expect_refusal("lockstep solve https://example.com/problem/1000", "1000'. The games are");
  expect_refusal("lockstep fuzz --watch", "no option '--watch'. See");
  expect_refusal("lockstep gen rudolph --situation xyzzy", "no situation 'xyzzy'. The command");
}

TEST_F(Sturdiness, AbsurdValuesAreRefused) {
  for (const std::string option :
       {"--cases -1", "--cases 1e99", "--cases 99999999999999999999", "--jobs 0", "--jobs 100000",
        "--seconds nan", "--seconds inf", "--seconds -1", "--seed x", "--shard 3/2", "--shard 1/0",
        "--shard 2", "--corpus ''", "--nonsense"}) {
    expect_refusal("lockstep fuzz " + option, option.substr(0, option.find(' ')).c_str());
  }
  expect_refusal("lockstep trace rudolph --turns 9-3", "--turns");
  expect_refusal("lockstep check rudolph", "FILE or --cmd");
  expect_refusal("lockstep check rudolph a.py --memory-limit 0", "--memory-limit");
  expect_refusal("lockstep solve", "GAME is missing");
  expect_refusal("lockstep fuzz --seed", "--seed needs a value");
  expect_refusal("lockstep fuzz --seed 1 --seed 2", "--seed is given twice");
  expect_refusal("lockstep solve snake a.txt b.txt", "'b.txt' is one argument too many");
  for (const std::string words :
       {"solve snake --engine reference --mutant x", "fuzz --stats --exhaustive",
        "fuzz --hosts : --slurm", "fuzz --hosts : --seed 1 --shard 1/2",
        "fuzz --slurm --shards 2 --seed 1 --shard 1/2", "debug snake board.txt --board 1"}) {
    expect_refusal("lockstep " + words, "cannot go together");
  }
  expect_refusal("lockstep", "a command must come first");
}

TEST_F(Sturdiness, AFileThatCannotBeUsedIsNamed) {
  expect_refusal("lockstep solve rudolph nowhere.txt", "cannot read nowhere.txt: No such file");
  expect_refusal("lockstep solve rudolph .", "Is a directory");
  expect_refusal("lockstep corpus replay --corpus nowhere", "no corpus folder nowhere");
  expect_refusal("lockstep gen rudolph | lockstep trace rudolph --html no/where.html",
                 "cannot write no/where.html");
  expect_refusal("touch a.py; lockstep check rudolph a.py --html a.py", "would overwrite");
  expect_refusal("lockstep gen rudolph > b.txt; lockstep trace rudolph b.txt --html b.txt",
                 "would overwrite");
  expect_refusal("lockstep check rudolph a.py --junit a.py", "would overwrite");
  expect_refusal("lockstep fuzz --junit no/where.xml", "cannot write no/where.xml: ");
  expect_refusal("lockstep check rudolph a.py --corpus nowhere", "no corpus folder nowhere");
  expect_refusal("lockstep check nowhere.py", "cannot read nowhere.py");
  expect_refusal("mkfifo pipe.py; lockstep check rudolph pipe.py", "must be a plain file");
}

TEST_F(Sturdiness, ARunThatWouldNotPlayWhatWasMeantIsRefused) {
  expect_refusal("lockstep fuzz snake --shard 1/2", "--shard needs --seed");
  expect_refusal("lockstep fuzz snake --corpus nowhere", "no corpus folder nowhere");
  expect_refusal("lockstep fuzz snake --cases 0 --no-corpus", "leaves no board to play");
  expect_refusal(
      "lockstep gen snake | lockstep corpus add snake > /dev/null; "
      "lockstep fuzz snake --corpus corpus/snake",
      "would not be read");
}

TEST_F(Sturdiness, AClosedPipeAndAFullDiskEndTheCommand) {
  expect_refusal("lockstep gen rudolph --count 999999999 | true", "standard output: Broken pipe");
  expect_refusal("lockstep games > /dev/full", "No space left on device");
}

TEST_F(Sturdiness, AFindingIsShownAndSavedElsewhereIfTheCorpusCannotTakeIt) {
  const os::Run run =
      sh("touch taken; XDG_DATA_HOME=$PWD/data lockstep fuzz rudolph --mutant push-wakes --corpus "
         "taken");
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(run.output, HasSubstr("data/lockstep/corpus/rudolph/found-push-wakes-"));
}

TEST_F(Sturdiness, AnInterruptedCheckStillShowsAndSavesAConfirmedFinding) {
  // Six runs look for habits, run 7 fails, two confirm it, and run 10 is the first to shrink it.
  put("wrong.sh", "echo >> \"$1\"; [ $(wc -l < \"$1\") -ne 10 ] || kill -TERM $2; echo x\n");
  const os::Run run =
      sh("touch runs; lockstep check rudolph --jobs 1 --save found --unconfined "
         "--cmd 'sh wrong.sh runs $PPID'; echo status $?; ls found");
  EXPECT_THAT(run.output, HasSubstr("Right answer:"));
  EXPECT_THAT(run.output, HasSubstr("status 143\nfound-wrong-answer-"));
}

TEST_F(Sturdiness, ALockFileThatMayNotBeWrittenKeepsNobodyOut) {
  // Root would pass over the modes.
  const os::Run run = sh(R"(
      plain() { if ((EUID)); then "$@"; else setpriv --bounding-set -dac_override,-dac_read_search "$@"; fi; }
      mkdir -p corpus/snake; install -m 444 /dev/null corpus/snake/.lock
      lockstep gen snake | plain lockstep corpus add snake >/dev/null &&
        chmod 0 corpus/snake/.lock && plain lockstep corpus replay snake --corpus corpus)");
  EXPECT_EQ(run.output, "snake: 1 case replayed, all right\n") << run.errors;
}

TEST_F(Sturdiness, AnInterruptedAddStopsWithWholeCasesAndSaysSo) {
  // It cannot finish before the signal, as its output fills the pipe.
  const os::Run run =
      sh("lockstep gen rudolph --seed 1 > board; mkfifo out; lockstep corpus add rudolph $(yes "
         "board | head -n 9000) > out & "
         "{ read -r; kill -TERM $!; wc -l > count; } < out; wait $!; echo $? $(($(cat count) < "
         "8000)); ls -A corpus/rudolph");
  EXPECT_EQ(run.output, "143 1\n.lock\nboard.in\nboard.out\n");
}

TEST_F(Sturdiness, AnInterruptedCheckLeavesNoProcessAndNoFolder) {
  // `set -m`, or a background job would ignore Ctrl-C.
  const os::Run run = sh(
      "set -m; mkdir tmp; "
      "TMPDIR=$PWD/tmp lockstep check rudolph --unconfined --cmd \"sleep 1000 & echo \\$! >> "
      "'$PWD/pids'; "
      "wait\" & "
      "until [ -s pids ]; do sleep 0.05; done; trap : INT; kill -INT $!; wait $!; echo $?; ls tmp; "
      "for pid in $(cat pids); do [ ! -e /proc/$pid ] || echo alive; done");
  EXPECT_EQ(run.output, "130\n");
  EXPECT_THAT(run.errors, HasSubstr("lockstep: interrupted"));
}

TEST_F(Sturdiness, AKilledCheckLeavesNoProcessAndTheNextOneClearsItsFolder) {
  put("a.py",
      "import os\nprint(os.getpid(), os.getppid(), file=open(os.environ['PIDS'], 'a'), "
      "flush=True)\nwhile True: pass\n");
  put("b.sh", "sleep 1000 & echo $! $$ >> $PIDS; wait\n");
  for (const std::string solution : {"a.py", "--cmd 'sh b.sh'"}) {
    // The loop that waits for their end has no end of its own: if one lives on, the script times
    // out.
    const os::Run run =
        sh("rm -f pids; mkdir -p tmp/lockstep-backup; export TMPDIR=$PWD/tmp PIDS=$PWD/pids; "
           "lockstep check rudolph --unconfined " +
           solution +
           " & until [ -s pids ]; do sleep 0.05; done; kill -KILL $!; wait $!; "
           "for pid in $(cat pids); do while grep -qs '^State:.[^Z]' /proc/$pid/status; do sleep "
           "0.05; done; done; "
           "ls tmp | wc -l; lockstep check rudolph --cmd 'echo x' > /dev/null; ls tmp");
    EXPECT_EQ(run.output, "2\nlockstep-backup\n") << solution;
  }
}

}  // namespace
}  // namespace lockstep::test
