#include "games/rudolph/game.h"

#include <algorithm>

#include "games/builtin.h"
#include "optimized/rudolph/engine.h"

namespace lockstep::rudolph {
namespace {

/// A board that starts where this game stands after some turns. Scores and stuns are not carried
/// over.
Board skipping(const Board& board, int turns) {
  reference::Engine<> engine(board);
  for (int turn = 0; turn < turns && !engine.over(); ++turn) engine.play_turn();
  Board later{board.size,        board.turns - turns,    board.rudolph_power,
              board.santa_power, engine.state().rudolph, {}};
  for (const Santa& santa : engine.state().santas) {
    if (!santa.out) later.santas.push_back({static_cast<int>(later.santas.size()) + 1, santa.cell});
  }
  return later;
}

struct Rudolph : Builtin {
  static constexpr auto kName = "rudolph";
  static constexpr std::array kAlias{"rudolph-rebellion", "루돌프의 반란"};
  static constexpr auto kTitle = "Rudolph's Rebellion (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto mutants = mistakes;
  static constexpr auto situations = rudolph::situations;

  static void format(auto& text, Board& board) {
    text.side(board.size, {"the board size N", kMinSize, kMaxSize})
        .limits("smallest-board", "largest-board");
    text.turns(board.turns, {"the number of turns M", 1, kMaxTurns})
        .limits("one-turn", nullptr, "turn-limit");
    const int most_santas = std::min(kMaxSantas, board.size * board.size - 1);
    text.count(board.santas, {"the number of Santas P", 1, most_santas})
        .limits("one-santa", nullptr);
    text.number(board.rudolph_power, {"Rudolph's power C", 1, board.size});
    text.number(board.santa_power, {"the Santas' power D", 1, board.size}).end_line();
    text.own_cell(board.rudolph, "Rudolph").end_line();
    text.lines(board.santas, [&](Entry& santa) {
      text.id(santa.number, board.santas, "the number on Santa line {line}");
      text.own_cell(santa.cell, "Santa {santa}");
    });
  }

  static std::vector<Board> shrinks(const Board& board) {
    std::vector<Board> boards = ByFormat<Rudolph>::shrinks(board);
    for (int turns = board.turns - 1; turns > 0; turns /= 2) {
      if (Board later = skipping(board, turns); !later.santas.empty()) boards.push_back(later);
    }
    return boards;
  }

  static Digest digest(const State& state) {
    Digest digest;
    digest.add(state.rudolph.row, state.rudolph.column);
    for (const auto& [cell, score, stun, out] : state.santas) {
      digest.add(score, (((cell.row * 256 + cell.column) * 256 + stun) * 2 + 1) * (out ? 0 : 1));
    }
    return digest;
  }

  static Scene scene(const Board& board, const State& state) {
    Scene scene{{board.size, board.size}, {{say("Rudolph"), "R", state.rudolph}}};
    for (const Santa& santa : state.santas) {
      const int stun = santa.out ? 0 : santa.stun;
      scene.figures.push_back({.name = say("Santa {santa}", scene.figures.size()),
                               .label = std::to_string(scene.figures.size()),
                               .cell = santa.out ? std::nullopt : std::optional(santa.cell),
                               .resting = stun > 0,
                               .facts = {{"score", santa.score}, {"stun", stun}}});
    }
    return scene;
  }

  static Narration narrate(const Board& board, const Event& event, const State& state) {
    return tell(
        event,
        [&](const Charged& e) {
          return say("Rudolph picks Santa {santa} and steps {way} to {cell}", e.target + 1,
                     to_string(facing_of(e.step)), state.rudolph);
        },
        [](const Stepped& e) {
          return say("Santa {santa} steps {way} to {cell}", e.santa + 1,
                     to_string(facing_of(e.step)), e.from + e.step);
        },
        [](const Stayed& e) {
          return say("Santa {santa} finds no step to take, and stays", e.santa + 1);
        },
        [](const Slept& e) { return say("Santa {santa} is stunned, and stays", e.santa + 1); },
        [&](const Collided& e) {
          const bool stuns = state.santas[e.santa].stun > 0;
          constexpr std::array<Pattern<2>, 4> kSentences{
              "Santa {santa} runs into Rudolph and gains {points}",
              "Santa {santa} runs into Rudolph, gains {points} and is stunned",
              "Santa {santa} is hit by Rudolph and gains {points}",
              "Santa {santa} is hit by Rudolph, gains {points} and is stunned"};
          return say(kSentences[(e.by_rudolph ? 2U : 0U) + (stuns ? 1U : 0U)], e.santa + 1,
                     e.points);
        },
        [&](const Flew& e) {
          return board.contains(e.to) ? say("Santa {santa} flies to {cell}", e.santa + 1, e.to)
                                      : say("Santa {santa} flies off the board", e.santa + 1);
        },
        [&](const Pushed& e) {
          return board.contains(e.to) ? say("Santa {santa} is pushed to {cell}", e.santa + 1, e.to)
                                      : say("Santa {santa} is pushed off the board", e.santa + 1);
        },
        [&](const PutOut& e) {
          return say("Santa {santa} is out with a score of {score}", e.santa + 1,
                     state.santas[e.santa].score);
        },
        [](const Rewarded& e) {
          if (e.santas == 0) return say("no Santa is left to gain a point for the turn");
          return counted(e.santas, "{count} Santa gains a point for the turn",
                         "{count} Santas gain a point for the turn");
        },
        [](const Ended& e) -> Narration {
          if (e.early) return {"ended", "early-stop", say("the game stops early")};
          return {"ended", "turn-limit", say("that was the last turn")};
        });
  }
};

}  // namespace

AnyGame game() { return any_game<Rudolph>(); }

}  // namespace lockstep::rudolph
