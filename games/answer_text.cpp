#include <charconv>
#include <limits>

#include <lockstep/detail/any_game.h>

namespace lockstep::detail {

std::string answer_text(int answer) { return std::to_string(answer); }

std::string answer_text(const std::vector<int>& answer) {
  constexpr std::size_t kWidest = std::numeric_limits<int>::digits10 + 3;  // With sign and space.
  std::string text(answer.size() * kWidest, ' ');
  std::size_t length = 0;
  for (const int number : answer) {
    char* const start = &text[length == 0 ? 0 : length + 1];
    length =
        static_cast<std::size_t>(std::to_chars(start, start + kWidest, number).ptr - text.data());
  }
  text.resize(length);
  return text;
}

}  // namespace lockstep::detail
