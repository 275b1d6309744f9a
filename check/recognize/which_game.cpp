#include "check/recognize/which_game.h"

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <vector>

#include "base/names.h"
#include "base/text.h"
#include "check/recognize/habits.h"
#include "check/recognize/trial.h"

namespace lockstep::check {
namespace {

using Basis = Recognition::Basis;

constexpr std::size_t kBoardsPerGame = 12;
constexpr std::size_t kBoardsOfASecondTrial = 36;
constexpr std::uint32_t kHashSeed = 1;

/// A text as `folded_name` gives it, which still knows where its words end.
class FoldedText {
 public:
  explicit FoldedText(std::string_view text) : text_(text) {
    for (std::size_t start = 0, end = 1; start < text.size(); ++end) {
      if (end < text.size() && !ends_word(text[end - 1], text[end])) continue;
      folded_ += folded_name(text.substr(start, end - start));
      ends_.insert(folded_.size());
      start = end;
    }
  }

  /// A name must not be the start of a longer word, but for Korean, whose words take endings. A
  /// short one may mean anything, unless it is all of the text.
  [[nodiscard]] bool mentions(const std::string& name) const {
    constexpr std::size_t kLongWordBytes = 7;
    if (std::ranges::all_of(name, is_digit)) {
      std::string numbers(text_);
      std::ranges::replace_if(numbers, std::not_fn(is_digit), ' ');
      return std::ranges::count(tokens_of(numbers), name) > 0;
    }
    if (name.size() < kLongWordBytes) return folded_ == name;
    if (!is_ascii(name.back())) return contains(folded_, name);
    return std::ranges::any_of(ends_, [&](std::size_t end) {
      return std::string_view(folded_).substr(0, end).ends_with(name);
    });
  }

 private:
  static bool is_digit(char c) { return c >= '0' && c <= '9'; }
  static bool is_ascii(char c) { return (c & 0x80) == 0; }
  static bool ends_word(char last, char next) {
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    return is_ascii(last) && !is_small(next);
  }

  std::string_view text_;
  std::string folded_;
  std::set<std::size_t> ends_;
};

/// The game with the longest name that the text has, so that New Game 2 is not taken for New Game.
const AnyGame* game_mentioned(std::span<const AnyGame> games, std::string_view text) {
  const FoldedText folded(text);
  const AnyGame* found = nullptr;
  std::size_t longest = 0;
  for (const AnyGame& game : games) {
    for (const std::string& name : fuzz::names_of(game)) {
      const std::string wanted = folded_name(name);
      if (wanted.size() <= longest || !folded.mentions(wanted)) continue;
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
               RunnerPool& pool, std::size_t boards = kBoardsPerGame) {
  const Judge judge(game, pool, learn_habits(game, program, pool, kHashSeed));
  return try_out(judge, trial_boards(game, games, boards), kHashSeed);
}

/// On another game's boards a program may never end, and a proper trial waits long for that.
bool gets_one_right_at_a_glance(const AnyGame& game, std::span<const AnyGame> games,
                                RunnerPool& pool) {
  constexpr std::size_t kBoardsOfAGlance = 3;
  constexpr double kSecondsOfAGlance = 0.25;
  const Judge judge(game, pool);
  for (const AnyBoard& board : trial_boards(game, games, kBoardsOfAGlance)) {
    const Judgement judgement = judge.run({{board}, kHashSeed}, 0, kSecondsOfAGlance);
    if (judgement.has_right_answer || judgement.has_run_away()) return judgement.has_right_answer;
  }
  return false;
}

/// The games in the two groups in which they are tried.
std::array<std::vector<const AnyGame*>, 2> likely_and_others(std::span<const AnyGame> games,
                                                             const AnyGame* named,
                                                             RunnerPool& pool) {
  std::vector<const AnyGame*> likely;
  std::vector<const AnyGame*> others;
  for (const AnyGame& game : games) {
    if (&game == named) {
      likely.insert(likely.begin(), &game);
    } else {
      (gets_one_right_at_a_glance(game, games, pool) ? likely : others).push_back(&game);
    }
  }
  return {likely, others};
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
  constexpr std::size_t kLeastRight = 3;
  Recognition best;
  std::size_t most_right = kLeastRight - 1;
  std::vector<const AnyGame*> formed;
  for (const std::vector<const AnyGame*>& group : likely_and_others(games, named, pool)) {
    for (const AnyGame* game : group) {
      Trial trial = try_game(*game, games, program, pool);
      if (is_nearly_all(trial.right, trial)) return {game, Basis::answers, named};
      // Any program may print one number, but few print as many as each board calls for.
      if (is_nearly_all(trial.formed, trial) && trial.lengths.size() > 1) formed.push_back(game);
      if (trial.right > 0 && trial.right < kLeastRight)
        trial = try_game(*game, games, program, pool, kBoardsOfASecondTrial);
      if (trial.right <= most_right) continue;
      most_right = trial.right;
      best = {game, Basis::answers, named};
    }
    if (best.game != nullptr) return best;
  }
  if (formed.size() == 1) return {formed.front(), Basis::form, named};
  return {named, Basis::name, named};
}

}  // namespace lockstep::check
