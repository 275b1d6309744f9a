// Works out which game a program solves, or why there is no telling.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "check/solution.h"

namespace lockstep::check {

struct Recognition {
  enum class Basis : std::uint8_t {
    answers,  ///< It gets more boards of that game right than luck would.
    name,     ///< Its file or its folder is named for the game.
    given,    ///< The user named the game, and nothing speaks against it.
  };

  const AnyGame* game = nullptr;  ///< Null if there is no telling.
  Basis basis = Basis::answers;
  const AnyGame* mentioned = nullptr;  ///< By its folder or its text. May be another, or null.
  std::string why_none{};              ///< A sentence about the program, if there is no game.
  bool crashes_at_once = false;        ///< Before it reads, so it is wrong whatever its puzzle.
};

/// The games that a program may be for.
struct Shortlist {
  std::span<const AnyGame> games;
  const AnyGame* given = nullptr;  ///< For all the files of a folder.
  /// A file from a folder may be no solution at all, and gets less patience.
  bool is_from_folder = false;
};

Recognition which_game(const Shortlist& shortlist, const Solution& solution);

/// Whether the program gets nearly all of the game's probe boards right.
bool solves(const Solution& solution, const AnyGame& game, std::span<const AnyGame> games);

}  // namespace lockstep::check
