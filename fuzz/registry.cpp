#include "fuzz/game.h"

namespace lockstep {

namespace fuzz {
#define LOCKSTEP_GAME(name) AnyGame name##_game();
#include "fuzz/games.def"
#undef LOCKSTEP_GAME
}  // namespace fuzz

const std::vector<AnyGame>& detail::builtin_games() {
  static const std::vector<AnyGame> kGames = [] {
    std::vector<AnyGame> games;
#define LOCKSTEP_GAME(name) games.push_back(fuzz::name##_game());
#include "fuzz/games.def"
#undef LOCKSTEP_GAME
    return games;
  }();
  return kGames;
}

const AnyGame& detail::builtin_game(std::string_view name) {
  return fuzz::find_game(builtin_games(), name);
}

}  // namespace lockstep
