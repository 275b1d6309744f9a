// The subtle things that a game of Ancient Ruins can contain.

#include <algorithm>

#include "games/ancient_ruins/game.h"

namespace lockstep::ancient_ruins {
namespace {

struct Choice : Situations::After<Rotated> {
  Move move = event.move;

  /// Whether the test holds between the move that won a tie and any move that lost it.
  [[nodiscard]] bool has_tie(bool (*test)(int more_quarters, Offset away)) const {
    return std::ranges::any_of(event.ties, [&](Move other) {
      return test(other.quarters - move.quarters, other.centre - move.centre);
    });
  }

  [[nodiscard]] bool has_equal_corners() const {
    for (const Relic& relic : reference::relics_in(state.pieces)) {
      for (const Cell cell : relic) {
        for (const Cell near : Rectangle{cell + Offset{-1, -1}, 3, 3}) {
          if (state.pieces.contains(near) && state.pieces[near] == state.pieces[cell] &&
              std::ranges::count(relic, near) == 0)
            return true;
        }
      }
    }
    return false;
  }
};

bool is_bent(const Relic& relic) {
  return relic.size() == 3 && std::ranges::count(relic, relic[0].row, &Cell::row) < 3 &&
         std::ranges::count(relic, relic[0].column, &Cell::column) < 3;
}

bool has_pair(const std::vector<Cell>& cells, bool (*related)(Cell earlier, Cell later)) {
  return std::ranges::adjacent_find(cells, related) != cells.end();
}

}  // namespace

// clang-format off
Situations situations() {
  Situations all;
  all.on<Rotated, Choice>({
    {"equal-piece-at-a-corner", "relic", "a piece touches a relic of its number only at a corner",
     [](auto& c) { return c.has_equal_corners(); }},
    {"turns-by-90", "rotate", "a block turns by 90 degrees", [](auto& c) { return c.move.quarters == 1; }},
    {"turns-by-180", "rotate", "a block turns by 180 degrees", [](auto& c) { return c.move.quarters == 2; }},
    {"turns-by-270", "rotate", "a block turns by 270 degrees", [](auto& c) { return c.move.quarters == 3; }},
    {"turns-a-last-block", "rotate", "the block touches row 5 or column 5",
     [](auto& c) { return c.move.centre.row == 4 || c.move.centre.column == 4; }},
    {"best-move-has-two-relics", "choose", "the best move yields two relics or more",
     [](auto& c) { return reference::relics_in(c.state.pieces).size() > 1; }},
    {"larger-angle-yields-more", "choose", "the one best move is not a quarter turn",
     [](auto& c) { return c.event.ties.empty() && c.move.quarters > 1; }},
    {"tie-by-angle", "choose-tie", "the angle decides a tie",
     [](auto& c) { return c.has_tie([](int more, Offset) { return more > 0; }); }},
    {"angle-against-place", "choose-tie", "a tie goes to the smaller angle against a block further left",
     [](auto& c) { return c.has_tie([](int more, Offset away) { return more > 0 && away.right < 0; }); }},
    {"tie-by-column", "choose-tie", "the column decides a tie",
     [](auto& c) { return c.has_tie([](int more, Offset away) { return more == 0 && away.right > 0; }); }},
    {"column-against-row", "choose-tie", "a tie goes to the block further left against a higher one",
     [](auto& c) { return c.has_tie([](int more, Offset away) { return more == 0 && away.down < 0; }); }},
    {"tie-by-row", "choose-tie", "the row decides a tie",
     [](auto& c) { return c.has_tie([](int more, Offset away) { return more == 0 && away.right == 0; }); }},
    {"plays-turn-k", "stop", "turn K scores, and is not the first",
     [](auto& c) { return c.turn == c.board.turns && c.turn > 1; }},
    {"plays-turn-10", "limits", "turn 10 scores", [](auto& c) { return c.turn == kMaxTurns; }},
  });
  all.on<Collected>({
    {"bent-relic", "relic", "a relic of three pieces is not a line",
     [](auto& c) { return std::ranges::any_of(c.event.relics, is_bent); }},
    {"large-relic", "relic", "a relic has six pieces or more",
     [](auto& c) { return std::ranges::any_of(c.event.relics, [](auto& relic) { return relic.size() >= 6; }); }},
    {"piece-above-a-hole", "collect", "a piece is left above a hole",
     [](auto& c) {
       return std::ranges::any_of(Rectangle{{1, 1}, kSize - 1, kSize}, [&](Cell cell) {
         return c.state.pieces[cell] != kHole && c.state.pieces[cell + kDown] == kHole;
       });
     }},
    {"cascades", "cascade", "a refill makes a relic", [](auto& c) { return c.template count<Collected>(0) >= 1; }},
    {"cascades-twice", "cascade", "two refills in a row make relics",
     [](auto& c) { return c.template count<Collected>(0) >= 2; }},
    {"cascades-ten-times", "cascade", "ten refills in a row make relics",
     [](auto& c) { return c.template count<Collected>(0) >= 10; }},
  });
  all.on<Refilled>({
    {"two-holes-in-a-column", "refill", "one column has several holes",
     [](auto& r) { return has_pair(r.event.holes, [](Cell a, Cell b) { return a.column == b.column; }); }},
    {"next-column-starts-lower", "refill", "a hole is filled before a lower one further right",
     [](auto& r) { return has_pair(r.event.holes, [](Cell a, Cell b) { return a.row < b.row; }); }},
    {"spares-carry-over", "spares", "a later turn takes spares", [](auto& r) { return r.turn > 1; }},
    {"uses-the-last-spare", "spares", "the very last spare is used",
     [](auto& r) { return r.state.spares_used == r.board.spares.size(); }},
    {"uses-250-spares", "limits", "250 spares or more are used",
     [](auto& r) { return r.state.spares_used >= 250; }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::ancient_ruins
