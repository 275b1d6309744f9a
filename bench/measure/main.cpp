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
  if (argc == 2 && measures.contains(argv[1])) {
    measures.at(argv[1])(lockstep::builtin_games());
    return 0;
  }
  if (argc == 3 && std::string_view(argv[1]) == "play") {
    measure::play(lockstep::fuzz::find_game(lockstep::builtin_games(), argv[2]));
    return 0;
  }
  fmt::print(stderr, "usage: ./run measure search|shrinking|diagnosis|check|harness|edits\n");
  return 2;
} catch (const std::exception& error) {
  std::fprintf(stderr, "lockstep: %s\n", error.what());
  return 2;
}
