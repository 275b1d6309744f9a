#include <lockstep/detail/erase.h>

#include "base/concatenate.h"
#include "fuzz/rudolph/boards.h"
#include "fuzz/rudolph/moments.h"
#include "fuzz/rudolph/mutants.h"
#include "games/rudolph/describe.h"
#include "games/rudolph/text.h"
#include "optimized/rudolph/engine.h"

namespace lockstep::rudolph {
namespace {

struct Rudolph {
  static constexpr auto kName = "rudolph";
  static constexpr auto kTitle = "Rudolph's Rebellion (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<Decisions>;

  static constexpr auto read = rudolph::read;
  static constexpr auto write = rudolph::write;
  static constexpr auto terrain = rudolph::terrain;
  static constexpr auto figures = rudolph::figures;
  static constexpr auto narrate = rudolph::narrate;
  static constexpr auto generate = rudolph::generate;
  static constexpr auto generate_uniform = rudolph::generate_uniform;
  static constexpr auto vary = rudolph::vary;
  static constexpr auto shrinks = rudolph::shrinks;
  static constexpr auto stop_after = rudolph::stop_after;
  static constexpr auto survey = rudolph::survey;

  static Decisions right_rules() { return {}; }
  static Mutants mutants() { return concatenate({movement_mutants(), collision_mutants()}); }
  static std::vector<Topic> situations() { return signs().topics(); }
};

}  // namespace
}  // namespace lockstep::rudolph

namespace lockstep::fuzz {

detail::AnyGame rudolph_game() { return detail::erase_game<rudolph::Rudolph>(); }

}  // namespace lockstep::fuzz
