#include <lockstep/program.h>

#include "beetles.h"

int main(int argc, char** argv) { return lockstep::run_benchmarks<beetles::Mended>(argc, argv); }
