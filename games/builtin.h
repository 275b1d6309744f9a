// The built-in games. To add one, declare it here and list it in builtin.cpp.
#pragma once

#include <span>

#include <lockstep/program.h>

namespace lockstep {

/// The folder corpus/. The build defines it.
std::span<const EmbeddedFile> builtin_corpus();

/// The base of each built-in game.
struct Builtin {
  static constexpr auto embedded_corpus = builtin_corpus;
};

namespace new_game {
AnyGame game();
AnyGame second_game();
}  // namespace new_game

namespace rudolph {
AnyGame game();
}

namespace snake {
AnyGame game();
}

}  // namespace lockstep
