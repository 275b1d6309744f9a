// The subtle things that a game of Hide and Seek can contain.

#include <algorithm>

#include "games/hide_and_seek/game.h"

namespace lockstep::hide_and_seek {
namespace {

struct Catch : Situations::After<Caught> {
  int ahead = steps_between(state.seeker, event.cell);
  int spiral = board.size * board.size - 1;
  bool is_at_a_bend = count<Walked>(0, [this](const Walked& walk) {
                        return state.seeker - walk.from != state.facing;
                      }) > 0;
};

bool has_runner_at(const State& state, int distance) {
  return std::ranges::any_of(state.runners, [&](const std::optional<Runner>& runner) {
    return runner && steps_between(runner->cell, state.seeker) == distance;
  });
}

}  // namespace

// clang-format off
Situations situations() {
  using reference::has_tree;
  Situations all;
  all.on_board({
    {"tree-on-the-centre", "trees", "the seeker starts under a tree", [](auto& b) { return has_tree(b, b.centre()); }},
  });
  all.on<Ran>({
    {"runs-from-3-away", "range", "a runner moves who is exactly 3 from the seeker",
     [](auto& r) { return steps_between(r.event.before.cell, r.state.seeker) == 3; }},
    {"runs-from-under-the-seeker", "range", "a runner leaves the seeker's own cell",
     [](auto& r) { return r.event.before.cell == r.state.seeker; }},
    {"bounces", "bounce", "a runner turns round at the edge and steps", [](auto& r) { return r.event.turned() && !r.event.stayed(); }},
    {"blocked", "blocked", "a runner has the seeker in his way", [](auto& r) { return r.event.stayed() && !r.event.turned(); }},
    {"blocked-after-a-bounce", "blocked", "a runner turns round and then has the seeker in his way",
     [](auto& r) { return r.event.stayed() && r.event.turned(); }},
    {"runs-under-a-tree", "share", "a runner steps under a tree",
     [](auto& r) { return !r.event.stayed() && has_tree(r.board, r.event.after.cell); }},
    {"runners-meet", "share", "two runners are on one cell",
     [](auto& r) { return reference::runners_on(r.state, r.event.after.cell).size() > 1; }},
  });
  all.on<Walked>({
    {"reaches-the-corner", "return", "the seeker reaches (1, 1)", [](auto& w) { return w.state.seeker == Cell{1, 1}; }},
    {"regains-the-centre", "return", "the seeker gets back to the centre", [](auto& w) { return w.state.seeker == w.board.centre(); }},
    {"looks-off-the-board", "sight", "the seeker's sight reaches over the edge",
     [](auto& w) { return !reference::is_on(w.board, w.state.seeker + w.state.facing * 2); }},
  });
  all.on<Hidden>({
    {"hidden-beside-the-seeker", "trees", "a tree hides a runner on the seeker's own cell",
     [](auto& h) { return h.event.cell == h.state.seeker; }},
  });
  all.on<Caught, Catch>({
    {"caught-on-the-way-back", "return", "a runner is caught on the seeker's way back",
     [](auto& c) { return c.turn > c.spiral && c.turn < 2 * c.spiral; }},
    {"caught-on-the-second-trip", "return", "a runner is caught after the seeker has set out again",
     [](auto& c) { return c.turn > 2 * c.spiral; }},
    {"caught-round-a-bend", "facing", "the seeker turns and catches a runner ahead", [](auto& c) { return c.is_at_a_bend && c.ahead > 0; }},
    {"caught-from-the-corner", "facing", "the seeker catches a runner below (1, 1) as he arrives there",
     [](auto& c) { return c.state.seeker == Cell{1, 1} && c.ahead > 0; }},
    {"caught-underfoot", "sight", "a runner is caught on the seeker's own cell", [](auto& c) { return c.ahead == 0; }},
    {"caught-two-ahead", "sight", "a runner is caught two cells ahead", [](auto& c) { return c.ahead == 2; }},
    {"caught-behind-a-tree", "trees", "a runner is caught behind a tree",
     [](auto& c) { return c.ahead == 2 && has_tree(c.board, c.state.seeker + c.state.facing); }},
    {"two-caught-on-a-cell", "catch", "two runners are caught on one cell",
     [](auto& c) { return c.template count<Caught>(0, [&](auto& e) { return e.cell == c.event.cell; }) > 0; }},
    {"caught-on-two-cells", "catch", "runners are caught on two cells in one turn",
     [](auto& c) { return c.template count<Caught>(0, [&](auto& e) { return e.cell != c.event.cell; }) > 0; }},
    {"caught-in-turn-k", "order", "a runner is caught in turn k", [](auto& c) { return c.turn == c.board.turns; }},
  });
  all.after_turn({
    {"waits-4-away", "range", "a runner is 4 from the seeker as a turn begins",
     [](auto& t) { return t.turn < t.board.turns && has_runner_at(t.state, 4); }},
    {"all-caught-early", "catch", "no runner is left before turn k",
     [](auto& t) { return t.turn < t.board.turns && std::ranges::none_of(t.state.runners, [](auto& runner) { return runner.has_value(); }); }},
    {"nobody-is-caught", "catch", "the score stays 0", [](auto& t) { return t.turn == t.board.turns && t.state.score == 0; }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::hide_and_seek
