#include <cstdlib>

#include <gmock/gmock.h>

#include "base/files.h"

int main(int argc, char** argv) {
  // Properties are seeded and quick, unless RC_PARAMS asks for something else.
  setenv("RC_PARAMS", "seed=1 max_success=150", 0);
  // No test touches the user's own folders.
  const lockstep::ScratchFolder home;
  setenv("XDG_CACHE_HOME", (home.path() / "cache").c_str(), 1);
  setenv("XDG_DATA_HOME", (home.path() / "data").c_str(), 1);
  unsetenv("LOCKSTEP_CALLED_AS");
  unsetenv("LANGUAGE");
  setenv("LC_ALL", "C.UTF-8", 1);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
