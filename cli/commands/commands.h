// The commands. Each returns its exit status, or throws Error if its job cannot be done.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "cli/arguments/options.h"
#include "cli/results.h"
#include "cli/terminal/console.h"
#include "fuzz/corpus/corpus.h"
#include "fuzz/game/names.h"
#include "fuzz/text/board_reader.h"

namespace lockstep::cli {

inline constexpr int kAllAgreed = 0;
inline constexpr int kFoundSomething = 1;
inline constexpr int kCouldNotBeDone = 2;

/// All that a command works with.
struct Context {
  std::span<const AnyGame> games;
  std::string program;  ///< As the user would type it.
  const Options& options;
  Console& console;

  [[nodiscard]] const AnyGame& game() const { return game(options.game); }
  [[nodiscard]] const AnyGame& game(const std::string& name) const;
  /// The games that the user named, or else all of them.
  [[nodiscard]] std::vector<const AnyGame*> chosen_games() const;
  /// The seed that the user gave, or else a new one.
  [[nodiscard]] std::uint64_t seed() const;
  [[nodiscard]] int jobs() const;
  [[nodiscard]] fs::path corpus_folder() const { return options.corpus.value_or("corpus"); }
  /// The shipped corpus and the user's. Broken cases are warned of.
  [[nodiscard]] fuzz::Corpus corpus(const AnyGame& game) const;
  [[nodiscard]] fuzz::OnProgress progress_bar(std::string activity) const;
  /// Warns of an Error in place of throwing it, and is then false.
  bool attempt(const std::function<void()>& job) const;
  /// A mistyped folder must not pass for a corpus with nothing wrong in it.
  void require_named_corpus() const;
  /// The mutant, the engine that was named, or else the optimized one.
  [[nodiscard]] AnyEngine engine(const AnyGame& game) const;
};

/// Reads a file, or standard input for "" and "-".
BoardReader open_boards(const std::string& file);
/// One board, with its batch if it is a case that has one. Its name is its file's.
fuzz::Case read_case(const AnyGame& game, const std::string& file);

int list_games(const Context& context);
int show_rules(const Context& context);
int list_mutants(const Context& context);
int list_situations(const Context& context);
int list_parts(const Context& context);
int solve(const Context& context);
int generate(const Context& context);
int work_on_format(const Context& context);
int fuzz_games(const Context& context);
int play_shard(const Context& context);
int debug(const Context& context);
int check_solutions(const Context& context);
int trace(const Context& context);
int corpus_replay(const Context& context);
int corpus_add(const Context& context);
int corpus_grow(const Context& context);
int corpus_minimize(const Context& context);
int corpus_stats(const Context& context);
int print_man_page(const Context& context);
int print_completion(const Context& context);
int print_candidates(const Context& context);

}  // namespace lockstep::cli
