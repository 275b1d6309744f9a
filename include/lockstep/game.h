// What lockstep needs to know about a game and an engine. docs/kit.md explains each part.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <lockstep/digest.h>
#include <lockstep/embedded.h>
#include <lockstep/format.h>
#include <lockstep/label.h>
#include <lockstep/random.h>
#include <lockstep/reader.h>
#include <lockstep/scene.h>

namespace lockstep {

namespace detail {

template <class T>
concept AnswerNumber = std::integral<T> && sizeof(T) >= sizeof(int);

template <class T>
concept IsVector = std::same_as<T, std::vector<typename T::value_type>>;

template <class T>
concept AnswerLine = AnswerNumber<T> || (IsVector<T> && AnswerNumber<typename T::value_type>);

}  // namespace detail

/// A number of up to 64 bits, a std::vector of them for a line, or a std::vector of such lines.
template <class T>
concept Answer =
    detail::AnswerLine<T> || (detail::IsVector<T> && detail::AnswerLine<typename T::value_type>);

/// One game in progress. The board that an engine is made from outlives it.
template <class E>
concept Engine =
    std::constructible_from<E, const typename E::Board&> && requires(E& engine, const E& view) {
      engine.play_turn();
      { view.over() } -> std::same_as<bool>;
      { view.state() } -> std::equality_comparable;
      { view.answer() } -> Answer;
    };

namespace detail {

template <class E>
using StateOf = std::remove_cvref_t<decltype(std::declval<const E&>().state())>;
template <class G>
using BoardOf = typename G::Reference::Board;
template <class G>
using GameState = StateOf<typename G::Reference>;

// clang-format off
template <class G>
concept HasName = requires { { G::kName } -> std::convertible_to<std::string_view>; };
template <class G>
concept HasFormat = requires(Format<AnyPass>& text, Format<ReadingPass>& input, BoardOf<G>& board) {
  G::format(text, board);
  G::format(input, board);
};
template <class G>
concept HasRead = requires(Reader& reader) { { G::read(reader) } -> std::same_as<BoardOf<G>>; };
template <class G>
concept HasWrite = requires(const BoardOf<G>& board) {
  { G::write(board) } -> std::same_as<std::string>;
};
template <class G>
concept HasGenerate = requires(Random& random) {
  { G::generate(random, kFullSize) } -> std::same_as<BoardOf<G>>;
};
template <class G>
concept HasShrinks = requires(const BoardOf<G>& board) {
  { G::shrinks(board) } -> std::same_as<std::vector<BoardOf<G>>>;
};
template <class G>
concept HasScene = requires(const BoardOf<G>& board, const GameState<G>& state) {
  { G::scene(board, state) } -> std::same_as<Scene>;
};
template <class G>
concept HasTerrain = requires(const BoardOf<G>& board) {
  { G::terrain(board) } -> std::same_as<Terrain>;
};
template <class G>
concept HasFigures = requires(const GameState<G>& state) {
  { G::figures(state) } -> std::same_as<std::vector<Figure>>;
};
// clang-format on

}  // namespace detail

/// A type with static members only. These are required:
///
///   kName
///   Reference, Optimized                     two engines with the same Board and State
///   void format(auto& text, Board&)          see <lockstep/format.h>
///   Scene scene(const Board&, const State&)
///
/// The command `parts` lists the optional ones. A game that supplies `read`, `write`, `generate`
/// and `shrinks` needs no format, and `terrain` with `figures` stands for a scene.
template <class G>
concept Game = Engine<typename G::Reference> && Engine<typename G::Optimized> &&
               std::same_as<typename G::Reference::Board, typename G::Optimized::Board> &&
               detail::HasName<G> &&
               (detail::HasFormat<G> || (detail::HasRead<G> && detail::HasWrite<G> &&
                                         detail::HasGenerate<G> && detail::HasShrinks<G>)) &&
               (detail::HasScene<G> || (detail::HasTerrain<G> && detail::HasFigures<G>));

/// Enough boards to keep vector lanes full, and few enough to stay in the cache.
inline constexpr std::size_t kUsualBatch = 2048;

/// A way to answer many boards without showing the turns. An engine that has any lists them,
/// fastest first, in `static std::vector<Shortcut<Board, Answer>> shortcuts()`.
template <class Board, Answer A>
struct Shortcut {
  std::string name;
  std::vector<A> (*solve)(std::span<const Board* const> boards) = nullptr;
  std::size_t best_batch =
      kUsualBatch;  ///< How many boards at a time the command `solve` gives it.
};

/// Is told a game's state after a turn, or at the moment in which it ended. `board` is the game's
/// index in the batch, and turns count from 1.
template <class State>
using Watcher = std::function<void(std::size_t board, int turn, const State&)>;

/// A shortcut that can also show its work, and so is compared with the reference turn by turn.
/// `watch` plays the boards as `solve` does, and tells of every turn that it plays, in any order.
/// The game needs a `digest`.
template <class Board, Answer A, class State>
struct WatchedShortcut : Shortcut<Board, A> {
  void (*watch)(std::span<const Board* const> boards, const Watcher<State>&) = nullptr;
};

/// A way to a situation that chance does not reach: how far a board is from it, 0 on arrival.
template <class Board>
struct Slope {
  std::string situation;
  std::function<int(const Board&)> distance;
};

/// How hard the assertions of <lockstep/testing.h> try.
struct Trial {
  std::uint64_t seed = 1;
  std::uint64_t cases = 2000;
  /// A corpus folder to replay first, beside the shipped corpus. Nothing is written to it.
  std::string corpus{};
};

/// A mistake for an engine that does not use <lockstep/mistakes.h>. It changes the value that the
/// game's `right_rules()` gives, from which its Mutable is then made.
template <class Rules>
struct Mutant {
  Label topic;
  std::function<void(Rules&)> apply;
};

// The names that release 1.0 gave these.
using Topic = Label;
using Sightings = FirstTurns;

}  // namespace lockstep
