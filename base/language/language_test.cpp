#include "base/language/language.h"

#include <set>

#include "base/language/particles.h"
#include "base/os/process.h"
#include "fuzz/corpus/corpus.h"
#include "fuzz/trace/pairing.h"
#include "fuzz/trace/replay.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

/// While it lives.
struct SpeakingKorean {
  explicit SpeakingKorean(std::span<const AnyGame> games = builtin_games()) {
    speak("ko", fuzz::catalogues_of(games));
  }
  SpeakingKorean(const SpeakingKorean&) = delete;
  SpeakingKorean& operator=(const SpeakingKorean&) = delete;
  ~SpeakingKorean() { speak(kEnglish, {}); }
};

std::string with_particle(std::string_view word, std::string_view both) {
  return std::string(word) += find_particle(both).value().particle.form_after(word);
}

TEST(Particles, FollowTheWayThatANumberIsRead) {
  for (const std::string_view right : {"0이",
                                       "1이",
                                       "2가",
                                       "3이",
                                       "4가",
                                       "5가",
                                       "6이",
                                       "7이",
                                       "8이",
                                       "9가",
                                       "10이",
                                       "20이",
                                       "1,000이",
                                       "-2가",
                                       "0.5가",
                                       "100000000이",
                                       "3000000000000가",
                                       "(2, 3)이",
                                       "(3, 4)가",
                                       "score[2]가"}) {
    EXPECT_EQ(with_particle(right.substr(0, right.size() - 3), "이(가)"), right);
  }
}

TEST(Particles, FollowWordsAndNames) {
  for (const std::string_view right :
       {"산타를", "2번 말을", "\"벽\"을", "크기 N을", "힘 C를", "수 R을", "rudolph를", "'stun'을",
        "map을", "Main.java를", "dr을", "table을", "board를"}) {
    EXPECT_EQ(with_particle(right.substr(0, right.size() - 3), "을(를)"), right);
  }
}

TEST(Particles, RoAloneTreatsLAsAVowel) {
  EXPECT_EQ(with_particle("(3, 1)", "(으)로"), "(3, 1)로");
  EXPECT_EQ(with_particle("(1, 3)", "(으)로"), "(1, 3)으로");
  EXPECT_EQ(with_particle("오른쪽 위", "(으)로"), "오른쪽 위로");
  EXPECT_EQ(with_particle("말", "(으)로"), "말로");
  EXPECT_EQ(with_particle("말", "과(와)"), "말과");
  EXPECT_EQ(with_particle("2", "(이)"), "2");
}

TEST(Speech, AValuesOwnTextIsNeverChanged) {
  const SpeakingKorean korean;
  EXPECT_EQ(say("{one}이(가) {other}은(는)", "a이(가) {b} 7", "right"), "a이(가) {b} 7이 right는");
}

TEST(Speech, AMessageWithNoTranslationStaysEnglish) {
  const SpeakingKorean korean;
  EXPECT_EQ(count_turns(1200), "1,200턴");
  EXPECT_EQ(counted(1, "{count} beetle", "{count} beetles"), "1 beetle");
  EXPECT_EQ(counted(1'000'001, "{count} beetle", "{count} beetles"), "1,000,001 beetles");
  EXPECT_EQ(translated(""), "");
}

TEST(Speech, TheBuiltInGamesWordsDoNotLeakIntoAnother) {
  const std::array outside{AnyGame()};
  const SpeakingKorean korean(outside);
  EXPECT_EQ(say("piece {piece}", 2), "piece 2");
  EXPECT_EQ(translated("steps"), "steps");
  EXPECT_EQ(count_turns(2), "2턴");
}

