#include "games/builtin.h"

#include <algorithm>
#include <array>
#include <vector>

#include <lockstep/games/all.h>

namespace lockstep {
namespace {

struct GameMaker {
  std::string_view name;
  AnyGame (*make)();
};

constexpr auto kGameMakers = std::to_array<GameMaker>({
    {"new-game", new_game::game},
    {"new-game-2", new_game::second_game},
    {"rudolph", rudolph::game},
    {"snake", snake::game},
    {"royal-knights", royal_knights::game},
    {"magic-forest", magic_forest::game},
    {"ancient-ruins", ancient_ruins::game},
    {"turrets", turrets::game},
    {"maze-runner", maze_runner::game},
    {"bread", bread::game},
    {"fishing-king", fishing_king::game},
    {"fireballs", fireballs::game},
    {"battle-ground", battle_ground::game},
    {"hide-and-seek", hide_and_seek::game},
    {"tail-catch", tail_catch::game},
    {"tree-kill", tree_kill::game},
    {"pacman", pacman::game},
    {"escape-unknown-space", escape_unknown_space::game},
    {"medusa", medusa::game},
    {"microbes", microbes::game},
});

}  // namespace

std::optional<AnyGame> make_builtin_game(std::string_view name) {
  const auto* const maker = std::ranges::find(kGameMakers, name, &GameMaker::name);
  return maker != kGameMakers.end() ? std::optional(maker->make()) : std::nullopt;
}

std::span<const AnyGame> builtin_games() {
  static const std::vector<AnyGame> kGames = [] {
    std::vector<AnyGame> games;
    games.reserve(kGameMakers.size());
    for (const GameMaker& maker : kGameMakers) games.push_back(maker.make());
    return games;
  }();
  return kGames;
}

}  // namespace lockstep
