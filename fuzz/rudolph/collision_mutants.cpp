#include "base/concatenate.h"
#include "fuzz/rudolph/mutants.h"

namespace lockstep::rudolph {
namespace {

using reference::Collision;
using reference::power;
using reference::Table;

int other_power(const Board& board, const Collision& collision) {
  return collision.by_rudolph ? board.santa_power : board.rudolph_power;
}

Mutants scores() {
  return {
      {{"scores-swap-c-and-d", rule::kCollisionScore,
        "A Santa gains D when Rudolph hits him, and C when he runs into Rudolph."},
       [](Decisions& d) {
         d.points = [](const Table& t, const Collision& c) { return other_power(t.board, c); };
       }},
      {{"no-points-when-flying-off", rule::kCollisionScore,
        "A Santa who is knocked off the board gains nothing for that collision."},
       [](Decisions& d) {
         d.points = [right = d.points](const Table& t, const Collision& c) {
           return t.board.contains(t.state.rudolph + c.way * power(t.board, c)) ? right(t, c) : 0;
         };
       }},
      {{"stunned-gain-no-point", rule::kSurvival, "A stunned Santa gains no point for the turn."},
       [](Decisions& d) {
         d.earns_point = [right = d.earns_point](const Santa& s) {
           return right(s) && s.stun == 0;
         };
       }},
      {{"out-still-gain-points", rule::kSurvival,
        "A Santa who is out still gains a point for every turn."},
       [](Decisions& d) { d.earns_point = [](const Santa&) { return true; }; }},
  };
}

auto stunned_for(int (*turns)(int rightly, const Santa&, const Collision&)) {
  return [turns](Decisions& d) {
    d.stun = [turns, right = d.stun](const Santa& santa, const Collision& collision) {
      return turns(right(santa, collision), santa, collision);
    };
  };
}

Mutants stuns() {
  return {
      {{"stun-adds-up", rule::kStun, "A second hit adds to a stun, and does not start it afresh."},
       stunned_for([](int n, const Santa& s, const Collision&) { return s.stun + n; })},
      {{"stun-not-renewed", rule::kStun, "A second hit does not start a Santa's stun afresh."},
       stunned_for(
           [](int n, const Santa& s, const Collision&) { return s.stun > 0 ? s.stun : n; })},
      {{"stun-too-short", rule::kStun, "A Santa in a collision in turn k moves again in k + 1."},
       stunned_for([](int n, const Santa&, const Collision&) { return n - 1; })},
      {{"stun-too-long", rule::kStun, "A Santa in a collision in turn k next moves in k + 3."},
       stunned_for([](int n, const Santa&, const Collision&) { return n + 1; })},
      {{"runner-wakes-late", rule::kStun, "A Santa who ran into Rudolph wakes a turn late."},
       stunned_for(
           [](int n, const Santa&, const Collision& c) { return c.by_rudolph ? n : n + 1; })},
      {{"runner-not-stunned", rule::kStun, "A Santa who runs into Rudolph is not stunned."},
       stunned_for([](int n, const Santa&, const Collision& c) { return c.by_rudolph ? n : 0; })},
      {{"victim-wakes-early", rule::kStun, "A Santa whom Rudolph hit wakes a turn early."},
       stunned_for(
           [](int n, const Santa&, const Collision& c) { return c.by_rudolph ? n - 1 : n; })},
  };
}

auto flies_farther_by(int (*cells)(const Board&, const Collision&)) {
  return [cells](Decisions& d) {
    d.fly = [cells, right = d.fly](Table& table, const Collision& collision) {
      return right(table, collision) + collision.way * cells(table.board, collision);
    };
  };
}

/// Empties a cell by pushing its Santa, and those behind him, one cell along.
void shove(Table& table, Cell cell, Offset way) {
  const std::optional<SantaId> id = table.santa_on(cell);
  if (!id) return;
  shove(table, cell + way, way);
  table.pick_up(*id);
  if (table.board.contains(cell + way)) {
    table.put_down(*id, cell + way);
  } else {
    table.santa(*id).out = true;
  }
}

Mutants flights() {
  return {
      {{"lands-on-himself", rule::kKnockBack,
        "With D = 1 a Santa lands on himself, and is pushed one cell on."},
       flies_farther_by([](const Board& b, const Collision& c) {
         return !c.by_rudolph && b.santa_power == 1 ? 1 : 0;
       })},
      {{"flight-from-own-cell", rule::kKnockBack,
        "A Santa who runs into Rudolph flies D cells from his own cell, not from Rudolph's."},
       flies_farther_by([](const Board&, const Collision& c) { return c.by_rudolph ? 0 : 1; })},
      {{"flights-swap-c-and-d", rule::kKnockBack,
        "A Santa flies D cells when Rudolph hits him, and C when he runs into Rudolph."},
       flies_farther_by(
           [](const Board& b, const Collision& c) { return other_power(b, c) - power(b, c); })},
      {{"runner-flies-onward", rule::kKnockBack,
        "A Santa who runs into Rudolph flies on past him, not back the way he came."},
       [](Decisions& d) {
         d.fly = [right = d.fly](Table& table, const Collision& c) {
           return right(table, {c.santa, c.way * (c.by_rudolph ? 1 : -1), c.by_rudolph});
         };
       }},
      {{"flight-shoves-path", rule::kKnockBack,
        "A flying Santa shoves those on his path, and does not pass over them."},
       [](Decisions& d) {
         d.fly = [right = d.fly](Table& table, const Collision& c) {
           for (int cells = 1; cells < power(table.board, c); ++cells) {
             shove(table, table.state.rudolph + c.way * cells, c.way);
           }
           return right(table, c);
         };
       }},
  };
}

auto push_also(void (*effect)(Santa&, int power)) {
  return [effect](Decisions& d) {
    d.push = [effect, right = d.push](Table& table, SantaId id, const Collision& collision) {
      effect(table.santa(id), power(table.board, collision));
      return right(table, id, collision);
    };
  };
}

Mutants chains() {
  return {
      {{"pushed-off-stays-in", rule::kChain, "A Santa whom a chain pushes off the board stays in."},
       [](Decisions& d) {
         d.put_out = [right = d.put_out](Table& table, SantaId id, bool pushed) {
           if (!pushed) right(table, id, pushed);
         };
       }},
      {{"first-pushed-jumps-to-end", rule::kChain,
        "In a chain of two or more, the first Santa pushed jumps to the far end."},
       [](Decisions& d) {
         d.push = [right = d.push](Table& table, SantaId id, const Collision& collision) {
           Cell to = right(table, id, collision);
           while (table.santa_on(to)) to = to + collision.way;
           return to;
         };
       }},
      {{"pushed-flies-as-far", rule::kChain, "A pushed Santa goes C or D cells, not 1."},
       [](Decisions& d) {
         d.push = [](Table& table, SantaId id, const Collision& collision) {
           return table.santa(id).cell + collision.way * power(table.board, collision);
         };
       }},
      {{"pushed-gains-points", rule::kChain, "A pushed Santa gains the collision's points too."},
       push_also([](Santa& santa, int points) { santa.score += points; })},
      {{"pushed-is-stunned", rule::kChain, "A pushed Santa is stunned too."},
       push_also([](Santa& santa, int) { santa.stun = 2; })},
      {{"push-wakes", rule::kChain, "A push wakes a stunned Santa."},
       push_also([](Santa& santa, int) { santa.stun = 0; })},
  };
}

auto off_also(bool (*is_off)(const Board&, Cell)) {
  return [is_off](Decisions& d) {
    d.is_off = [is_off, right = d.is_off](const Board& board, Cell cell) {
      return right(board, cell) || is_off(board, cell);
    };
  };
}

auto score_when_out(int (*score)(int rightly)) {
  return [score](Decisions& d) {
    d.put_out = [score, right = d.put_out](Table& table, SantaId id, bool pushed) {
      right(table, id, pushed);
      table.santa(id).score = score(table.santa(id).score);
    };
  };
}

Mutants going_out() {
  return {
      {{"last-row-is-off", rule::kOut, "A Santa who lands in row N or column N is counted as out."},
       off_also([](const Board& b, Cell c) { return c.row == b.size || c.column == b.size; })},
      {{"board-ends-at-31", rule::kLimits,
        "A Santa who lands beyond row or column 31 is counted as out, as if the array ended "
        "there."},
       off_also([](const Board&, Cell c) { return c.row > 31 || c.column > 31; })},
      {{"out-loses-points", rule::kOut, "A Santa who goes out loses his points."},
       score_when_out([](int) { return 0; })},
      {{"point-for-turn-of-going-out", rule::kSurvival,
        "A Santa gains the survival point for the turn in which he goes out."},
       score_when_out([](int score) { return score + 1; })},
  };
}

}  // namespace

Mutants collision_mutants() {
  return concatenate({chains(), flights(), stuns(), going_out(), scores()});
}

}  // namespace lockstep::rudolph
