// The subtle things that a game of Microbes can contain.

#include <algorithm>
#include <vector>

#include "games/microbes/game.h"

namespace lockstep::microbes {
namespace {

using namespace reference;

struct Cut : Situations::After<Split> {
  std::size_t pieces = pieces_of(board, event.group.cells).size();
};

struct Queue : Situations::After<LinedUp> {
  /// Whether the test holds for some group and the one that moves next after it.
  template <class Test>
  [[nodiscard]] bool has_neighbours(const Test& test) const {
    return std::ranges::adjacent_find(state.waiting, test) != state.waiting.end();
  }
};

struct Landing : Situations::After<Placed> {
  /// Whether a group that was put earlier has a cell in the area.
  [[nodiscard]] bool is_taken(const Rectangle& area) const {
    return std::ranges::any_of(state.groups, [&](const Group& other) {
      return other.id != group.id &&
             std::ranges::any_of(other.cells, [&](Cell cell) { return area.contains(cell); });
    });
  }

  [[nodiscard]] bool is_in_box_of_another() const {
    return std::ranges::any_of(state.groups, [&](const Group& other) {
      return other.id != group.id && box_of(other).contains(group.cells.front());
    });
  }

  const Group& group = group_of(state, event.group);
  Rectangle box = box_of(group);
  bool is_notched = size_of(group) < box.rows * box.columns;
};

struct Tally : Situations::After<Scored> {
  [[nodiscard]] bool has_pair_at_corner() const {
    return once_each(contacts_across(dish, kSidesAndCorners)).size() > pairs;
  }

  Dish dish = dish_of(board, state.groups);
  Pairs contacts = contacts_in(dish);
  std::size_t pairs = once_each(contacts).size();
};

}  // namespace

// clang-format off
Situations situations() {
  Situations all;
  all.on<Dropped>({
    {"drop-fills-the-dish", "drop", "a rectangle covers the whole dish",
     [](auto& d) { return d.event.area.rows == d.board.size && d.event.area.columns == d.board.size; }},
  });
  all.on<Bitten>({
    {"hole", "split", "a group has a hole", [](auto& b) { return has_hole(b.board, group_of(b.state, b.event.group)); }},
  });
  all.on<Split, Cut>({
    {"three-pieces", "split", "a group is cut into three pieces or more", [](auto& c) { return c.pieces > 2; }},
    {"pieces-meet-at-a-corner", "split", "the pieces of a group hang together only at corners",
     [](auto& c) { return first_piece(c.board, c.event.group.cells, kSidesAndCorners).size() == c.event.group.cells.size(); }},
    {"two-groups-split", "split", "one rectangle cuts up two groups", [](auto& c) { return c.template count<Split>(0) > 0; }},
  });
  all.on<LinedUp, Queue>({
    {"equal-sizes", "order", "two groups have the same number of cells",
     [](auto& q) { return q.has_neighbours([](const Group& a, const Group& b) { return size_of(a) == size_of(b); }); }},
    {"later-group-moves-first", "order", "a group moves before one that was dropped earlier",
     [](auto& q) { return q.has_neighbours([](const Group& a, const Group& b) { return a.id > b.id; }); }},
    {"bite-changes-the-order", "order", "a group moves after one that was smaller when they were dropped",
     [](auto& q) {
       return q.has_neighbours([&](const Group& a, const Group& b) { return first_size_of(q.board, a) < first_size_of(q.board, b); });
     }},
    {"twenty-groups", "limits", "20 groups are alive at once", [](auto& q) { return q.state.waiting.size() >= 20; }},
  });
  all.on<Placed, Landing>({
    {"sits-in-a-notch", "shape", "a group is put into a notch or a hole of another", [](auto& l) { return l.is_in_box_of_another(); }},
    {"wraps-round-another", "shape", "a group is put with another inside its box",
     [](auto& l) { return l.is_notched && l.is_taken(l.box); }},
    {"box-corner-is-taken", "shape", "a group is put with another on the lower left corner of its box",
     [](auto& l) { return l.is_notched && l.is_taken({l.box.corner, 1, 1}); }},
    {"first-cell-is-not-lowest", "shape", "a group's lowest cell is not among its leftmost",
     [](auto& l) { return l.group.cells.front() != l.box.corner; }},
    {"slides-away-from-origin", "place", "a group is put at a greater x or y than it had",
     [](auto& l) { return l.event.by.down > 0 || l.event.by.right > 0; }},
    {"placed-after-no-room", "no-room", "a group finds room after a larger one found none",
     [](auto& l) { return l.template count<LeftBehind>(0) > 0; }},
  });
  all.on<LeftBehind>({
    {"new-group-has-no-room", "no-room", "the new group fits nowhere", [](auto& l) { return l.event.group == l.turn; }},
    {"plays-on-after-no-room", "no-room", "a group fits nowhere before the last experiment",
     [](auto& l) { return l.turn < std::ssize(l.board.drops); }},
  });
  all.on<Touched>({
    {"bitten-group-scores", "score", "a group that has lost cells scores",
     [](auto& t) { const Group& group = group_of(t.state, t.event.group); return size_of(group) < first_size_of(t.board, group); }},
  });
  all.on<Scored, Tally>({
    {"meet-only-at-a-corner", "touch", "two groups meet only at a corner", [](auto& t) { return t.has_pair_at_corner(); }},
    {"pair-shares-several-sides", "score", "two groups share more than one side", [](auto& t) { return t.contacts.size() > t.pairs; }},
    {"several-pairs", "score", "more than one pair of groups touches", [](auto& t) { return t.pairs > 1; }},
    {"score-falls-to-0", "score", "an experiment scores 0 after one that scored",
     [](auto& t) { return t.pairs == 0 && t.template count<Touched>(1) > 0; }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::microbes
