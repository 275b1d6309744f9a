// What lockstep needs to know about a game and an engine. docs/library.md walks through both.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <lockstep/random.h>
#include <lockstep/reader.h>
#include <lockstep/scene.h>

namespace lockstep {

/// An answer is a number, or a list of numbers that is printed with spaces between.
template <class T>
concept Answer = std::same_as<T, int> || std::same_as<T, std::vector<int>>;

/// One game in progress. The board that an engine is made from outlives it.
template <class E>
concept Engine =
    std::constructible_from<E, const typename E::Board&> && requires(E& engine, const E& view) {
      engine.play_turn();
      { view.over() } -> std::same_as<bool>;
      { view.state() } -> std::equality_comparable;
      { view.answer() } -> Answer;
    };

/// A type with static members only. These are optional, and none may be overloaded:
///
///   kTitle, kAlias
///   Board vary(const Board&, Random&)
///   Board generate_uniform(Random&)
///   Board stop_after(const Board&, int turn)
///   Narration narrate(const Board&, const Event&, const State&), with Reference::listen(f)
///   std::vector<Mutant<Rules>> mutants(), with Rules right_rules() and Mutable(board, rules)
///   std::vector<Topic> situations(), with Sightings survey(const Board&)
///   std::vector<Slope<Board>> slopes()
template <class G>
concept Game = Engine<typename G::Reference> && Engine<typename G::Optimized> &&
               std::same_as<typename G::Reference::Board, typename G::Optimized::Board> &&
               requires(const typename G::Reference::Board& board,
                        const typename G::Reference& engine, Reader& reader, Random& random) {
                 { G::kName } -> std::convertible_to<std::string_view>;
                 // The judge's text format. `read` accepts valid boards only.
                 { G::read(reader) } -> std::same_as<typename G::Reference::Board>;
                 { G::write(board) } -> std::same_as<std::string>;
                 // A valid board, with limits scaled by a size from 0 to kFullSize.
                 { G::generate(random, kFullSize) } -> std::same_as<typename G::Reference::Board>;
                 // Valid boards that are a little simpler, the big cuts first.
                 { G::shrinks(board) } -> std::same_as<std::vector<typename G::Reference::Board>>;
                 { G::terrain(board) } -> std::same_as<Terrain>;
                 { G::figures(engine.state()) } -> std::same_as<std::vector<Figure>>;
               };

/// A way to answer many boards without showing the turns. An engine that has any lists them,
/// fastest first, in `static std::vector<Shortcut<Board, Answer>> shortcuts()`.
template <class Board, Answer A>
struct Shortcut {
  std::string name;
  std::vector<A> (*solve)(std::span<const Board* const> boards) = nullptr;
};

/// A mistake or a situation, as the user meets it.
struct Topic {
  std::string name;
  std::string rule;
  std::string description;
};

/// One known mistake: it replaces one decision in a set of rules.
template <class Rules>
struct Mutant {
  Topic topic;
  std::function<void(Rules&)> apply;
};

/// For each situation of a game, the first turn in which a board shows it.
using Sightings = std::vector<int>;
inline constexpr int kNever = -1;
inline constexpr int kFromTheStart = 0;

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

}  // namespace lockstep
