#include <array>

#include <lockstep/message.h>
#include <lockstep/scene.h>

#include "base/language/language.h"

namespace lockstep {

std::string to_string(Facing facing) {
  switch (facing) {
    case Facing::right:
      return say("right");
    case Facing::left:
      return say("left");
    case Facing::up:
      return say("up");
    case Facing::down:
      return say("down");
    case Facing::up_right:
      return say("up-right");
    case Facing::up_left:
      return say("up-left");
    case Facing::down_right:
      return say("down-right");
    case Facing::down_left:
      return say("down-left");
    case Facing::none:
      break;
  }
  return say("nowhere");
}

std::string Total::key() const {
  return number == 0 ? name : detail::fill_untranslated(name, std::array{detail::value_of(number)});
}

std::string Total::title() const {
  return number == 0 ? translated(name) : detail::name_of(name, number);
}

}  // namespace lockstep
