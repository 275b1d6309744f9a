// Known mistakes in Royal Knights.

#include <algorithm>

#include "games/royal_knights/game.h"

namespace lockstep::royal_knights {
namespace {

using namespace reference;

/// How many members of the group have him in front of them.
int pushers_of(const Push& push, KnightId knight) {
  int pushers = 0;
  for (KnightId id = 0; id < push.state.knights.size(); ++id)
    pushers += id != knight && push.has(id) && pushes(push, id, knight) ? 1 : 0;
  return pushers;
}

bool pushes_anyone(const Push& push, KnightId member) {
  return std::ranges::any_of(
      push.group, [&](KnightId other) { return other != member && pushes(push, member, other); });
}

// By the rules a cell stops every knight or none. Some mistakes make that depend on the knight, so
// they have obstacles found by this finer decision, and then change it.
bool stops(const Push& push, KnightId /*member*/, Cell ahead) {
  return tile_at(push.board, ahead) == Tile::wall;
}

std::optional<Cell> first_that_stops(const Push& push, KnightId member, const ChangedRules& ask) {
  for (const Cell cell : push.ahead_of(member)) {
    if (ask(stops, push, member, cell)) return cell;
  }
  return std::nullopt;
}

ChangedRules blocked_if(bool (*is)(bool rightly, const Push&, KnightId member, Cell ahead)) {
  return replace(obstacle_ahead, first_that_stops) + adjust(stops, is);
}

/// A member stays in the group if he meets no wall, and pushes nobody who cannot move.
void keep_free_branches(Push& push, const ChangedRules& ask) {
  std::vector<KnightId> stuck = push.group;
  std::erase_if(stuck, [&](KnightId member) { return !ask(obstacle_ahead, push, member); });
  for (std::size_t next = 0; next < stuck.size(); ++next) {
    std::erase(push.group, stuck[next]);
    for (const KnightId member : push.group) {
      if (pushes(push, member, stuck[next])) stuck.push_back(member);
    }
  }
}

/// What is left of a knight whose front line is wiped. One line is always left.
Rectangle without_front(Rectangle area, Offset way) {
  int& length = way.down != 0 ? area.rows : area.columns;
  if (length == 1) return area;
  --length;
  return way == kUp || way == kLeft ? area + way * -1 : area;
}

}  // namespace

// clang-format off
Mistakes mistakes() {  // NOLINT(readability-function-cognitive-complexity): a table
  return {
    {"dead-obey", "dead-order", "A dead knight obeys an order, and pushes from where he fell.",
     always(obeys, true)},

    {"pushed-push-nobody", "chain", "Only the ordered knight pushes: those he pushes do not pass it on.",
     adjust(pushes, [](bool does, const Push& push, KnightId member, KnightId) {
       return does && member == push.leader;
     })},
    {"pushes-one-knight", "chain", "A member pushes only the lowest-numbered knight in his way.",
     wrap(pushes, [](auto right, const Push& push, KnightId member, KnightId other) {
       for (KnightId lower = 0; lower < other; ++lower) {
         if (lower != member && takes_room(push.knight(lower)) && right(push, member, lower)) return false;
       }
       return right(push, member, other);
     })},
    {"chain-in-number-order", "chain",
     "The knights are looked through once, so a pushed knight pushes only higher numbers.",
     adjust(pushes, [](bool does, const Push& push, KnightId member, KnightId other) {
       return does && (member == push.leader || other > member);
     })},
    {"corner-touch-pushes", "chain", "A knight whom a member would only touch at the side is pushed too.",
     adjust(pushes, [](bool does, const Push& push, KnightId member, KnightId other) {
       const Offset aside{push.way.right, push.way.down};
       const Rectangle& his = push.knight(other).area;
       const auto touches = [&](const Rectangle& area) {
         return his.overlaps(area + aside) || his.overlaps(area + aside * -1);
       };
       return does || (touches(push.ahead_of(member)) && !touches(push.knight(member).area));
     })},
    {"only-corners-push", "chain", "Only a member's corners push, so a narrower knight between them is missed.",
     adjust(pushes, [](bool does, const Push& push, KnightId member, KnightId other) {
       const Cell first = push.ahead_of(member).corner;
       const Cell last = push.ahead_of(member).far_corner();
       const std::array corners{first, last, Cell{first.row, last.column}, Cell{last.row, first.column}};
       return does && std::ranges::any_of(corners, [&](Cell at) { return push.knight(other).area.contains(at); });
     })},
    {"pushed-twice-moves-twice", "chain", "A knight whom two members push joins the group twice.",
     replace(may_join, [](const Push& push, KnightId knight) {
       return std::ranges::count(push.group, knight) < pushers_of(push, knight);
     })},
    {"pushed-twice-hurt-twice", "chain", "A knight whom two members push is hurt twice.",
     adjust(damage, [](int lost, const Push& push, KnightId knight) {
       return lost * std::max(1, pushers_of(push, knight));
     })},

    {"free-branch-moves", "wall", "When one branch of a chain is blocked, the others still move.",
     replace(call_off, keep_free_branches)},
    {"void-order-hurts", "wall", "The knights of a void order stay, but the traps under them still hurt.",
     replace(call_off, [](Push& push) { push.way = {}; })},
    {"walls-stop-only-the-ordered", "wall", "A pushed knight is stopped by the edge, but not by a wall.",
     blocked_if([](bool is, const Push& push, KnightId member, Cell cell) {
       return is && (member == push.leader || !push.board.tiles.contains(cell));
     })},
    {"edge-by-top-left", "wall", "Only a knight's top left cell is tested against the edge.",
     blocked_if([](bool is, const Push& push, KnightId member, Cell cell) {
       return is && (push.board.tiles.contains(cell) || cell == push.ahead_of(member).corner);
     })},
    {"walls-at-corners-only", "wall", "Only a knight's four corners are tested against the walls.",
     blocked_if([](bool is, const Push& push, KnightId member, Cell cell) {
       const Cell first = push.ahead_of(member).corner;
       const Cell last = push.ahead_of(member).far_corner();
       return is && (cell.row == first.row || cell.row == last.row) &&
              (cell.column == first.column || cell.column == last.column);
     })},
    {"last-line-is-off", "wall", "Row L and column L are counted as off the board.",
     blocked_if([](bool is, const Push& push, KnightId, Cell cell) {
       return is || std::max(cell.row, cell.column) == push.board.size;
     })},

    {"traps-block", "move", "A trap in front of the ordered knight stops him like a wall.",
     blocked_if([](bool is, const Push& push, KnightId member, Cell cell) {
       return is || (member == push.leader && tile_at(push.board, cell) == Tile::trap &&
                     !push.knight(member).area.contains(cell));
     })},
    {"traps-wear-out", "move", "A trap is gone once it has hurt a knight.",
     wrap(damage, [spent = std::vector<Cell>()](auto right, const Push& push, KnightId knight) mutable {
       int lost = right(push, knight);
       for (const Cell cell : push.knight(knight).area) {
         if (tile_at(push.board, cell) != Tile::trap) continue;
         lost -= std::erase(spent, cell) > 0 ? 1 : 0;
         spent.push_back(cell);
       }
       return std::max(0, lost);
     })},
    {"left-and-right-swapped", "move", "Direction 1 is taken for left, and 3 for right.",
     adjust(way_of, [](Offset way, const Order&) { return Offset{way.down, -way.right}; })},
    {"pushed-erases-pusher", "move",
     "Knights are shifted on a grid from the back, so a pushed one wipes his pusher's front line.",
     wrap(move_together, [](auto right, Push& push) {
       std::vector<KnightId> pushers = push.group;
       std::erase_if(pushers, [&](KnightId member) { return !pushes_anyone(push, member); });
       right(push);
       for (const KnightId id : pushers) push.knight(id).area = without_front(push.knight(id).area, push.way);
     })},

    {"only-new-traps-hurt", "damage", "Traps that a knight was already standing on do not hurt.",
     adjust(damage, [](int lost, const Push& push, KnightId knight) {
       const Rectangle& area = push.knight(knight).area;
       for (const Cell cell : area + push.way * -1)
         lost -= area.contains(cell) && tile_at(push.board, cell) == Tile::trap ? 1 : 0;
       return std::max(0, lost);
     })},
    {"hurt-before-the-step", "damage", "The traps are counted where a knight stood, not where he lands.",
     replace(damage, [](const Push& push, KnightId knight) {
       return traps_under(push.board, push.knight(knight).area + push.way * -1);
     })},
    {"one-damage-at-most", "damage", "A knight loses 1 health however many traps are under him.",
     adjust(damage, [](int lost, const Push&, KnightId) { return std::min(lost, 1); })},
    {"bystanders-hurt", "damage", "After a move, traps also hurt the knights outside the group.",
     adjust(exposed, [](std::vector<KnightId> ids, const Push& push) {
       for (KnightId id = 0; id < push.state.knights.size(); ++id) {
         if (!push.has(id) && !push.knight(id).is_dead) ids.push_back(id);
       }
       return ids;
     })},
    {"ordered-knight-hurt", "immune", "Traps hurt the ordered knight too.", always(is_immune, false)},

    {"dead-pass-on-a-push", "death", "A dead knight stays on the board, where he is pushed and pushes.",
     always(takes_room, true)},
    {"dead-block", "death", "A dead knight stays on the board like a wall.",
     blocked_if([](bool is, const Push& push, KnightId member, Cell cell) {
       for (KnightId id = 0; id < push.state.knights.size(); ++id)
         is = is || (id != member && push.knight(id).is_dead && push.knight(id).area.contains(cell));
       return is;
     })},
    {"lives-at-zero", "death", "A knight lives on at exactly 0 health.",
     adjust(is_fatal, [](bool is, int health) { return is && health != 0; })},
    {"dies-only-at-zero", "death", "A knight whose health drops past 0 lives on.",
     adjust(is_fatal, [](bool is, int health) { return is && health >= 0; })},
    {"dead-are-counted", "survivors", "The damage of the dead is added to the answer too.",
     replace(share_of_answer, [](const Knight& at_first, const Knight& now) {
       return at_first.health - now.health;
     })},

    {"plays-n-orders", "limits", "N is used for Q, so no more than N orders are played.",
     adjust(order_count, [](std::size_t count, const Board& board) {
       return std::min(count, board.knights.size());
     })},
    {"board-ends-at-n", "limits", "N is used for L, so the board ends after row and column N.",
     blocked_if([](bool is, const Push& push, KnightId, Cell cell) {
       return is || std::max(cell.row, cell.column) > std::ssize(push.board.knights);
     })},
    {"knight-30-is-missing", "limits", "The arrays end at knight 29, so knight 30 is not there.",
     adjust(start, [](State state, const Board&) {
       if (state.knights.size() == kMaxKnights) state.knights.back().is_dead = true;
       return state;
     })},
  };
}
// clang-format on

}  // namespace lockstep::royal_knights
