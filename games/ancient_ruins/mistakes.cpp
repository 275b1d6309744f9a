// Known mistakes in Ancient Ruins.

#include <algorithm>

#include "games/ancient_ruins/game.h"

namespace lockstep::ancient_ruins {
namespace {

using namespace reference;
using Spares = std::span<const Piece>;
using Rank = std::array<int, 3>;

constexpr std::array<Offset, 8> kEightWays{
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

bool has_three_in_line(std::span<const Cell> group) {
  const auto has = [&](Cell cell) { return std::ranges::count(group, cell) > 0; };
  return std::ranges::any_of(group, [&](Cell cell) {
    return (has(cell + kUp) && has(cell + kDown)) || (has(cell + kLeft) && has(cell + kRight));
  });
}

/// What the refills would add, for as long as the spares last.
int yield_of_cascade(Pieces pieces, Relics relics, Spares spares) {
  int yield = 0;
  while (!relics.empty() && yield_of(relics) <= std::ssize(spares)) {
    take_out(pieces, relics);
    std::vector<Cell> holes = pieces.cells_with(kHole);
    std::ranges::sort(holes, {}, refill_rank);
    for (std::size_t i = 0; i < holes.size(); ++i) pieces[holes[i]] = spares[i];
    spares = spares.subspan(holes.size());
    relics = relics_in(pieces);
    yield += yield_of(relics);
  }
  return yield;
}

void let_fall(Pieces& pieces) {
  for (int pass = 1; pass < kSize; ++pass) {
    for (const Cell cell : Rectangle{{1, 1}, kSize - 1, kSize}) {
      if (pieces[cell + kDown] == kHole) std::swap(pieces[cell], pieces[cell + kDown]);
    }
  }
}

ChangedRules ties_go(Rank (*rank)(int angle, int column, int row)) {
  return adjust(tie_rank, [=](Rank right, Move) { return rank(right[0], right[1], right[2]); });
}

ChangedRules refills_go(std::array<int, 2> (*rank)(Cell)) { return replace(refill_rank, rank); }

ChangedRules collects_at_most(int times_a_turn) {
  return adjust(collects,
                [=, turn = 0, times = 0](bool does, const Relics&, const Position& game) mutable {
                  if (std::exchange(turn, game.turn) != game.turn) times = 0;
                  return does && ++times <= times_a_turn;
                });
}

}  // namespace

// clang-format off
Mistakes mistakes() {
  return {
    {"two-make-a-relic", "relic", "Two equal pieces side by side are a relic already.",
     adjust(is_relic, [](bool is, std::span<const Cell> group) { return is || group.size() == 2; })},
    {"relic-needs-four", "relic", "A group of exactly three is no relic.",
     adjust(is_relic, [](bool is, std::span<const Cell> group) { return is && group.size() != 3; })},
    {"corners-join", "relic", "Pieces that touch at a corner are joined too.",
     always(joining_ways, kEightWays)},
    {"relic-needs-a-line", "relic", "A group is a relic only if three of its pieces lie in a line.",
     adjust(is_relic, [](bool is, std::span<const Cell> group) { return is && has_three_in_line(group); })},

    {"turns-anticlockwise", "rotate", "A block turns anticlockwise, or a tie goes to the larger angle: they come to the same.",
     wrap(rotated, [](auto right, const Pieces& pieces, Move move) {
       return right(pieces, {move.centre, 4 - move.quarters});
     })},
    {"angles-start-at-0", "rotate", "The angles that are tried are 0, 90 and 180 degrees.",
     always(angles, std::array{0, 1, 2})},
    {"always-a-quarter", "rotate", "A block turns once, whatever the angle.",
     wrap(rotated, [](auto right, const Pieces& pieces, Move move) {
       return right(pieces, {move.centre, std::min(1, move.quarters)});
     })},
    {"last-blocks-are-missed", "rotate", "The blocks that touch row 5 or column 5 are never tried.",
     always(centres, Rectangle{{2, 2}, 2, 2})},

    {"chooses-by-whole-cascade", "choose", "A move is chosen by all that its refills would score too.",
     adjust(option_of, [](Option option, Move move, const Relics& relics, const Position& game, const ChangedRules& ask) {
       const Spares left = Spares(game.board.spares).subspan(game.state.spares_used);
       option.yield += yield_of_cascade(ask(rotated, game.state.pieces, move), relics, left);
       return option;
     })},
    {"chooses-by-largest-relic", "choose", "A move is worth only its largest relic.",
     replace(option_of, [](Move move, const Relics& relics) {
       return Option{move, relics.empty() ? 0 : static_cast<int>(std::ranges::max(relics, {}, &Relic::size).size())};
     })},
    {"greater-yield-needs-smaller-angle", "choose",
     "A move with a greater yield is passed over if its angle is larger than the best one's.",
     adjust(beats, [](bool does, const Option& option, const Option& best) {
       return does && (best.yield == 0 || option.move.quarters <= best.move.quarters);
     })},

    {"tie-by-row-first", "choose-tie", "Among equal angles the higher block wins, and then the one further left.",
     ties_go([](int angle, int column, int row) { return Rank{angle, row, column}; })},
    {"tie-by-place-first", "choose-tie", "A tie goes by the block's place first, and by the angle last.",
     ties_go([](int angle, int column, int row) { return Rank{column, row, angle}; })},
    {"tie-ignores-place", "choose-tie", "Among equal angles the block that is tried last wins: the lowest, and furthest right.",
     ties_go([](int angle, int column, int row) { return Rank{angle, -row, -column}; })},
    {"tie-to-the-right", "choose-tie", "Among equal angles the block further right wins.",
     ties_go([](int angle, int column, int row) { return Rank{angle, -column, row}; })},
    {"tie-to-lower-block", "choose-tie", "In one column, a tie goes to the lower block.",
     ties_go([](int angle, int column, int row) { return Rank{angle, column, -row}; })},

    {"prints-a-zero", "stop", "The turn in which no move yields prints 0.",
     adjust(stops_early, [](bool does, const Option&, Position& game) {
       if (does) game.state.scores.push_back(0);
       return does;
     })},
    {"one-turn-short", "stop", "Turn K is not played, unless it is the first.",
     adjust(turn_limit, [](int turns, const Board&) { return std::max(1, turns - 1); })},

    {"pieces-fall", "collect", "The pieces above a hole fall into it.",
     wrap(take_out, [](auto right, Pieces& pieces, const Relics& relics) {
       right(pieces, relics);
       let_fall(pieces);
     })},
    {"scores-the-numbers", "collect", "A piece scores the number that is on it.",
     replace(points_for, [](const Relics& relics, const Position& game) {
       int points = 0;
       for (const Relic& relic : relics) points += game.state.pieces[relic.front()] * static_cast<int>(relic.size());
       return points;
     })},

    {"refills-from-the-top", "refill", "Each column is filled from the top down.",
     refills_go([](Cell hole) { return std::array{hole.column, hole.row}; })},
    {"refills-row-by-row", "refill", "The holes are filled row by row, from the bottom.",
     refills_go([](Cell hole) { return std::array{-hole.row, hole.column}; })},
    {"refills-from-the-right", "refill", "The columns are filled from the right.",
     refills_go([](Cell hole) { return std::array{-hole.column, -hole.row}; })},

    {"spares-start-over", "spares", "Each turn takes its spares from the start of the list again.",
     wrap(next_spare, [turn = std::size_t{0}, first = std::size_t{0}](
                          auto right, const Board& board, const State& state) mutable {
       if (std::exchange(turn, state.scores.size()) != state.scores.size()) first = state.spares_used;
       return right(board, {{}, state.spares_used - first});
     })},
    {"spares-from-the-end", "spares", "The spares are taken from the end of the list.",
     replace(next_spare, [](const Board& board, const State& state) {
       return board.spares[board.spares.size() - 1 - state.spares_used];
     })},

    {"no-cascade", "cascade", "Relics that a refill makes stay on the board.", collects_at_most(1)},
    {"cascades-once", "cascade", "A turn collects twice at most.", collects_at_most(2)},
  };
}
// clang-format on

}  // namespace lockstep::ancient_ruins