TEST(Speech, ATranslationWithAWrongPlaceIsNamed) {
  const ScratchFolder folder;
  write_file(folder.path() / "ko.po",
             "msgid \"beetle {beetle}\"\nmsgstr \"{beetel}\"\n"
             "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n");
  const std::string bytes =
      os::run_tool({"msgfmt", "--output-file=-", "ko.po"}, folder.path()).output;
  const std::array catalogues{EmbeddedFile{"ko.mo", bytes}};
  std::array outside{AnyGame()};
  outside[0].translations = catalogues;
  const SpeakingKorean korean(outside);
  EXPECT_THAT(error_of([] { say("beetle {beetle}", 1); }),
              testing::AllOf(HasSubstr("beetle {beetle}"), HasSubstr("{beetel}")));
}

/// Those of the input's letters, such as N, are not words.
bool has_english(std::string_view text) {
  const auto is_lower = [](char c) { return c >= 'a' && c <= 'z'; };
  return !std::ranges::search_n(text, 3, true, {}, is_lower).empty();
}

class InKorean : public EachGame {};
FOR_EACH_GAME(InKorean);

TEST_P(InKorean, EveryDescriptionIsTranslated) {
  const AnyGame& english = game();
  const SpeakingKorean korean;
  const AnyGame spoken = fuzz::in_spoken_language(english);
  std::vector<std::string> texts = spoken.input.parameter_names;
  texts.push_back(spoken.title);
  for (const Label& mistake : spoken.rules->mistakes) texts.push_back(mistake.description);
  for (const Label& situation : spoken.rules->situations.labels)
    texts.push_back(situation.description);
  for (const std::string& text : texts) EXPECT_FALSE(has_english(text)) << text;
  EXPECT_TRUE(std::ranges::equal(spoken.rules->situations.labels, english.rules->situations.labels,
                                 {}, &Label::name, &Label::name));
}

TEST_P(InKorean, EveryValueOfABoardIsRefusedInKorean) {
  Random random(1, 0);
  const std::string board = game().input.write(game().input.generate(random, kFullSize / 5));
  const SpeakingKorean korean;
  for (const std::string_view token : tokens_of(board)) {
    const std::string broken = std::string(board).replace(
        static_cast<std::size_t>(token.data() - board.data()), token.size(), "-7");
    const std::string refusal = error_of([&] { fuzz::parse_board(game().input, broken, "-"); });
    EXPECT_FALSE(has_english(refusal)) << refusal;
  }
}

/// For each move, the label of the figure that makes it. `texts` gets all that a person is shown.
std::vector<std::string> actors_in(const AnyGame& game, const AnyBoard& board,
                                   std::set<std::string>& texts) {
  const fuzz::Playthrough played = fuzz::playthrough_of(*game.rules, game.rules->reference, board);
  fuzz::Replay replay(played, 0);
  std::vector<std::string> actors;
  for (int turn = 1; turn <= std::min(played.turn_count, 5); ++turn) {
    const Scene scene = replay.scene();
    for (const Paint& paint : scene.terrain.paints) texts.insert(paint.name);
    for (const Total& total : scene.totals) texts.insert(total.title());
    for (const Figure& figure : scene.figures) {
      texts.insert(figure.name);
      for (const Fact& fact : figure.facts) texts.insert(translated(fact.name));
    }
    const fuzz::Cast cast{&scene};
    for (const Narration& move : replay.tell_turn()) {
      texts.insert(move.sentence);
      const auto actor = std::ranges::find(scene.figures, cast.actor_of(move), &Figure::name);
      actors.push_back(actor != scene.figures.end() ? actor->label : "");
    }
  }
  return actors;
}

TEST_P(InKorean, EveryMoveIsToldAndHasTheSameActor) {
  std::set<std::string> english;
  std::set<std::string> texts;
  for (const fuzz::Case& stored : fuzz::shipped_corpus(game()).cases) {
    if (stored.name.starts_with("full-") || game().input.write(stored.board).size() > 400) continue;
    const std::vector<std::string> actors = actors_in(game(), stored.board, english);
    const SpeakingKorean korean;
    EXPECT_EQ(actors_in(game(), stored.board, texts), actors) << stored.name;
  }
  EXPECT_GT(texts.size(), 20U);
  for (const std::string& text : texts) EXPECT_FALSE(has_english(text)) << text;
}

}  // namespace
}  // namespace lockstep::test
