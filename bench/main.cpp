#include <lockstep/program.h>

int main(int argc, char** argv) {
  return lockstep::detail::run_benchmarks(lockstep::detail::builtin_games(), argc, argv);
}
