#include "games/ancient_ruins/game.h"

#include <algorithm>

#include "games/builtin.h"
#include "optimized/ancient_ruins/engine.h"

namespace lockstep::ancient_ruins {
namespace {

using reference::relics_in;

/// The fewer kinds there are, the more ties and the longer the cascades.
std::vector<Piece> draw_kinds(Random& random, int fewest) {
  std::vector<Piece> kinds{1, 2, 3, 4, 5, 6, 7};
  random.shuffle(kinds);
  kinds.resize(static_cast<std::size_t>(random.skewed(fewest, kKinds)));
  return kinds;
}

Grid<Piece> draw_pieces(Random& random) {
  const std::vector<Piece> kinds = draw_kinds(random, 3);
  Grid<Piece> pieces(kSize, kSize);
  for (const Cell cell : pieces.cells()) pieces[cell] = random.pick(kinds);
  for (reference::Relics relics; !(relics = relics_in(pieces)).empty();) {
    for (const Relic& relic : relics) pieces[random.pick(relic)] = random.pick(kinds);
  }
  return pieces;
}

struct AncientRuins : Builtin {
  static constexpr auto kName = "ancient-ruins";
  static constexpr std::array kAlias{"ancient-ruin-exploration", "고대 문명 유적 탐사"};
  static constexpr auto kTitle = "Ancient Ruins (CodeTree)";
  static constexpr bool kLinesMatter = true;

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto mutants = mistakes;
  static constexpr auto situations = ancient_ruins::situations;

  static void format(auto& text, Board& board) {
    text.turns(board.turns, {"the number of turns K", 1, kMaxTurns});
    text.count(board.spares, {"the number of spares M", kMinSpares, kMaxSpares}).end_line();
    text.fixed_size(kSize, kSize)
        .grid(board.pieces, {"a piece in row {row}", 1, kKinds, "from 1 to 7"});
    text.line(board.spares,
              [&](Piece& spare) { text.choice(spare, {"spare {spare}", 1, kKinds}); });
  }

  static std::string broken_promise(const Board& board) {
    if (const reference::Relics relics = relics_in(board.pieces); !relics.empty()) {
      return say("the board starts with a relic on {cells}; it must start with none",
                 listed(relics.front()));
    }
    Reference game(board);
    while (!game.over()) game.play_turn();
    if (game.answer().empty()) return say("no move of turn 1 yields a relic; one of them must");
    if (!game.broke_off()) return "";
    return say("the {spares} spares run out in turn {turn}; they must last for the whole game",
               board.spares.size(), game.answer().size());
  }

  /// It plays with the most spares that there can be, and keeps the turns that they last for.
  static Board generate(Random& random, int size) {
    Board board{random.extent(1, kMaxTurns, size), draw_pieces(random),
                std::vector<Piece>(kMaxSpares)};
    const std::vector<Piece> kinds = draw_kinds(random, size < kFullSize / 2 ? 5 : 3);
    for (Piece& spare : board.spares) spare = random.pick(kinds);

    int used = 0;
    for (Optimized game(board); !game.over();) {
      game.play_turn();
      if (game.sees_broken_promise()) {
        board.turns = static_cast<int>(game.state().scores.size());
      } else {
        used = static_cast<int>(game.state().spares_used);
      }
    }
    if (used == 0) return generate(random, size);
    // With exactly enough spares, a wrong game would only run out of them, so most boards get more.
    const int kept = random.chance(15) ? used : used + random.extent(5, kMaxSpares, size);
    board.spares.resize(static_cast<std::size_t>(std::clamp(kept, kMinSpares, kMaxSpares)));
    return board;
  }

  static Scene scene(const Board& /*board*/, const State& state) {
    Paint relics{say("part of a relic"), '*', Tint::yellow};
    for (const Relic& relic : relics_in(state.pieces))
      relics.cells.insert(relics.cells.end(), relic.begin(), relic.end());
    Scene scene{{kSize, kSize, {relics}, numbers_on(state.pieces)},
                {},
                {{"spares used", static_cast<int>(state.spares_used)}}};
    for (const int score : state.scores)
      scene.totals.push_back(
          {"score of turn {turn}", score, static_cast<int>(scene.totals.size())});
    return scene;
  }

  static Narration narrate(const Board& /*board*/, const Event& event, const State& state) {
    return tell(
        event,
        [](const Rotated& e) -> Narration {
          if (e.ties.empty()) {
            return {"rotated", "choose",
                    say("the block around {cell} turns by {angle} degrees, for the best yield of "
                        "{yield}",
                        e.move.centre, 90 * e.move.quarters, e.yield),
                    e.move.block()};
          }
          const Move rival = std::ranges::min(e.ties, {}, reference::tie_rank);
          return {
              "rotated", "choose-tie",
              say("the block around {cell} turns by {angle} degrees, and wins a tie at a yield "
                  "of {yield} with {rival} by {its_angle}",
                  e.move.centre, 90 * e.move.quarters, e.yield, rival.centre, 90 * rival.quarters),
              e.move.block()};
        },
        [](Stopped) { return say("no move yields a relic, so the game ends"); },
        [&](const Collected& e) -> Narration {
          return {"collected", e.points == state.scores.back() ? "collect" : "cascade",
                  say("the relics vanish and score {points}, which makes {score} in this turn",
                      e.points, state.scores.back())};
        },
        [&](const Refilled& e) {
          return say("spares {first} to {last} fill {cells}",
                     state.spares_used + 1 - e.holes.size(), state.spares_used, listed(e.holes));
        },
        [](RanOutOfSpares) { return say("the spares run out, so the game cannot go on"); });
  }
};

}  // namespace

AnyGame game() { return any_game<AncientRuins>(); }

}  // namespace lockstep::ancient_ruins
