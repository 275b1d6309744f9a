#include "bench/boards.h"

#include <algorithm>
#include <iterator>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "fuzz/corpus/corpus.h"
#include "fuzz/game/names.h"

namespace lockstep::bench {
namespace {

constexpr std::size_t kGeneratedBoards = 2048;

std::ptrdiff_t extent_of(const AnyGame& game, const AnyBoard& board) {
  const Scene scene = fuzz::opening_scene(fuzz::rules_of(game), board);
  return (scene.terrain.rows + scene.terrain.columns) *
         std::max<std::ptrdiff_t>(1, std::ssize(scene.figures));
}

AnyBoard draw_board(const AnyGame& game, const Tier& tier, Random& random) {
  std::vector<AnyBoard> drawn;
  // A scene may cost more than its board does, so each is drawn only once.
  std::vector<std::ptrdiff_t> extents;
  while (std::ssize(drawn) < tier.draws) {
    drawn.push_back(game.input.generate(random, tier.size));
    extents.push_back(tier.draws > 1 ? extent_of(game, drawn.back()) : 0);
  }
  return drawn[static_cast<std::size_t>(std::ranges::max_element(extents) - extents.begin())];
}

std::vector<AnyBoard> generated_boards(const AnyGame& game, const Tier& tier) {
  Random random(1);
  std::vector<AnyBoard> boards;
  while (boards.size() < kGeneratedBoards) {
    throw_if_interrupted();
    boards.push_back(draw_board(game, tier, random));
  }
  return boards;
}

std::vector<AnyBoard> boards_in_file(const AnyGame& game, const fs::path& file) {
  const std::string text = read_file(file, kMaxBoardsBytes);
  try {
    return fuzz::parse_boards(game.input, text, file);
  } catch (const Error& as_many) {
    // A pasted sample has its answer below it, which is no second board.
    try {
      return std::vector(1, fuzz::parse_board(game.input, text, file, &game.oracle));
    } catch (const Error&) {
      throw Error(as_many.what());
    }
  }
}

std::vector<AnyBoard> boards_in_folder(const AnyGame& game, const fs::path& folder) {
  std::vector<std::string> names = fuzz::file_names_in(folder);
  std::ranges::sort(names);
  std::vector<AnyBoard> boards;
  for (const std::string& name : names) {
    if (name.ends_with(".in") && !name.starts_with('.'))
      std::ranges::move(boards_in_file(game, folder / name), std::back_inserter(boards));
  }
  if (boards.empty()) {
    fail("{folder} has no boards of {game}: no file in it is named NAME.in", folder.native(),
         game.name);
  }
  return boards;
}

}  // namespace

std::string BoardSource::origin() const {
  return tier_ != nullptr ? "the generator" : path_.native();
}

std::vector<AnyBoard> BoardSource::boards(const AnyGame& game) const {
  if (tier_ != nullptr) return generated_boards(game, *tier_);
  if (!is_folder(path_)) return boards_in_file(game, path_);
  return boards_in_folder(game, is_folder(path_ / game.name) ? path_ / game.name : path_);
}

BoardSource take_board_source(Arguments& arguments) {
  std::vector<BoardSource> named;
  for (const Tier& tier : kTiers) {
    if (arguments.take(tier.name)) named.emplace_back(tier);
  }
  if (const std::optional<std::string> path = arguments.value_of("--boards"))
    named.emplace_back(*path);
  if (named.size() > 1) fail("give only one of small, mixed, large and --boards");
  return named.empty() ? BoardSource(kTiers.back()) : named.front();
}

std::vector<const AnyGame*> games_at(std::span<const AnyGame> games, const fs::path& path) {
  if (std::error_code error; !fs::exists(fs::status(path, error)))
    fail("cannot open {file}: {reason}", path.native(), reason_for(error));
  std::vector<const AnyGame*> found;
  for (const AnyGame& game : games) {
    if (games.size() == 1 || is_folder(path / game.name)) found.push_back(&game);
  }
  if (!found.empty()) return found;
  const fs::path folder = is_folder(path) ? real_path(path) : real_path(path).parent_path();
  if (const AnyGame* game = fuzz::game_named(games, folder.filename().native())) return {game};
  fail("say which game {file} holds boards of, as in --game {game}", path.native(),
       games.front().name);
}

std::string digest_of(const Input& input, std::span<const AnyBoard> boards) {
  return fingerprint(fuzz::write_boards(input, boards));
}

}  // namespace lockstep::bench
