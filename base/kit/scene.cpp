#include <array>

#include <lockstep/message.h>
#include <lockstep/scene.h>

#include "base/language/language.h"

namespace lockstep {

std::string to_string(Facing facing) {
  const std::array words{say("nowhere"), say("right"),      say("left"),
                         say("up"),      say("down"),       say("up-right"),
                         say("up-left"), say("down-right"), say("down-left")};
  return words.at(static_cast<std::size_t>(facing));
}

std::string Total::key() const {
  return number == 0 ? name : detail::fill_untranslated(name, std::array{detail::value_of(number)});
}

std::string Total::title() const {
  return number == 0 ? translated(name) : detail::name_of(name, number);
}

}  // namespace lockstep
