#include <array>
#include <charconv>
#include <limits>
#include <utility>

#include <lockstep/detail/any_game.h>

namespace lockstep::detail {

std::string answer_text(int answer) { return std::to_string(answer); }

std::string answer_text(const std::vector<int>& answer) {
  constexpr std::ptrdiff_t kWidest =
      std::numeric_limits<int>::digits10 + 3;  // With sign and space.
  std::array<char, 256> block;  // NOLINT(*-member-init): only what was written is read.
  std::string text;
  char* end = block.data();
  for (const int& number : answer) {
    if (block.data() + block.size() - end < kWidest) {
      text.append(block.data(), std::exchange(end, block.data()));
    }
    if (&number != answer.data()) *end++ = ' ';
    end = std::to_chars(end, block.data() + block.size(), number).ptr;
  }
  text.append(block.data(), end);
  return text;
}

}  // namespace lockstep::detail
