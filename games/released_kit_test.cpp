// A game with every optional member that release a02a23f knew, written as it asked for them. It is
// named as a built-in game of a later release is.

#include <lockstep/testing.h>

#include "fuzz/corpus/corpus.h"
#include "fuzz/trace/recording.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

struct Rules {
  int stride = 1;
};

/// A walker takes as many steps to the right as the board says.
class Walk {
 public:
  using Board = int;

  explicit Walk(const int& steps, Rules rules = {}) : steps_(steps), rules_(rules) {}
  void listen(std::function<void(const char&, const int&)> listener) {
    listener_ = std::move(listener);
  }

  void play_turn() {
    --steps_;
    column_ += rules_.stride;
    if (listener_) listener_('>', column_);
  }

  [[nodiscard]] bool over() const { return steps_ == 0; }
  [[nodiscard]] int state() const { return column_; }
  [[nodiscard]] int answer() const { return column_; }

 private:
  int steps_;
  Rules rules_;
  int column_ = 1;
  std::function<void(const char&, const int&)> listener_;
};

struct OldGame {
  static constexpr auto kName = "snake";
  static constexpr auto kTitle = "A walk";
  static constexpr auto kAlias = "walk";

  using Reference = Walk;
  using Optimized = Walk;
  using Mutable = Walk;

  static int read(Reader& reader) { return reader.next({"the steps of walker {}", 1, 9}, 1); }
  static std::string write(const int& steps) { return std::to_string(steps) + '\n'; }
  static int generate(Random& random, int size) { return random.between(1, scaled(1, 9, size)); }
  static int generate_uniform(Random& random) { return random.between(1, 9); }
  static int vary(const int& steps, Random& /*random*/) { return steps % 9 + 1; }
  static std::vector<int> shrinks(const int& steps) {
    return std::vector<int>(steps > 1 ? 1 : 0, steps - 1);
  }
  static int stop_after(int /*steps*/, int turn) { return turn; }
  static Terrain terrain(const int& /*steps*/) {
    return {1, 20, {{"mud", '~', Tint::green, {{1, 2}}}}};
  }
  static std::vector<Figure> figures(const int& column) {
    return {{"the walker", "W", Cell{1, column}}};
  }
  static Narration narrate(const int& /*steps*/, const char& way, const int& /*column*/) {
    return {"stepped", "step", {way}};
  }

  static Rules right_rules() { return {}; }
  static std::vector<Mutant<Rules>> mutants() {
    return {{.topic = {"leaps", "step", "It takes two cells."},
             .apply = [](Rules& rules) { rules.stride = 2; }}};
  }
  static std::vector<Topic> situations() { return {{"far", "step", "it takes 9 steps"}}; }
  static Sightings survey(const int& steps) { return {steps == 9 ? 9 : kNever}; }
  static std::vector<Slope<int>> slopes() {
    return {{"far", [](const int& steps) { return 9 - steps; }}};
  }

  /// The game's own affair, although later releases give these names a meaning.
  static std::string format(int number) { return std::to_string(number); }
  static int scene() { return 0; }
};

static_assert(Game<OldGame>);

TEST(ReleasedKit, EveryOptionalMemberIsStillUsed) {
  const AnyGame game = any_game<OldGame>();
  const AnyBoard nine = fuzz::parse_board(game, "9", "board");
  const AnyEngine leaps = fuzz::find_mutant(game, "leaps");
  const fuzz::Trace trace = fuzz::make_trace(game, nine, &leaps);
  EXPECT_EQ(trace.right.steps_of(1)[0].narration.sentence, ">");
  EXPECT_EQ(trace.divergence.value().difference, "the walker is on (1, 3), not on (1, 2)");
  EXPECT_THAT(game.survey(nine), ElementsAre(9));
  EXPECT_EQ(game.slopes.at(0).distance(game.stop_after(nine, 2)), 7);
  EXPECT_EQ(&fuzz::find_game({&game, 1}, "walk"), &game);
  EXPECT_THAT(error_of([&] { fuzz::parse_board(game, "0", "board"); }),
              HasSubstr("the steps of walker 1 is 0"));
}

TEST(ReleasedKit, AGameDoesNotGetTheCorpusOfABuiltInNamesake) {
  EXPECT_THAT(fuzz::shipped_corpus(any_game<OldGame>()).broken, IsEmpty());
  EXPECT_TRUE(holds<OldGame>({.cases = 20}));
}

}  // namespace
}  // namespace lockstep::test
