// The subtle things that a game of Medusa can contain.

#include <algorithm>
#include <cstdlib>

#include "games/medusa/game.h"

namespace lockstep::medusa {
namespace {

struct Look : Situations::After<Gazed> {
  int most = std::ranges::max(event.counts);

  [[nodiscard]] bool wins_a_tie(Offset way) const {
    return state.gaze == way && most > 0 && std::ranges::count(event.counts, most) > 1;
  }
};

/// A warrior in her cone.
template <class Kind>
struct InCone : Situations::After<Kind> {
  Offset gap = this->event.cell - this->state.medusa;
  bool is_straight_ahead = gap.down == 0 || gap.right == 0;
  bool is_on_diagonal = std::abs(gap.down) == std::abs(gap.right);

  [[nodiscard]] bool hidden_in_wedge(Offset gaze) const {
    return this->state.gaze == gaze && !is_straight_ahead;
  }
};

struct Stride : Situations::After<Stepped> {
  Cell to = event.from + event.way;
  Offset gap = state.medusa - event.from;
  /// The other step that would have taken him nearer, which is his own cell if there was none.
  Cell other = event.from + (event.way.down == 0 ? Offset{std::clamp(gap.down, -1, 1), 0}
                                                 : Offset{0, std::clamp(gap.right, -1, 1)});

