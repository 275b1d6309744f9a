#include "games/builtin.h"

#include <array>

#include <lockstep/games/all.h>

std::span<const lockstep::AnyGame> lockstep::builtin_games() {
  static const std::array kGames{
      new_game::game(),      new_game::second_game(), rudolph::game(),       snake::game(),
      royal_knights::game(), magic_forest::game(),    ancient_ruins::game(), turrets::game(),
      maze_runner::game(),   bread::game(),           fishing_king::game(),  fireballs::game()};
  return kGames;
}
