#include <algorithm>

#include <lockstep/detail/any_game.h>

#include "fuzz/format/edit.h"
#include "fuzz/format/limits.h"

namespace lockstep::detail {

void AnyGame::use_format(const AnyFormat& format) {
  write = std::bind_front(&AnyFormat::write, format);
  generate = std::bind_front(&AnyFormat::generate, format);
  generate_uniform = std::bind_front(&AnyFormat::generate_uniform, format);
  vary = std::bind_front(&AnyFormat::vary, format);
  shrinks = std::bind_front(&AnyFormat::shrinks, format);

  const fuzz::Record specimen = fuzz::specimen(format);
  first_letters = specimen.first_letters;
  if (std::ranges::any_of(specimen.numbers,
                          [](const auto& each) { return each.slot.is_turns(); })) {
    stop_after = std::bind_front(&AnyFormat::stop_after, format);
  }
  const fuzz::LimitSituations limits(specimen);
  add_situations(limits.labels(), [format, limits](const AnyBoard& board) {
    return limits.survey(fuzz::record_of(format, board));
  });
}

}  // namespace lockstep::detail
