// What lockstep needs to know about a game and an engine. docs/kit.md explains each part.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include <lockstep/by_format.h>
#include <lockstep/digest.h>
#include <lockstep/embedded.h>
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

}  // namespace detail

/// Enough boards to keep vector lanes full, and few enough to stay in the cache.
inline constexpr std::size_t kUsualBatch = 2048;

/// A way to answer many boards without showing the turns. An engine that has any lists them,
/// fastest first, in `static std::vector<Shortcut<Board, Answer>> shortcuts()`.
template <class Board, Answer A>
struct Shortcut {
  std::string name;
  std::vector<A> (*solve)(std::span<const Board* const> boards) = nullptr;
  /// How many boards at a time the command `solve` gives it.
  std::size_t best_batch = kUsualBatch;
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
  /// Whether it fails if the boards are mostly rejected, mostly alike or far short of their limits.
  bool checks_health = true;
};

}  // namespace lockstep
