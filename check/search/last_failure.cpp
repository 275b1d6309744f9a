#include "check/search/last_failure.h"

#include <sstream>

#include <fmt/format.h>

#include "base/text.h"
#include "fuzz/text/board_reader.h"

namespace lockstep::check {
namespace {

void write_if_possible(const fs::path& file, std::string_view text) try {
  make_folders(file.parent_path());
  replace_file(file, text);
} catch (const Error&) {
  std::error_code ignored;
  fs::remove(file, ignored);
}

}  // namespace

// The file has a title line of the verdict and the hash seed, and then the boards.

LastFailure::LastFailure(const AnyGame& game, std::string_view solution) : input_(game.input) {
  if (const std::optional<fs::path> cache = user_folder("XDG_CACHE_HOME", ".cache")) {
    path_ = *cache / "failures" / fmt::format("{}-{}.in", game.name, fingerprint(solution));
  }
}

std::optional<EarlierFailure> LastFailure::load() const try {
  const std::string text = read_file(path_, kMaxBoardBytes);
  std::istringstream title(text);
  std::string verdict;
  TestCase test{fuzz::parse_boards(input_, text.substr(text.find('\n') + 1), path_)};
  title >> verdict >> test.hash_seed;
  const std::optional<Verdict> named = verdict_named(verdict);
  if (!title || !named) return std::nullopt;
  return EarlierFailure{test, *named};
} catch (const Error&) {
  return std::nullopt;
}

void LastFailure::store(const EarlierFailure& failure) const {
  const auto& [boards, hash_seed] = failure.test;
  write_if_possible(path_, fmt::format("{} {}\n{}", to_string(failure.verdict), hash_seed,
                                       fuzz::write_boards(input_, boards)));
}

fs::path LastFailure::keep(std::string_view text) const {
  fs::path file = path_.parent_path() / fmt::format("board-{}.in", fingerprint(text));
  write_if_possible(file, text);
  return file;
}

void LastFailure::forget() const {
  std::error_code ignored;
  fs::remove(path_, ignored);
}

}  // namespace lockstep::check
