// The optional members of a game. One that is misspelt compiles, and shows here as not supplied.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "fuzz/game/game.h"

namespace lockstep::fuzz {

struct Part {
  enum class Source : std::uint8_t { game, kit, missing };

  std::string name;
  Source source = Source::missing;
  std::string gives;
};

std::vector<Part> parts_of(const AnyGame& game);

}  // namespace lockstep::fuzz
