// Every lockstep command, for beetles. `beetles fuzz` finds the planted bug.
#include <lockstep/program.h>

#include "beetles.h"

int main(int argc, char** argv) { return lockstep::run_program<beetles::Buggy>(argc, argv); }
