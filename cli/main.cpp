#include <string_view>

#include <lockstep/games/all.h>
#include <lockstep/program.h>

int main(int argc, char** argv) {
  // Making all the games takes as long as solving some thousands of boards.
  if (argc > 2 && std::string_view(argv[1]) == "solve") {
    if (const auto game = lockstep::make_builtin_game(argv[2]))
      return lockstep::run_program({&*game, 1}, argc, argv);
  }
  return lockstep::run_program(lockstep::builtin_games(), argc, argv);
}
