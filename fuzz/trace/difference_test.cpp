#include "fuzz/trace/difference.h"

#include <map>
#include <set>

#include <lockstep/kit.h>

#include "fuzz/trace/trace.h"
#include "testing/purse.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

template <class State>
std::string difference_after(const std::function<void(State&)>& change, const State& right = {}) {
  State wrong = right;
  change(wrong);
  return fuzz::describe_difference(detail::member_of(right), detail::member_of(wrong));
}

enum class Side : std::uint8_t { left, right };

struct Rook {
  Cell cell;
  Side side = Side::left;
};

struct Plain {
  std::uint64_t masks[2]{};
  std::vector<Rook> rooks{{{1, 1}}};
  Grid<char> signs{1, 2};
  std::optional<int> best;
  std::map<int, double> cache;
  std::set<Cell> seen;
  std::bitset<70> lit;
  std::variant<int, Cell> goal;
  std::string log;
};

TEST(Members, OfAPlainStructAreNamedWithBothValues) {
  const auto after = [](const std::function<void(Plain&)>& change) {
    return difference_after(change);
  };
  EXPECT_EQ(after([](Plain& s) { s.masks[1] = 3ULL << 40; }),
            "state.masks[1] is 0x30000000000, not 0 (bits 40, 41 differ)");
  EXPECT_EQ(after([](Plain& s) { s.rooks[0] = {{2, 1}, Side::right}; }),
            "state.rooks[0].cell is (2, 1), not (1, 1); state.rooks[0].side is 1, not 0");
  EXPECT_EQ(after([](Plain& s) { s.rooks.clear(); }), "state.rooks has the size 0, not 1");
  EXPECT_EQ(after([](Plain& s) { s.signs[{1, 2}] = 'x'; }), "state.signs[{1, 2}] is 'x', not 0");
  EXPECT_EQ(after([](Plain& s) { s.best = -4; }), "state.best is -4, not nullopt");
  EXPECT_EQ(after([](Plain& s) { s.cache[7] = 0.5; }), "state.cache[7] should not be there");
  EXPECT_EQ(after([](Plain& s) { s.seen.insert({3, 4}); }),
            "state.seen[(3, 4)] should not be there");
  EXPECT_EQ(after([](Plain& s) { s.lit.set(69); }), "state.lit[69] is true, not false");
  EXPECT_EQ(after([](Plain& s) { s.goal = 5; }), "state.goal.value is 5, not 0");
  EXPECT_EQ(after([](Plain& s) { s.log = "\x1b"; }), R"(state.log is "\x1b", not "")");
}

class Listed {
 public:
  void touch() { ++hash_; }
  LOCKSTEP_MEMBERS(turn_, hash_);

 private:
  int turn_ = 0;
  int hash_ = 0;
};

struct Based : Cell {
  int height = 0;
  bool operator==(const Based&) const = default;
};

struct WithUnion {
  int tag = 0;
  union {
    int whole = 0;
    float real;
  };
  bool operator==(const WithUnion& other) const { return tag == other.tag; }
};

struct Packed {
  unsigned row : 3 = 0;
  unsigned column : 3 = 0;
};

TEST(Members, OfOtherClassesTakeOneLine) {
  EXPECT_EQ(difference_after<Listed>([](Listed& s) { s.touch(); }), "state.hash_ is 1, not 0");
  EXPECT_THAT(difference_after<Based>([](Based& s) { s.height = 1; }),
              HasSubstr("LOCKSTEP_MEMBERS"));
  EXPECT_THAT(difference_after<WithUnion>([](WithUnion& s) { s.tag = 1; }),
              HasSubstr("LOCKSTEP_MEMBERS"));
  EXPECT_EQ(difference_after<Packed>([](Packed& s) { s.column = 5; }), "state.#2 is 5, not 0");
}

struct Square {
  int place = 0;
  bool operator==(const Square&) const = default;
};

/// It is also a range.
struct Hand {
  std::array<int, 1> cards{};
  int hash = 0;

  [[nodiscard]] auto begin() const { return cards.begin(); }
  [[nodiscard]] auto end() const { return cards.end(); }
};

struct Getter {
  int place = 0;
  [[nodiscard]] Square square() const { return {place}; }
  LOCKSTEP_MEMBERS(square());
};

TEST(Members, AreSeenBesideARangeAndInATemporary) {
  EXPECT_EQ(difference_after<Hand>([](Hand& s) { s.hash = 1; }), "state.hash is 1, not 0");
  EXPECT_EQ(difference_after<Getter>([](Getter& s) { s.place = 1; }),
            "state.square.place is 1, not 0");
}

TEST(Members, ThatAnEqualsLeavesOutAreNotNamed) {
  const rudolph::State right{{1, 1}, {{.cell = {}, .out = true}}};
  const auto change = [](rudolph::State& s) { s.rudolph = s.santas[0].cell = {2, 2}; };
  EXPECT_EQ(difference_after<rudolph::State>(change, right), "state.rudolph is (2, 2), not (1, 1)");
}

struct LosesTheThirdCoin : purse::Engine {
  using Engine::Engine;
  [[nodiscard]] int state() const { return Engine::state() == 3 ? 2 : Engine::state(); }
};

struct Undrawn : purse::Game<9, LosesTheThirdCoin> {
  static Scene scene(const purse::Board&, int) { return {{1, 1}}; }
};

TEST(Members, ShowInATraceWhatTheScenesDoNot) {
  for (const AnyGame& game : {any_game<Undrawn>(), any_game<purse::Game<9, LosesTheThirdCoin>>()}) {
    const AnyBoard board = fuzz::parse_board(game.input, "5 3 2 1 1", "in");
    const fuzz::Trace trace =
        fuzz::make_trace(*game.rules, board, &game.rules->optimized, fuzz::Compared::states);
    EXPECT_EQ(trace.divergence.value().turn, 2);
    EXPECT_EQ(trace.divergence.value().difference, "state is 2, not 3");
  }
}

}  // namespace
}  // namespace lockstep::test
