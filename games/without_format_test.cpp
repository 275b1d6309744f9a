// The way out for an input that no format can describe: the game reads and makes its own boards.

#include <lockstep/kit.h>
#include <lockstep/testing.h>

#include "fuzz/corpus/corpus.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

/// Counts down from its board, a number that is written with its unit.
class Countdown {
 public:
  using Board = int;

  explicit Countdown(const Board& start) : left_(start) {}
  void play_turn() { --left_; }
  [[nodiscard]] bool over() const { return left_ == 0; }
  [[nodiscard]] int state() const { return left_; }
  [[nodiscard]] int answer() const { return left_; }

 private:
  int left_;
};

struct ByHand {
  static constexpr auto kName = "rudolph";
  using Reference = Countdown;
  using Optimized = Countdown;

  static int read(Reader& reader) {
    const int start = reader.next({"the start", 1, 9});
    reader.next_letter({"the unit", "s"});
    return start;
  }
  static std::string write(const int& start) { return std::to_string(start) + " s\n"; }
  static int generate(Random& random, int size) { return random.between(1, scaled(1, 9, size)); }
  static std::vector<int> shrinks(const int& start) {
    return start > 1 ? std::vector{start - 1} : std::vector<int>();
  }
  static Scene scene(const int& /*start*/, int left) { return {{1, 9}, {}, {{"left", left}}}; }
};

TEST(WithoutFormat, AGameHoldsAndItsErrorsNameTheField) {
  EXPECT_TRUE(holds<ByHand>({.cases = 20}));
  EXPECT_THAT(error_of([] { fuzz::parse_board(any_game<ByHand>().input, "0 s", "board"); }),
              HasSubstr("the start is 0"));
}

TEST(WithoutFormat, TheKitStandsInForNoPart) {
  std::vector<std::string> present;
  for (const detail::Part& part : any_game<ByHand>().parts) {
    if (part.source != detail::Part::Source::missing) present.emplace_back(part.name);
  }
  EXPECT_THAT(present, ElementsAre("scene", "read", "write", "generate", "shrinks"));
}

TEST(WithoutFormat, AGameDoesNotGetTheCorpusOfABuiltInNamesake) {
  const fuzz::Corpus corpus = fuzz::shipped_corpus(any_game<ByHand>());
  EXPECT_EQ(corpus.cases.size() + corpus.broken.size(), 0U);
}

}  // namespace
}  // namespace lockstep::test
