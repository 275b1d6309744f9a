// The subtle things that a game of Royal Knights can contain.

#include <algorithm>

#include "games/royal_knights/game.h"

namespace lockstep::royal_knights {
namespace {

using reference::tile_at;
using reference::traps_under;

/// Whether a knight other than `id` overlaps the area, and is dead or alive as asked.
bool meets(const State& state, KnightId id, const Rectangle& area, bool dead) {
  return std::ranges::any_of(state.knights, [&](const Knight& other) {
    return &other != &state.knights[id] && other.is_dead == dead && other.area.overlaps(area);
  });
}

/// A step that a group has taken.
struct Step : Situations::After<Moved> {
  KnightId leader = event.group.front();

  [[nodiscard]] const Rectangle& area(KnightId id) const { return state.knights[id].area; }

  [[nodiscard]] bool has_member(bool (*test)(const Step&, KnightId)) const {
    return std::ranges::any_of(event.group, [&](KnightId id) { return test(*this, id); });
  }

  /// Whether any two of this turn's pushes pass the test together.
  [[nodiscard]] bool has_pushes(bool (*related)(const Pushed&, const Pushed&)) const {
    return count<Pushed>(0, [&](const Pushed& one) {
             return count<Pushed>(0, [&](const Pushed& other) { return related(one, other); }) > 0;
           }) > 0;
  }
};

bool passes_a_knight(const Step& step, KnightId member) {
  const Offset aside{step.event.way.right, step.event.way.down};
  for (KnightId id = 0; id < step.state.knights.size(); ++id) {
    const bool touches = step.area(id).overlaps(step.area(member) + aside) ||
                         step.area(id).overlaps(step.area(member) + aside * -1);
    if (touches && !step.state.knights[id].is_dead && std::ranges::count(step.event.group, id) == 0)
      return true;
  }
  return false;
}

bool has_bystander_on_trap(const Step& step) {
  for (KnightId id = 0; id < step.state.knights.size(); ++id) {
    if (std::ranges::count(step.event.group, id) == 0 && !step.state.knights[id].is_dead &&
        traps_under(step.board, step.area(id)) > 0)
      return true;
  }
  return false;
}

/// An order that is void.
struct Stop : Situations::After<Blocked> {
  const Order& order = board.orders[static_cast<std::size_t>(turn - 1)];
  Rectangle ahead = state.knights[event.knight].area + reference::way_of(order);
  bool is_pushed = event.knight + 1 != static_cast<KnightId>(order.knight);
  bool is_edge = !board.tiles.contains(event.obstacle);
};

}  // namespace

// clang-format off
Situations situations() {
  Situations all;
  all.on_board({
    {"more-orders-than-knights", "limits", "there are more orders than knights",
     [](auto& board) { return board.orders.size() > board.knights.size(); }},
  });
  all.on<Ignored>({
    {"dead-knight-faces-another", "dead-order", "a dead knight is ordered toward a living one",
     [](auto& i) {
       return meets(i.state, i.event.knight, i.state.knights[i.event.knight].area + i.event.way, false);
     }},
  });
  all.on<Moved, Step>({
    {"chain-of-three", "chain", "a pushed knight pushes another",
     [](auto& s) { return s.has_pushes([](auto& a, auto& b) { return a.knight == b.by; }); }},
    {"chain-runs-to-lower-number", "chain", "a pushed knight pushes one with a lower number",
     [](auto& s) {
       return s.has_pushes([](auto& a, auto& b) { return a.knight == b.by && b.knight < b.by; });
     }},
    {"chain-forks", "chain", "one member pushes two knights",
     [](auto& s) {
       return s.has_pushes([](auto& a, auto& b) { return a.by == b.by && a.knight != b.knight; });
     }},
    {"chain-meets-again", "chain", "two members push one knight",
     [](auto& s) {
       return s.has_pushes([](auto& a, auto& b) { return a.knight == b.knight && a.by != b.by; });
     }},
    {"group-of-ten", "chain", "ten knights or more move together",
     [](auto& s) { return s.event.group.size() >= 10; }},
    {"passes-a-knight", "chain", "a member ends up side by side with a knight who stays",
     [](auto& s) { return s.has_member(passes_a_knight); }},
    {"reaches-last-line", "wall", "a knight moves in row L or column L",
     [](auto& s) {
       return s.has_member([](auto& step, KnightId id) {
         return !step.board.tiles.contains(step.area(id).far_corner() + Offset{1, 1});
       });
     }},
    {"large-knight-pushes", "move", "a knight who is long in the order's direction pushes another",
     [](auto& s) {
       const Rectangle& area = s.area(s.leader);
       return s.event.group.size() > 1 && (s.event.way.down != 0 ? area.rows : area.columns) > 1;
     }},
    {"bystander-on-trap", "damage", "a knight outside a moving group stands on a trap",
     has_bystander_on_trap},
    {"ordered-onto-trap", "immune", "the ordered knight ends on a trap",
     [](auto& s) { return traps_under(s.board, s.area(s.leader)) > 0; }},
    {"moves-over-the-dead", "death", "a knight moves onto cells where another died",
     [](auto& s) {
       return s.has_member([](auto& step, KnightId id) { return meets(step.state, id, step.area(id), true); });
     }},
    {"knight-30-moves", "limits", "knight 30 moves",
     [](auto& s) { return std::ranges::count(s.event.group, KnightId{kMaxKnights - 1}) > 0; }},
  });
  all.on<Blocked, Stop>({
    {"pushed-into-wall", "wall", "a wall blocks a pushed knight",
     [](auto& s) { return s.is_pushed && !s.is_edge; }},
    {"pushed-against-edge", "wall", "the edge blocks a pushed knight",
     [](auto& s) { return s.is_pushed && s.is_edge; }},
    {"far-side-meets-edge", "wall", "a knight would leave the board, but not with his top left cell",
     [](auto& s) { return s.is_edge && s.board.tiles.contains(s.ahead.corner); }},
    {"wall-meets-middle", "wall", "a wall blocks a knight at neither end of his front",
     [](auto& s) {
       const Offset inside = s.event.obstacle - s.ahead.corner;
       return (inside.down > 0 && inside.down < s.ahead.rows - 1) ||
              (inside.right > 0 && inside.right < s.ahead.columns - 1);
     }},
    {"another-branch-is-free", "wall", "an order is void although it pushes a knight who could move",
     [](auto& s) {
       return s.template count<Pushed>(0, [&](const Pushed& push) {
         const Rectangle ahead = s.state.knights[push.knight].area + reference::way_of(s.order);
         return !meets(s.state, push.knight, ahead, false) &&
                std::ranges::none_of(ahead, [&](Cell c) { return tile_at(s.board, c) == Tile::wall; });
       }) > 0;
     }},
  });
  all.on<Hurt>({
    {"several-traps", "damage", "a knight is pushed onto two traps or more",
     [](auto& h) { return h.event.damage > 1; }},
    {"same-trap-again", "damage", "a pushed knight stays on a trap that he stood on",
     [](auto& h) {
       const Rectangle& area = h.state.knights[h.event.knight].area;
       return std::ranges::any_of(area + h.event.way * -1, [&](Cell cell) {
         return area.contains(cell) && h.board.tiles[cell] == Tile::trap;
       });
     }},
    {"health-exactly-zero", "death", "a knight is left with exactly 0 health",
     [](auto& h) { return h.state.knights[h.event.knight].health == 0; }},
    {"health-below-zero", "death", "a knight loses more health than he has",
     [](auto& h) { return h.state.knights[h.event.knight].health < 0; }},
  });
  all.on<Died>({
    {"wounded-knight-dies", "survivors", "a knight dies who was hurt in an earlier order",
     [](auto& d) {
       return d.template count<Hurt>(0, [&](const Hurt& hurt) {
         return hurt.knight == d.event.knight && d.state.knights[hurt.knight].health + hurt.damage <
                                                     d.board.knights[hurt.knight].health;
       }) > 0;
     }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::royal_knights
