#include "games/bread/game.h"

#include <algorithm>

#include "games/builtin.h"
#include "optimized/bread/engine.h"

namespace lockstep::bread {
namespace {

/// The cells in an order whose first are to be camps, and whose last are to be stores. The answer
/// shows only the last arrival, so most boards part the two, for long walks that get in each
/// other's way.
std::vector<Cell> draw_layout(Random& random, int size) {
  const Offset slope{random.between(-3, 3), random.between(-3, 3)};
  const int blur = random.between(1, 4 * size);
  std::vector<std::pair<int, Cell>> heights;
  for (const Cell cell : Rectangle{{1, 1}, size, size}) {
    const int height = slope.down * cell.row + slope.right * cell.column;
    heights.emplace_back(height * 100 + random.between(0, 100 * blur), cell);
  }
  std::ranges::sort(heights);
  std::vector<Cell> cells;
  for (const auto& [height, cell] : heights) cells.push_back(cell);
  return cells;
}

template <class Engine>
Engine played(const Board& board) {
  Engine game(board);
  while (!game.over()) game.play_turn();
  return game;
}

struct Bread : Builtin {
  static constexpr auto kName = "bread";
  static constexpr std::array kAlias{"codetree-mon-bread", "코드트리 빵"};
  static constexpr auto kTitle = "CodeTree Bread (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = Reorderable;

  static constexpr auto mutants = mistakes;
  static constexpr auto situations = bread::situations;

  static void format(auto& text, Board& board) {
    text.side(board.size, {"the board size n", kMinSize, kMaxSize});
    const int cells = board.size * board.size;
    // The statement allows n * n, but each person needs a camp and a store.
    text.count(board.stores, {"the number of people m", 1, std::min(cells / 2, kMaxPeople)})
        .end_line();
    text.grid(board.tiles, {"a cell in row {row}", 0, 1, "0 (plain) or 1 (camp)"});
    const auto camps = std::ranges::count(board.tiles.values(), Tile::camp);
    const auto people = std::ssize(board.stores);
    text.require(
        camps >= people && camps <= cells - people,
        "the number of camps is {camps}; it must be from {fewest} (m) to {most} (n * n - m)", camps,
        people, cells - people);
    text.lines(board.stores, [&](Cell& store) {
      text.own_cell(store, "the store of person {person}");
      text.require(board.tiles[store] != Tile::camp,
                   "the store of person {person} is on the camp at {cell}", text.item(), store);
    });
  }

  static std::string broken_promise(const Board& board) {
    const Reference game = played<Reference>(board);
    if (!game.cut_off()) return "";
    constexpr std::array<Pattern<2>, 2> kSentences{
        "in minute {minute}, no open camp has a way to the store of person {person}; one must",
        "in minute {minute}, closed cells cut person {person} off from his store; all must arrive"};
    return say(kSentences[*game.cut_off() < game.state().people.size() ? 1 : 0], game.answer(),
               *game.cut_off() + 1);
  }

  /// A person who would be cut off from his store is left out of the board. That takes several
  /// games, which would be most of `fuzz` if the reference played them.
  static Board generate(Random& random, int size) {
    Board board;
    board.size = random.extent(kMinSize, random.chance(60) ? 8 : kMaxSize, std::max(size, 25));
    const std::vector<Cell> layout = draw_layout(random, board.size);
    const int cells = board.size * board.size;
    const int people = random.skewed(1, std::min(cells / random.between(2, 4), kMaxPeople));
    const int camps = random.skewed(
        people, random.chance(75) ? std::min(people + 3, cells - people) : cells - people);
    board.tiles = {board.size, board.size};
    for (auto cell = layout.begin(); cell != layout.begin() + camps; ++cell)
      board.tiles[*cell] = Tile::camp;
    board.stores.assign(layout.end() - random.between(people, cells - camps), layout.end());
    random.shuffle(board.stores);
    board.stores.resize(static_cast<std::size_t>(people));
    while (const std::optional<PersonId> person = played<Optimized>(board).cut_off())
      board.stores.erase(board.stores.begin() + static_cast<std::ptrdiff_t>(*person));
    return board;
  }

  static Scene scene(const Board& board, const State& state) {
    Paint closed{say("closed"), '#', Tint::red};
    Paint camps{say("an open camp"), '^', Tint::green};
    for (const Cell cell : board.tiles.cells()) {
      if (state.closed_in[cell] != 0) {
        closed.cells.push_back(cell);
      } else if (board.tiles[cell] == Tile::camp) {
        camps.cells.push_back(cell);
      }
    }
    Paint stores{say("a store, with its person's number"), '$', Tint::yellow};
    Scene scene{{board.size, board.size}};
    for (PersonId id = 0; id < board.stores.size(); ++id) {
      const bool has_entered = id < state.people.size();
      scene.figures.push_back({say("person {person}", id + 1), std::to_string(id + 1),
                               has_entered ? std::optional(state.people[id].cell) : std::nullopt});
      if (has_entered && state.people[id].has_arrived) continue;
      stores.cells.push_back(board.stores[id]);
      scene.terrain.numbers.push_back({board.stores[id], static_cast<int>(id) + 1});
    }
    scene.terrain.paints = {closed, camps, stores};
    return scene;
  }

  static Narration narrate(const Board& /*board*/, const Event& event, const State& state) {
    return tell(
        event,
        [&](const Stepped& e) {
          const Cell to = state.people[e.person].cell;
          return say("person {person} steps {way} to {cell}", e.person + 1,
                     to_string(facing_of(to - e.from)), to);
        },
        [&](const Arrived& e) {
          return say("person {person} has arrived, and the store on {cell} closes", e.person + 1,
                     state.people[e.person].cell);
        },
        [&](const Entered& e) {
          return say("person {person} enters at the camp on {cell}, which closes", e.person + 1,
                     state.people[e.person].cell);
        },
        [](const CutOff& e) {
          return say("person {person} has no way to his store, so the game cannot go on",
                     e.person + 1);
        });
  }
};

}  // namespace

AnyGame game() { return any_game<Bread>(); }

}  // namespace lockstep::bread
