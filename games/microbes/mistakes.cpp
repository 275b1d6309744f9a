// Known mistakes in Microbes.

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "games/microbes/game.h"

namespace lockstep::microbes {
namespace {

using namespace reference;

using Pieces = std::vector<std::vector<Cell>>;

/// Of a group that is cut up, the piece that `choose` gives lives on.
ChangedRules one_piece_lives(std::vector<Cell> (*choose)(const Pieces&)) {
  return wrap(eat, [=](auto right, Group& group, const Rectangle& area, const Lab& lab) {
    const int before = size_of(group);
    right(group, area);
    if (size_of(group) < before && !group.cells.empty())
      group.cells = choose(pieces_of(lab.board, group.cells));
  });
}

/// This takes the place of a group's size in the order.
ChangedRules largest_first_by(int (*measure)(const Group&, const Lab&)) {
  return adjust(rank_of, [=](Rank rank, const Group& group, const Lab& lab) {
    return Rank{-measure(group, lab), rank.second};
  });
}

/// A place must pass this test too. It is given the group's box as it would lie there.
ChangedRules also_needs(bool (*holds)(const Dish&, const Rectangle& box, Offset by)) {
  return adjust(fits, [=](bool does, const Dish& dish, const Group& group, Offset by) {
    return does && holds(dish, box_of(group) + by, by);
  });
}

ChangedRules touches_across(std::vector<Offset> ways) {
  return replace(contacts_in, [=](const Dish& dish) { return contacts_across(dish, ways); });
}

/// The groups that are in the new dish, where they lay in the old one after the drop.
Dish before_the_move(std::vector<Group> groups, const Dish& moved, const Lab& lab) {
  const Rectangle area = area_of(lab.board.drops[static_cast<std::size_t>(lab.experiment - 1)]);
  groups.push_back({lab.experiment, {area.begin(), area.end()}});
  Dish dish = dish_of(lab.board, groups);
  for (const Cell cell : dish.cells()) {
    if (std::ranges::find(moved.values(), dish[cell]) == moved.values().end()) dish[cell] = 0;
  }
  return dish;
}

}  // namespace

// clang-format off
Mistakes mistakes() {
  return {
    {"far-corner-is-a-cell", "drop", "The rectangle also covers the cells with x = r2 or y = c2.",
     wrap(area_of, [](auto right, const Drop& drop, const Lab& lab) {
       return right({drop.x1, drop.y1, std::min(drop.x2 + 1, lab.board.size), std::min(drop.y2 + 1, lab.board.size)});
     })},
    {"covered-group-lives", "drop", "A group that loses all its cells at once is kept as it was.",
     wrap(eat, [](auto right, Group& group, const Rectangle& area) {
       if (!std::ranges::all_of(group.cells, [&](Cell cell) { return area.contains(cell); })) right(group, area);
     })},

    {"split-group-lives", "split", "A group that is cut into pieces lives on, and moves as one.", always(is_split, false)},
    {"largest-piece-lives", "split", "The largest piece of a group that is cut up lives on.",
     one_piece_lives([](const Pieces& pieces) { return *std::ranges::max_element(pieces, {}, &std::vector<Cell>::size); })},
    {"first-piece-lives", "split", "The first piece that is found of a group that is cut up lives on.",
     one_piece_lives([](const Pieces& pieces) { return pieces.front(); })},
    {"corners-join", "split", "Cells that meet at a corner count as one piece.",
     replace(is_split, [](const Board& board, const Group& group) {
       return first_piece(board, group.cells, kSidesAndCorners).size() < group.cells.size();
     })},
    {"only-two-pieces-die", "split", "A group dies only if it is in exactly two pieces.",
     adjust(is_split, [](bool is, const Board& board, const Group& group) {
       return is && pieces_of(board, group.cells).size() == 2;
     })},
    {"hole-kills", "split", "A group with a hole dies too.",
     adjust(is_split, [](bool is, const Board& board, const Group& group) { return is || has_hole(board, group); })},

    {"moves-in-order-dropped", "order", "The groups move in the order they were dropped, whatever their size.",
     largest_first_by([](const Group&, const Lab&) { return 0; })},
    {"smallest-moves-first", "order", "The group with the fewest cells moves first.",
     largest_first_by([](const Group& group, const Lab&) { return -size_of(group); })},
    {"order-by-first-size", "order", "The order goes by the cells that a group had when it was dropped.",
     largest_first_by([](const Group& group, const Lab& lab) { return first_size_of(lab.board, group); })},
    {"order-by-box", "order", "The order goes by the area of the box around a group.",
     largest_first_by([](const Group& group, const Lab&) { return box_of(group).rows * box_of(group).columns; })},
    {"tie-to-later-group", "order", "Of two groups of one size, the later moves first.",
     adjust(rank_of, [](Rank rank, const Group&) { return Rank{rank.first, -rank.second}; })},
    {"tie-by-place", "order", "Of two groups of one size, the one that a scan of the dish meets first moves first.",
     adjust(rank_of, [](Rank rank, const Group& group) {
       const auto [row, column] = group.cells.front();
       return Rank{rank.first, (row * kMaxSize + column) * kMaxExperiments + rank.second};
     })},

    {"whole-box-must-be-free", "shape", "A group needs the whole box around it to be free.",
     also_needs([](const Dish& dish, const Rectangle& box, Offset) {
       return std::ranges::all_of(box, [&](Cell cell) { return dish[cell] == 0; });
     })},
    {"box-corner-must-be-free", "shape", "A place is skipped if the lower left corner of the group's box is taken.",
     also_needs([](const Dish& dish, const Rectangle& box, Offset) { return dish[box.corner] == 0; })},
    {"box-is-taken-whole", "shape", "No group is put into a notch or a hole of an earlier one.",
     wrap(settle, [](auto right, Dish& dish, Group& group, Offset by) {
       for (const Cell cell : box_of(group) + by) {
         if (dish[cell] == 0) dish[cell] = -1;
       }
       right(dish, group, by);
     })},
    {"stops-short-of-the-edge", "shape", "A group that is smaller than the dish is never put against its far edges.",
     adjust(corners_for, [](Rectangle corners, const Dish&, const Rectangle&) {
       return Rectangle{corners.corner, std::max(1, corners.rows - 1), std::max(1, corners.columns - 1)};
     })},

    {"least-y-first", "place", "The place with the least y is taken, as when x and y are swapped.",
     replace(place_rank, [](Cell corner) { return Rank{corner.column, corner.row}; })},
    {"greatest-y", "place", "Of the places with the least x, the one with the greatest y is taken.",
     replace(place_rank, [](Cell corner) { return Rank{corner.row, -corner.column}; })},
    {"nearest-the-origin", "place", "The place with the least x + y is taken.",
     replace(place_rank, [](Cell corner) { return Rank{corner.row + corner.column, corner.row}; })},
    {"slides-only-toward-origin", "place", "A group is never put at a greater x or y than it had.",
     also_needs([](const Dish&, const Rectangle&, Offset by) { return by.down <= 0 && by.right <= 0; })},
    {"search-goes-on", "place", "The search for a place goes on from where the group before was put.",
     adjust(fits, [](bool does, const Dish&, const Group& group, Offset by, const Lab& lab) {
       return does && std::ranges::none_of(lab.state.groups, [&](const Group& placed) {
         return box_of(placed).corner > box_of(group).corner + by;
       });
     })},

    {"no-room-ends-the-move", "no-room", "When a group fits nowhere, the groups after it are lost too.",
     wrap(leave_behind, [](auto right, State& state) {
       right(state);
       state.waiting.clear();
     })},
    {"left-group-comes-back", "no-room", "A group that fits nowhere is remembered, and tries again in the next experiment.",
     wrap(leave_behind, [](auto right, State& state) {
       add_group(state, state.waiting.front());
       right(state);
     })},

    {"corners-touch", "touch", "Groups that meet only at a corner touch too.",
     touches_across({kSidesAndCorners.begin(), kSidesAndCorners.end()})},
    {"touches-only-along-x", "touch", "Groups touch only if they lie side by side along x.", touches_across({{1, 0}, {-1, 0}})},
    {"touches-only-along-y", "touch", "Groups touch only if one lies above the other.", touches_across({{0, 1}, {0, -1}})},
    {"touch-is-seen-one-way", "touch", "A touch is seen only if the later group has the greater x or y there.",
     touches_across({{1, 0}, {0, 1}})},
    {"far-edges-do-not-touch", "touch", "The last row and the last column are left out of the search for touching groups.",
     wrap(contacts_in, [](auto right, const Dish& dish) {
       Dish inner(dish.rows() - 1, dish.columns() - 1);
       for (const Cell cell : inner.cells()) inner[cell] = dish[cell];
       return right(inner);
     })},
    {"touches-in-the-old-dish", "touch", "Groups count as touching if they did before the move.",
     wrap(contacts_in, [last = std::vector<Group>()](auto right, const Dish& dish, const Lab& lab) mutable {
       return right(before_the_move(std::exchange(last, lab.state.groups), dish, lab));
     })},

    {"scores-each-side", "score", "A pair scores once for each side that its cells share.",
     replace(once_each, [](Pairs pairs) { return pairs; })},
    {"scores-pairs-twice", "score", "A pair scores twice, once from each of its groups.",
     adjust(points_of, [](int points, const Group&, const Group&) { return 2 * points; })},
    {"scores-the-sum", "score", "A pair scores the sum of its areas.",
     replace(points_of, [](const Group& one, const Group& other) { return size_of(one) + size_of(other); })},
    {"scores-first-sizes", "score", "A pair scores by the cells that its groups had when they were dropped.",
     replace(points_of, [](const Group& one, const Group& other, const Lab& lab) {
       return first_size_of(lab.board, one) * first_size_of(lab.board, other);
     })},
    {"one-partner-each", "score", "A group scores with only one of the later groups that it touches.",
     adjust(once_each, [](Pairs pairs, const Pairs&) {
       pairs.erase(std::ranges::unique(pairs, {}, &Pairs::value_type::first).begin(), pairs.end());
       return pairs;
     })},
    {"scores-add-up", "score", "The score is carried over from one experiment to the next.",
     wrap(lines_for, [](auto right, std::vector<int> scores) {
       for (std::size_t i = 1; i < scores.size(); ++i) scores[i] += scores[i - 1];
       return right(scores);
     })},

    {"drops-on-the-old-dish", "next-dish", "The next rectangle is dropped on the groups as they lay before the move.",
     wrap(settle, [](auto right, Dish& dish, Group group, Offset by) { right(dish, group, by); })},

    {"group-50-is-lost", "limits", "The arrays end at group 49, so group 50 scores nothing.",
     adjust(points_of, [](int points, const Group&, const Group& later) { return later.id == kMaxExperiments ? 0 : points; })},
    {"ids-end-at-n", "limits", "N is used for Q, so the groups after the first N score nothing.",
     adjust(points_of, [](int points, const Group&, const Group& later, const Lab& lab) {
       return later.id > lab.board.size ? 0 : points;
     })},
  };
}
// clang-format on

}  // namespace lockstep::microbes
