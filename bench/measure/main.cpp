#include <cstdio>
#include <exception>
#include <map>
#include <string_view>

#include <fmt/format.h>

#include <lockstep/games/all.h>

#include "bench/measure/measures.h"
#include "fuzz/game/names.h"

int main(int argc, char** argv) try {
  namespace measure = lockstep::measure;
  const std::map<std::string_view, void (*)(measure::Games)> measures{
      {"search", measure::search},
      {"shrinking", measure::shrinking},
      {"diagnosis", measure::diagnosis},
      {"check", measure::check},
      {"harness", measure::harness}};
  if ((argc == 2 || argc == 3) && measures.contains(argv[1])) {
    const measure::Games all = lockstep::builtin_games();
    measures.at(argv[1])(argc == 2 ? all
                                   : measure::Games(&lockstep::fuzz::find_game(all, argv[2]), 1));
    return 0;
  }
  if (argc == 3 && std::string_view(argv[1]) == "play") {
    measure::play(lockstep::fuzz::find_game(lockstep::builtin_games(), argv[2]));
    return 0;
  }
  fmt::print(stderr,
             "usage: ./run measure search|shrinking|diagnosis|check|harness [GAME], or "
             "edits|bare|slowdown\n");
  return 2;
} catch (const std::exception& error) {
  std::fprintf(stderr, "lockstep: %s\n", error.what());
  return 2;
}
