#include "optimized/battle_ground/engine.h"

#include <algorithm>

#include "optimized/bits.h"

namespace lockstep::battle_ground::optimized {
namespace {

constexpr std::uint16_t kNobody = 0;
constexpr std::uint16_t kBorder = kMaxPlayers + 1;
constexpr unsigned kOrigins = 512;

constexpr unsigned power_in(std::uint32_t gun) { return gun / kOrigins; }
constexpr unsigned origin_in(std::uint32_t gun) { return gun % kOrigins; }

}  // namespace

inline unsigned Engine::place_of(Cell cell) {
  return static_cast<unsigned>(cell.row) * kStride + static_cast<unsigned>(cell.column);
}

inline void Engine::stand(Fighter& fighter, unsigned place, unsigned direction) const {
  const unsigned next = direction ^ 2 * unsigned{occupants_[place + kSteps[direction]] == kBorder};
  fighter.place = place;
  fighter.direction = direction;
  fighter.next_place = place + kSteps[next];
  fighter.next_direction = next;
}

Engine::Engine(const Board& board) : board_(board) {
  static_assert(kPlaces <= kOrigins);
  occupants_.fill(kBorder);
  for (int row = 1; row <= board.size; ++row) {
    for (int column = 1; column <= board.size; ++column) {
      const unsigned place = place_of({row, column});
      const auto power = static_cast<unsigned>(board.guns[{row, column}]);
      occupants_[place] = kNobody;
      tops_[place] = power != 0 ? power * kOrigins + place : 0;
    }
  }
  std::uint16_t number = 0;
  for (const Player& player : board.players) {
    Fighter& fighter = fighters_[++number];
    fighter.skill = static_cast<unsigned>(player.skill);
    stand(fighter, place_of(player.cell), static_cast<unsigned>(player.direction));
    occupants_[fighter.place] = number;
  }
}

// Nothing lies under "no gun", so an empty pile stays empty.
inline Engine::GunKey Engine::pop(unsigned place) {
  const GunKey top = tops_[place];
  tops_[place] = under_[origin_in(top)];
  return top;
}

inline void Engine::push(unsigned place, GunKey gun) {
  if (gun == 0) return;
  GunKey* link = &tops_[place];
  while (*link > gun) link = &under_[origin_in(*link)];
  under_[origin_in(gun)] = *link;
  *link = gun;
}

// Whoever stood on the cell holds its best gun, so the winner's choice is between the two in hand.
inline void Engine::fight(unsigned mover, unsigned rival) {
  const auto rank = [&](unsigned number) {
    const Fighter& fighter = fighters_[number];
    return (fighter.skill + power_in(fighter.gun)) * (kMaxSkill + 1) + fighter.skill;
  };
  const unsigned won = rank(mover) > rank(rival) ? mover : rival;
  const unsigned lost = mover + rival - won;
  Fighter& winner = fighters_[won];
  Fighter& loser = fighters_[lost];
  const unsigned place = winner.place;
  winner.points += winner.skill + power_in(winner.gun) - loser.skill - power_in(loser.gun);
  occupants_[place] = static_cast<std::uint16_t>(won);
  push(place, std::min(winner.gun, loser.gun));
  winner.gun = std::max(winner.gun, loser.gun);

  // The four ways are there twice, so that a shift puts the one ahead first.
  unsigned free = 0;
  for (unsigned side = 0; side < 4; ++side)
    free |= unsigned{occupants_[place + kSteps[side]] == kNobody} * (0x11U << side);
  const auto way = static_cast<unsigned>(loser.direction + lowest(free >> loser.direction)) % 4;
  stand(loser, place + kSteps[way], way);
  occupants_[loser.place] = static_cast<std::uint16_t>(lost);
  loser.gun = pop(loser.place);
}

void Engine::play_turn() {
  ++round_;
  const std::size_t players = board_.players.size();
  for (unsigned number = 1; number <= players; ++number) {
    Fighter& mover = fighters_[number];
    const unsigned to = mover.next_place;
    const unsigned rival = occupants_[to];
    occupants_[mover.place] = kNobody;
    stand(mover, to, mover.next_direction);
    if (rival != kNobody) {
      fight(number, rival);
      continue;
    }
    occupants_[to] = static_cast<std::uint16_t>(number);
    if (tops_[to] <= mover.gun) continue;
    const GunKey old = mover.gun;
    mover.gun = pop(to);
    push(to, old);
  }
}

std::vector<int> Engine::answer() const {
  std::vector<int> points(board_.players.size());
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = static_cast<int>(fighters_[i + 1].points);
  return points;
}

State Engine::state() const {
  State state{{board_.size, board_.size}, board_.players};
  for (const Cell cell : state.piles.cells()) {
    Pile& pile = state.piles[cell];
    for (GunKey gun = tops_[place_of(cell)]; gun != 0; gun = under_[origin_in(gun)])
      pile.push_back(static_cast<Gun>(power_in(gun)));
    std::ranges::reverse(pile);
  }
  std::size_t number = 0;
  for (Player& player : state.players) {
    const Fighter& fighter = fighters_[++number];
    player.cell = {static_cast<int>(fighter.place / kStride),
                   static_cast<int>(fighter.place % kStride)};
    player.direction = static_cast<int>(fighter.direction);
    player.gun = static_cast<Gun>(power_in(fighter.gun));
    player.points = static_cast<int>(fighter.points);
  }
  return state;
}

}  // namespace lockstep::battle_ground::optimized
