// The built-in games. To add one, declare it here and list it in builtin.cpp.
#pragma once

#include <span>

#include <lockstep/program.h>

namespace lockstep {

/// The folder corpus/. The build defines it.
std::span<const EmbeddedFile> builtin_corpus();
/// The folder docs/rules/. The build defines it.
std::span<const EmbeddedFile> builtin_rule_pages();
/// The folder po/games/. The build defines it.
std::span<const EmbeddedFile> builtin_translations();

/// The base of each built-in game.
struct Builtin {
  static constexpr auto embedded_corpus = builtin_corpus;
  static constexpr auto rule_pages = builtin_rule_pages;
  static constexpr auto translations = builtin_translations;
};

// clang-format off
namespace new_game { AnyGame game(); AnyGame second_game(); }
namespace rudolph { AnyGame game(); }
namespace snake { AnyGame game(); }
namespace royal_knights { AnyGame game(); }
namespace magic_forest { AnyGame game(); }
namespace ancient_ruins { AnyGame game(); }
namespace turrets { AnyGame game(); }
namespace maze_runner { AnyGame game(); }
namespace bread { AnyGame game(); }
namespace fishing_king { AnyGame game(); }
namespace fireballs { AnyGame game(); }
namespace battle_ground { AnyGame game(); }
namespace hide_and_seek { AnyGame game(); }
namespace tail_catch { AnyGame game(); }
namespace tree_kill { AnyGame game(); }
namespace pacman { AnyGame game(); }
namespace escape_unknown_space { AnyGame game(); }
namespace medusa { AnyGame game(); }
namespace microbes { AnyGame game(); }
// clang-format on

}  // namespace lockstep
