#include <lockstep/detail/clean_text.h>

namespace lockstep::detail {

constexpr std::array<std::uint8_t, 1 << 16> kShortNumbers = [] {
  std::array<std::uint8_t, 1 << 16> numbers{};
  const auto note = [&](unsigned first, unsigned second_byte, unsigned value) {
    numbers[second_byte << 8 | ('0' + first)] = static_cast<std::uint8_t>(value + 1);
  };
  for (unsigned first = 0; first <= 9; ++first) {
    note(first, ' ', first);
    note(first, '\n', first);
    for (unsigned second = 0; second <= 9; ++second) note(first, '0' + second, 10 * first + second);
  }
  return numbers;
}();

}  // namespace lockstep::detail
