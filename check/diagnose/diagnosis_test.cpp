// Black boxes made of mutants. `./run measure diagnosis` does this for every one of them.

#include "check/diagnose/diagnosis.h"

#include <atomic>

#include "fuzz/corpus/corpus.h"
#include "fuzz/shrink/shrink.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

using BlackBox = std::function<std::string(const AnyBoard&)>;

check::Diagnosis diagnosed(const AnyGame& game, const BlackBox& answer,
                           const std::string& hidden = "") {
  const auto fails = [&](const AnyBoard& board) {
    return answer(board) != game.oracle.answer(board);
  };
  const auto ask = [&](const AnyBoard& board, int /*thread*/) {
    std::string given = answer(board);
    const bool is_right = given == game.oracle.answer(board);
    return check::Reply{is_right ? check::Reply::Kind::right : check::Reply::Kind::wrong,
                        std::move(given)};
  };
  const std::vector<AnyBoard> corpus =
      fuzz::boards_by_weight(game.input, fuzz::shipped_corpus(game));
  const AnyBoard shown =
      fuzz::shrink(game.input, *std::ranges::find_if(corpus, fails), fails, {1, 200}).board;
  return check::diagnose(game.input, *game.rules, shown, {ask, corpus, 1, 2, Deadline(), hidden});
}

BlackBox mutant(const AnyGame& game, std::string_view names) {
  return [engine = fuzz::find_mutant(game, names)](const AnyBoard& board) {
    return fuzz::play_out(engine, board).answer;
  };
}

std::vector<std::string> matches_for(const char* name, const char* mutants) {
  const AnyGame& game = builtin_game(name);
  std::vector<std::string> names;
  for (const check::Match& match : diagnosed(game, mutant(game, mutants)).matches) {
    names.push_back(game.rules->mutate(match).name);
  }
  return names;
}

TEST(Diagnosis, NamesOneMistakeAmongLookAlikes) {
  EXPECT_THAT(matches_for("rudolph", "tie-by-column-first"), ElementsAre("tie-by-column-first"));
}

TEST(Diagnosis, NamesAPair) {
  EXPECT_THAT(matches_for("rudolph", "push-wakes+stun-adds-up"),
              ElementsAre("push-wakes+stun-adds-up"));
}

TEST(Diagnosis, MakesMoreOfARareFailureBeforeItDecides) {
  EXPECT_THAT(matches_for("new-game", "turn-1000-cut-short"), ElementsAre("turn-1000-cut-short"));
}

TEST(Diagnosis, AnyAnswerFitsWhereTheMistakeLeadsToABrokenPromise) {
  const AnyGame& game = builtin_game("ancient-ruins");
  const AnyEngine engine = fuzz::find_mutant(game, "tie-by-row-first");
  std::atomic<int> broken_off = 0;
  const check::Diagnosis diagnosis = diagnosed(game, [&](const AnyBoard& board) {
    const fuzz::Outcome outcome = fuzz::play_out(engine, board);
    broken_off += outcome.broke_off ? 1 : 0;
    return outcome.broke_off ? "0" : outcome.answer;
  });
  EXPECT_GT(broken_off, 0);
  EXPECT_EQ(game.rules->mutate(diagnosis.matches.at(0)).name, "tie-by-row-first");
}

TEST(Diagnosis, APartialMatchIsNoMatch) {
  EXPECT_THAT(matches_for("rudolph", "push-wakes+stun-adds-up+santa-30-never-moves"), IsEmpty());
}

TEST(Diagnosis, GivesEachOfTwoFaultsABoardOnWhichTheOtherMakesNoDifference) {
  const AnyGame& game = builtin_game("rudolph");
  const check::Diagnosis diagnosis = diagnosed(game, mutant(game, "push-wakes+stun-adds-up"));
  ASSERT_EQ(diagnosis.likenesses.size(), 2);
  for (const check::Likeness& likeness : diagnosis.likenesses) {
    const check::Example& example = likeness.example.value();
    for (const check::Likeness& each : diagnosis.likenesses) {
      EXPECT_EQ(mutant(game, game.rules->mistakes[each.mistake].name)(example.board),
                &each == &likeness ? example.actual : example.expected);
    }
  }
}

TEST(Diagnosis, NamesAKnownMistakeBesideAnUnknownOneAndBlamesNoOtherRule) {
  const AnyGame& game = builtin_game("rudolph");
  const check::Diagnosis diagnosis =
      diagnosed(game, mutant(game, "tie-by-column-first+stun-not-renewed"), "stun-not-renewed");
  EXPECT_TRUE(diagnosis.has_several_faults);
  EXPECT_THAT(check::rules_named(game.rules->mistakes, diagnosis), ElementsAre("target", "stun"));
}

TEST(Diagnosis, FindsAThresholdForWhichNoSituationWasWritten) {
  const AnyGame& game = builtin_game("rudolph");
  const check::Diagnosis diagnosis = diagnosed(game, [&](const AnyBoard& board) {
    return game.input.parameters(board).front() >= 17 ? "wrong" : game.oracle.answer(board);
  });
  EXPECT_THAT(diagnosis.suspects.at(0).label.description, testing::EndsWith("N is 17 or more"));
}

TEST(Diagnosis, PointsAtTheRuleAndTheTurnOfAnUnknownMistake) {
  const AnyGame& game = builtin_game("rudolph");
  const check::Diagnosis diagnosis =
      diagnosed(game, mutant(game, "stops-at-first-out"), "stops-at-first-out");
  EXPECT_THAT(diagnosis.matches, IsEmpty());
  EXPECT_EQ(diagnosis.suspects.at(0).situation, fuzz::find_situation(game, "goes-on-with-one-out"));
  EXPECT_LT(diagnosis.suspects.at(0).turn, diagnosis.first_wrong_turn.value());
}

TEST(Diagnosis, NamesNoRuleForFailuresThatFollowNone) {
  for (const char* name : {"rudolph", "new-game"}) {
    const AnyGame& game = builtin_game(name);
    for (const char most : {'1', '7', 'f'}) {
      const check::Diagnosis diagnosis = diagnosed(game, [&](const AnyBoard& board) {
        const bool slips = fingerprint(fingerprint(game.input.write(board)))[8] <= most;
        return slips ? "wrong" : game.oracle.answer(board);
      });
      EXPECT_THAT(check::rules_named(game.rules->mistakes, diagnosis), IsEmpty())
          << name << ' ' << most;
    }
  }
}

}  // namespace
}  // namespace lockstep::test
