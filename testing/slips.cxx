// Games that must not compile. games/contract_test.cpp holds the compiler to one error for each,
// with the words that follow it here.

#include <lockstep/kit.h>

using namespace lockstep;

struct Board {
  int size = 1;
};

struct Plain {
  using Board = ::Board;
  explicit Plain(const Board&) {}
  void play_turn() {}
  bool over() const { return true; }
  int state() const { return 0; }
  int answer() const { return 0; }
};

using Event = std::variant<int>;
struct Heard : Plain, Reporter<Event, int> {
  using Plain::Plain;
};

struct Named { static constexpr auto kName = "slip"; };
struct Engines { using Reference = Plain; using Optimized = Plain; };
struct Formatted { static void format(auto& text, Board& board) { text.side(board.size, {"N", 1, 9}); } };
struct Drawn { static Scene scene(const Board&, int) { return {}; } };
struct Right : Named, Engines, Formatted, Drawn {};

struct NoOver : Plain { using Plain::Plain; int over() const; };
struct OtherState : Plain { using Plain::Plain; long state() const; };
struct TextAnswer : Plain { using Plain::Plain; std::string answer() const; };
struct Piece { int row; };
struct Crown { int row; };
struct Listed { std::vector<Piece> pieces; bool operator==(const Listed&) const = default; };
struct Held { int turn; Crown crown; bool operator==(const Held&) const = default; };
template <class State> struct With : Plain { using Plain::Plain; State state() const; };
template <class State> struct Over : Named, Formatted { using Reference = With<State>; using Optimized = Reference; };

struct Moved { static constexpr EventKind kKind{"moved"}; };
struct Jumped { static constexpr EventKind kKind{"jumped"}; };
Narration untold(const std::variant<Moved, Jumped>& event) {
  return tell(event, [](Moved) { return say("it moves"); });               // error: `tell` needs a case
}

struct A : Engines, Formatted, Drawn {};                                   // error: kName
struct B : Named, Engines, Drawn {};                                       // error: format(auto& text
struct C : Named, Engines, Formatted { static int scene(int); };           // error: Scene scene(
struct D : Named, Formatted, Drawn { using Reference = Plain; };           // error: using Optimized
struct E : Right { using Optimized = NoOver; };                            // error: bool over()
struct F : Right { using Optimized = OtherState; };                        // error: same type of State
struct G : Right { using Reference = TextAnswer; };                        // error: answer()
struct H : Right { static Board generate(Random&); };                      // error: `generate` must be
struct I : Right { static Board shrinks(const Board&); };                  // error: `shrinks` must be
struct J : Right { Board vary(const Board&, Random&); };                   // error: `vary`
struct K : Right { static bool broken_promise(const Board&); };            // error: `broken_promise`
struct L : Right { static Narration narrate(const Board&, Event, int); };  // error: derive from Reporter
struct M : Right { using Reference = Heard; };                             // error: needs `narrate`
struct N : M { static std::string narrate(const Board&, Event, int); };    // error: `narrate` must be
struct O : Right { static Mistakes mutants(); };                           // error: beside a `Mutable`
struct P : Right { using Mutable = Plain; };                               // error: `Mutable` needs
struct Q : O { using Mutable = Plain; };                                   // error: made from a `const Board&`
struct R : Right { static std::vector<Label> situations(); };              // error: Situations<...>
struct S : Right { static constexpr int kTitle[2]{}; };                    // error: `kTitle` must be
struct T : Named, Engines, Drawn { static Board read(Reader&); };          // error: `generate` and `shrinks`
struct U : Right { static Narration narrate(auto&, auto&, int); };         // error: derives from Reporter
struct V : Over<Listed> {};                                                // error: need an operator==
struct W : Over<Held> {};                                                  // error: need an operator==

int main(int argc, char** argv) {
  return run_program<Right, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W>(argc, argv);
}
