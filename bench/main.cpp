#include <lockstep/games/all.h>
#include <lockstep/program.h>

int main(int argc, char** argv) {
  return lockstep::run_benchmarks(lockstep::builtin_games(), argc, argv);
}
