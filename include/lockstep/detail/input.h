// The first of a game's three parts, and the only one that every puzzle has: its boards.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <lockstep/game.h>

namespace lockstep::detail {

struct AnySituations {
  std::vector<Label> labels{};
  std::function<FirstTurns(const AnyBoard&)> survey = [](const AnyBoard&) { return FirstTurns(); };
  std::vector<Slope<AnyBoard>> slopes{};
};

/// The unit of effort is one move of one figure. So one more row and column on the smallest board,
/// or one more figure, is worth about ten turns.
inline constexpr std::int64_t kEffortPerCell = 4;
inline constexpr std::int64_t kEffortPerFigure = 30;

/// How much there is to follow on a board by hand. It may stop counting once it is over the limit.
using Effort = std::function<std::int64_t(const AnyBoard&, std::int64_t limit)>;

/// The valid boards that differ from one in a single value. Of a wide range, they have a sample.
struct Alternatives {
  std::size_t start = 0;  ///< Of the value, in the board's text.
  std::size_t end = 0;
  std::vector<AnyBoard> boards{};
};

struct Input {
  /// `into` is empty, or holds an earlier board whose memory may serve again.
  std::function<void(Reader&, AnyBoard& into)> read;
  std::function<std::string(const AnyBoard&)> write;
  bool (*equal)(const AnyBoard&, const AnyBoard&) = nullptr;
  std::function<AnyBoard(Random&, int size)> generate;
  std::function<std::vector<AnyBoard>(const AnyBoard&)> shrinks;
  Effort effort;

  // A game with no format may lack all of the following.

  std::shared_ptr<const AnyFormat> format;  ///< For the searches that go value by value.
  /// As `read`, but it lets a broken promise pass. Empty where none is made.
  std::function<void(Reader&, AnyBoard& into)> read_unchecked;
  std::function<std::vector<Alternatives>(const AnyBoard&)> alternatives;
  std::function<AnyBoard(Random&)> generate_uniform;
  std::function<AnyBoard(const AnyBoard&, Random&)> vary;
  std::function<AnyBoard(const AnyBoard&, int turn)> stop_after;
  std::function<std::optional<AnyBoard>(const AnyBoard&, std::size_t way)> stretch;
  /// The situations in which a number is at a limit, worded in the language that is spoken now.
  std::function<AnySituations()> limits = [] { return AnySituations(); };
  /// The sizes, counts and quantities that a board has one of each, such as N, P, C and D.
  std::function<std::vector<Number>(const AnyBoard&)> parameters;
  std::vector<std::string> parameter_names;
  std::string first_letters;  ///< What a board may start with, if that is no number.

  /// Whether the puzzle's promises allow a board that has this answer. Empty if all do.
  std::function<bool(std::string_view answer)> allows_answer;
  /// For an input whose boards may be any text, in place of `read`.
  std::function<AnyBoard(std::string_view text)> take_text;
  bool is_costly_to_generate = false;  ///< As when a program makes the boards.
};

Input input_of(const AnyFormat& format);

}  // namespace lockstep::detail