  [[nodiscard]] bool had_a_choice(Step step) const {
    return event.step == step && other != event.from && state.sight[other] != View::seen;
  }
  [[nodiscard]] bool avoids_her_sight(Step step) const {
    const bool is_preferred = (event.way.down != 0) == (step == Step::first);
    return event.step == step && !is_preferred && other != event.from;
  }
};

bool starts_with_a_crowd(const Board& board) {
  return std::ranges::any_of(
      board.warriors, [&](Cell cell) { return std::ranges::count(board.warriors, cell) > 1; });
}

bool starts_with_a_choice(const Board& board) {
  const Walks roads = reference::roads_from_park(board);
  return std::ranges::count_if(kClockwise, [&](Offset way) {
           return reference::is_nearer_by_road(roads, board.home, board.home + way);
         }) > 1;
}

}  // namespace

// clang-format off
Situations situations() {
  Situations all;
  all.on_board({
    {"crowd-at-the-start", "free-ground", "two warriors start on one cell", starts_with_a_crowd},
    {"two-shortest-roads", "walk", "two steps from her home are equally near the park", starts_with_a_choice},
    {"warrior-starts-on-the-park", "arrive", "a warrior starts on the park",
     [](auto& b) { return std::ranges::count(b.warriors, b.park) > 0; }},
    {"more-warriors-than-rows", "limits", "M is greater than N", [](auto& b) { return std::ssize(b.warriors) > b.size; }},
  });
  all.on<Walked>({
    {"detour", "walk", "the road takes Medusa away from the park",
     [](auto& w) { return reference::is_nearer(w.board.park, w.state.medusa, w.event.from); }},
    {"road-over-2n", "limits", "Medusa takes more than 2N steps", [](auto& w) { return w.turn > 2 * w.board.size; }},
  });
  all.on<Arrived>({
    {"arrives-at-once", "arrive", "Medusa reaches the park in turn 1", [](auto& a) { return a.turn == 1; }},
    {"arrives-on-a-warrior", "arrive", "a warrior is on the park when Medusa reaches it",
     [](auto& a) { return crowd_on(a.board.park, a.state) > 0; }},
  });
  all.on<Crushed>({
    {"crowd-is-crushed", "crush", "Medusa steps on two warriors at once", [](auto& c) { return c.template count<Crushed>(0) > 0; }},
    {"stone-is-crushed", "crush", "Medusa steps on a warrior who was stone in the turn before",
     [](auto& c) { return c.template count<Petrified>(1, [&](auto& e) { return e.warrior == c.event.warrior; }) > 0; }},
  });
  all.on<Gazed, Look>({
    {"no-warrior-left", "arrive", "a turn is played with no warrior left", [](auto& l) { return l.most == 0; }},
    {"up-wins-a-tie", "gaze", "she looks up and would see as many another way", [](auto& l) { return l.wins_a_tie(kUp); }},
    {"down-wins-a-tie", "gaze", "she looks down and would see as many another way", [](auto& l) { return l.wins_a_tie(kDown); }},
    {"left-wins-a-tie", "gaze", "she looks left and would see as many to the right", [](auto& l) { return l.wins_a_tie(kLeft); }},
  });
  all.on<Petrified, InCone<Petrified>>({
    {"stone-on-her-diagonal", "cone", "a warrior on her diagonal is turned to stone", [](auto& p) { return p.is_on_diagonal; }},
    {"stone-off-the-road", "cone", "a warrior off the road is turned to stone",
     [](auto& p) { return p.board.tiles[p.event.cell] == Tile::off_road; }},
    {"crowd-of-stones", "gaze", "two warriors on one cell are turned to stone",
     [](auto& p) { return crowd_on(p.event.cell, p.state) > 1; }},
    {"stone-again", "stone", "a warrior is turned to stone in two turns running",
     [](auto& p) { return p.template count<Petrified>(1, [&](auto& e) { return e.warrior == p.event.warrior; }) > 0; }},
  });
  all.on<Hid, InCone<Hid>>({
    {"hidden-straight-ahead", "shadow", "a warrior straight ahead of her is hidden", [](auto& h) { return h.is_straight_ahead; }},
    {"hidden-on-her-diagonal", "shadow", "a warrior on her diagonal is hidden", [](auto& h) { return h.is_on_diagonal; }},
    {"wedge-looking-up", "shadow", "a wedge hides a warrior as she looks up", [](auto& h) { return h.hidden_in_wedge(kUp); }},
    {"wedge-looking-down", "shadow", "a wedge hides a warrior as she looks down", [](auto& h) { return h.hidden_in_wedge(kDown); }},
    {"wedge-looking-left", "shadow", "a wedge hides a warrior as she looks left", [](auto& h) { return h.hidden_in_wedge(kLeft); }},
    {"wedge-looking-right", "shadow", "a wedge hides a warrior as she looks right", [](auto& h) { return h.hidden_in_wedge(kRight); }},
  });
  all.on<Stepped, Stride>({
    {"stone-walks-again", "stone", "a warrior steps who was stone in the turn before",
     [](auto& s) { return s.template count<Petrified>(1, [&](auto& e) { return e.warrior == s.event.warrior; }) > 0; }},
    {"first-step-has-a-choice", "first-step", "a first step goes up or down and could have gone sideways",
     [](auto& s) { return s.had_a_choice(Step::first); }},
    {"first-step-avoids-her-sight", "first-step", "her sight makes a first step go sideways",
     [](auto& s) { return s.avoids_her_sight(Step::first); }},
    {"second-step-has-a-choice", "second-step", "a second step goes sideways and could have gone up or down",
     [](auto& s) { return s.had_a_choice(Step::second); }},
    {"second-step-avoids-her-sight", "second-step", "her sight makes a second step go up or down",
     [](auto& s) { return s.avoids_her_sight(Step::second); }},
    {"steps-off-the-road", "free-ground", "a warrior steps on a cell that is not road",
     [](auto& s) { return s.board.tiles[s.to] == Tile::off_road; }},
    {"steps-in-a-shadow", "free-ground", "a warrior steps on a hidden cell", [](auto& s) { return s.state.sight[s.to] == View::hidden; }},
    {"joins-another", "free-ground", "a warrior steps onto another's cell", [](auto& s) { return crowd_on(s.to, s.state) > 1; }},
  });
  all.on<Stayed>({
    {"only-one-step", "second-step", "a warrior has a first step but no second", [](auto& s) { return s.event.step == Step::second; }},
  });
  all.on<Attacked>({
    {"attack-on-the-first-step", "attack", "a warrior reaches her with his first step",
     [](auto& a) { return a.event.step == Step::first; }},
    {"attack-on-the-second-step", "attack", "a warrior reaches her with his second step",
     [](auto& a) { return a.event.step == Step::second; }},
    {"two-attack-together", "attack", "two warriors attack in one turn", [](auto& a) { return a.state.tally.attackers > 1; }},
  });
  return all;
}
// clang-format on

}  // namespace lockstep::medusa
