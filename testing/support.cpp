#include "testing/support.h"

#include <algorithm>
#include <cctype>
#include <thread>

#include "fuzz/corpus/corpus.h"

namespace lockstep::test {

std::string lines(std::string_view board) {
  std::string text;
  for (const std::string_view token : tokens_of(board)) {
    const bool starts_line = text.empty() || text.ends_with('\n');
    text += token == "/" ? "\n"
                         : (starts_line ? "" : " ") + std::string(token == "W" ? "0 0 0 0" : token);
  }
  return text + '\n';
}

AnyBoard board_of(std::string_view game, std::string_view board) {
  const AnyGame& named = builtin_game(game);
  return fuzz::parse_board(named.input, lines(board), "board.txt", &named.oracle);
}

std::string answer_of(std::string_view game, std::string_view board) {
  const AnyBoard parsed = board_of(game, board);
  const std::string answer = builtin_game(game).oracle.answer(parsed);
  return fuzz::play_out(builtin_game(game).rules->optimized, parsed).answer == answer
             ? answer
             : "two answers";
}

std::string refusal_of(std::string_view game, std::string_view board) {
  return error_of([&] { board_of(game, board); });
}

std::vector<std::string> game_names() {
  std::vector<std::string> names;
  for (const AnyGame& game : builtin_games()) names.push_back(game.name);
  return names;
}

std::string test_name(std::string name) {
  std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

void wait_for(const fs::path& file) {
  while (!fs::exists(file)) std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

void spin() {
  for (volatile bool spinning = true; spinning;) {
  }
}

std::string example(std::string_view name) {
  return read_file(fs::path(LOCKSTEP_ROOT) / "examples/solutions" / name, 1 << 20);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder)) names.push_back(entry.path().filename());
  std::erase(names, fuzz::kLockFile);
  std::ranges::sort(names);
  return names;
}

}  // namespace lockstep::test
