#include "check/recognize/which_game.h"

#include <algorithm>
#include <vector>

#include "base/names.h"
#include "base/text.h"
#include "check/recognize/habits.h"
#include "check/recognize/trial.h"

namespace lockstep::check {
namespace {

using Basis = Recognition::Basis;

constexpr std::size_t kBoardsPerGame = 12;
constexpr std::uint32_t kHashSeed = 1;

/// A number must not be part of a longer one, and a short word may mean anything unless it is all
/// of the text.
bool mentions(std::string_view text, std::string_view folded_text, const std::string& name) {
  constexpr std::size_t kLongWordBytes = 7;
  if (name.find_first_not_of("0123456789") != std::string_view::npos) {
    return name.size() >= kLongWordBytes ? contains(folded_text, name) : folded_text == name;
  }
  std::string numbers(text);
  std::ranges::replace_if(numbers, [](char c) { return c < '0' || c > '9'; }, ' ');
  return std::ranges::count(tokens_of(numbers), name) > 0;
}

/// The game with the longest name that the text has, so that New Game 2 is not taken for New Game.
const AnyGame* game_mentioned(std::span<const AnyGame> games, std::string_view text) {
  const std::string folded = folded_name(text);
  const AnyGame* found = nullptr;
  std::size_t longest = 0;
  for (const AnyGame& game : games) {
    for (const std::string& name : fuzz::names_of(game)) {
      const std::string wanted = folded_name(name);
      if (wanted.size() <= longest || !mentions(text, folded, wanted)) continue;
      found = &game;
      longest = wanted.size();
    }
  }
  return found;
}

/// In the file's name, its folder's, or else its text.
const AnyGame* game_named_by(std::span<const AnyGame> games, const Source& source) {
  const fs::path path = fs::absolute(source.path).lexically_normal();
  for (const std::string& text :
       {path.stem().native(), path.parent_path().filename().native(), source.original}) {
    if (const AnyGame* game = game_mentioned(games, text)) return game;
  }
  return nullptr;
}

Trial try_game(const AnyGame& game, std::span<const AnyGame> games, const Program& program,
               RunnerPool& pool) {
  const Judge judge(game, pool, learn_habits(game, program, pool, kHashSeed));
  return try_out(judge, trial_boards(game, games, kBoardsPerGame), kHashSeed);
}

bool is_nearly_all(std::size_t part, const Trial& trial) {
  return part > 0 && 4 * part >= 3 * trial.boards;
}

}  // namespace

bool solves(const AnyGame& game, std::span<const AnyGame> games, const Program& program,
            RunnerPool& pool) {
  const Trial trial = try_game(game, games, program, pool);
  return is_nearly_all(trial.right, trial);
}

Recognition which_game(std::span<const AnyGame> games, const Program& program, RunnerPool& pool) {
  const AnyGame* const named = program.source ? game_named_by(games, *program.source) : nullptr;
  std::vector<const AnyGame*> order;
  for (const AnyGame& game : games)
    order.insert(&game == named ? order.begin() : order.end(), &game);

  constexpr std::size_t kLeastRight = 3;
  Recognition best;
  std::size_t most_right = kLeastRight - 1;
  std::vector<const AnyGame*> formed;
  for (const AnyGame* game : order) {
    const Trial trial = try_game(*game, games, program, pool);
    if (is_nearly_all(trial.right, trial)) return {game, Basis::answers, named};
    if (trial.right > most_right) {
      most_right = trial.right;
      best = {game, Basis::answers, named};
    }
    // Any program may print one number, but few print as many as each board calls for.
    if (is_nearly_all(trial.formed, trial) && trial.lengths.size() > 1) formed.push_back(game);
  }
  if (best.game != nullptr) return best;
  if (formed.size() == 1) return {formed.front(), Basis::form, named};
  return {named, Basis::name, named};
}

}  // namespace lockstep::check
