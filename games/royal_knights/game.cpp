#include "games/royal_knights/game.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "games/builtin.h"
#include "optimized/royal_knights/engine.h"

namespace lockstep::royal_knights {
namespace {

/// Knights who are placed at random seldom meet, so most are put against one who is there already.
std::vector<Knight> draw_knights(Random& random, const Rectangle& board, int count) {
  const int longest = random.chance(10) ? board.rows : std::min(board.rows, random.between(1, 4));
  const int strongest = random.chance(60) ? random.between(1, 6) : kMaxHealth;
  const int crowding = random.skewed(40, 100);
  std::vector<Knight> knights;
  for (int tries = 0; std::ssize(knights) < count && (tries < 8 * count || knights.empty());
       ++tries) {
    Rectangle area{{}, random.between(1, longest), random.between(1, longest)};
    area.corner = {random.between(1, board.rows + 1 - area.rows),
                   random.between(1, board.columns + 1 - area.columns)};
    if (!knights.empty() && random.chance(crowding)) {
      const Rectangle& other = random.pick(knights).area;
      area.corner = other.corner + Offset{random.between(-area.rows, other.rows),
                                          random.between(-area.columns, other.columns)};
    }
    const auto is_in_the_way = [&](const Knight& other) { return other.area.overlaps(area); };
    if (board.contains(area.corner) && board.contains(area.far_corner()) &&
        std::ranges::none_of(knights, is_in_the_way))
      knights.push_back({area, random.skewed(1, strongest)});
  }
  random.shuffle(knights);
  return knights;
}

Grid<Tile> draw_tiles(Random& random, int size, const std::vector<Knight>& knights) {
  constexpr std::array kTrapPercents{5, 10, 20, 35, 50, 70, 100};
  constexpr std::array kWallPercents{0, 0, 0, 3, 6, 12, 30};
  const int traps = random.pick(kTrapPercents);
  const int walls = random.pick(kWallPercents);
  Grid<Tile> tiles(size, size);
  const auto ground = [&] { return random.chance(traps) ? Tile::trap : Tile::floor; };
  for (const Cell cell : tiles.cells()) tiles[cell] = random.chance(walls) ? Tile::wall : ground();
  for (const Knight& knight : knights) {
    for (const Cell cell : knight.area) tiles[cell] = ground();
  }
  return tiles;
}

/// An order that pushes another knight into the open, if a few draws find one.
std::optional<std::pair<Order, KnightId>> draw_push(Random& random, const Board& board) {
  constexpr int kDraws = 6;
  for (int draw = 0; draw < kDraws; ++draw) {
    const Knight& leader = random.pick(board.knights);
    const int first = random.between(0, 3);
    for (KnightId id = 0; id < board.knights.size(); ++id) {
      const Rectangle& area = board.knights[id].area;
      for (int turn = 0; turn < 4 && area != leader.area; ++turn) {
        const int direction = (first + turn) % 4;
        const Rectangle ahead = area + clockwise_from_up(direction);
        const auto is_in_the_way = [&](const Knight& other) {
          return other.area != area && other.area.overlaps(ahead);
        };
        if ((leader.area + clockwise_from_up(direction)).overlaps(area) &&
            board.tiles.contains(ahead.corner) && board.tiles.contains(ahead.far_corner()) &&
            std::ranges::none_of(board.knights, is_in_the_way))
          return {{{static_cast<int>(&leader - board.knights.data()) + 1, direction}, id}};
      }
    }
  }
  return std::nullopt;
}

/// Orders that are drawn at random seldom hurt anyone who lives to the end, and the answer is then
/// 0. So this one pushes a strong knight onto a trap. False if it finds no push.
bool open_with_a_wound(Random& random, Board& board) {
  const auto push = draw_push(random, board);
  if (!push) return false;
  const auto [order, id] = *push;
  Knight& pushed = board.knights[id];
  for (const Cell cell : pushed.area + clockwise_from_up(order.direction)) {
    if (board.tiles[cell] == Tile::wall) board.tiles[cell] = Tile::floor;
  }
  board.tiles[pushed.area.corner + clockwise_from_up(order.direction)] = Tile::trap;
  pushed.health = random.skewed(kMaxHealth / 5, kMaxHealth);
  board.orders.front() = order;
  return true;
}

std::string knights_named(const std::vector<KnightId>& ids) {
  std::vector<std::string> numbers;
  for (const KnightId id : ids) numbers.push_back(std::to_string(id + 1));
  return listed(numbers);
}

struct RoyalKnights : Builtin {
  static constexpr auto kName = "royal-knights";
  static constexpr std::array kAlias{"royal-knight-duel", "왕실의 기사 대결"};
  static constexpr auto kTitle = "Royal Knights (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto mutants = mistakes;
  static constexpr auto situations = royal_knights::situations;

  static void format(auto& text, Board& board) {
    text.side(board.size, {"the board size L", kMinSize, kMaxSize});
    text.count(board.knights, {"the number of knights N", 1, kMaxKnights});
    text.turns(board.orders, {"the number of orders Q", 1, kMaxOrders}).end_line();
    text.grid(board.tiles, {"a cell in row {row}", 0, 2, "0 (floor), 1 (trap) or 2 (wall)"});
    text.lines(board.knights, [&](Knight& knight) {
      auto& [corner, height, width] = knight.area;
      text.cell(corner, "knight {knight}");
      text.number(height, {"the height of knight {knight}", 1, board.size + 1 - corner.row});
      text.number(width, {"the width of knight {knight}", 1, board.size + 1 - corner.column});
      text.number(knight.health, {"the health of knight {knight}", 1, kMaxHealth});
      for (const Cell cell : knight.area) {
        text.occupy(cell, "knight {knight}");
        text.require(board.tiles[cell] != Tile::wall,
                     "knight {knight} starts on the wall at {cell}", text.item(), cell);
      }
    });
    text.lines(board.orders, [&](Order& order) {
      text.id(order.knight, board.knights, "the knight of order {order}");
      text.choice(order.direction, {"the direction of order {order}", 0, 3, kClockwiseCodes});
    });
  }

  static Board generate(Random& random, int size) {
    Board board;
    board.size = random.extent(kMinSize, random.chance(50) ? 12 : kMaxSize, std::max(size, 20));
    board.knights =
        draw_knights(random, {{1, 1}, board.size, board.size}, random.extent(1, kMaxKnights, size));
    board.tiles = draw_tiles(random, board.size, board.knights);
    const int persistence = random.between(0, 60);  // The percent chance of an order twice running.
    for (int left = random.extent(1, kMaxOrders, size); left > 0; --left) {
      const Order fresh{random.between(1, static_cast<int>(board.knights.size())),
                        random.between(0, 3)};
      const bool repeats = !board.orders.empty() && random.chance(persistence);
      board.orders.push_back(repeats ? board.orders.back() : fresh);
    }
    return random.chance(15) || open_with_a_wound(random, board) ? board : generate(random, size);
  }

  static Scene scene(const Board& board, const State& state) {
    Scene scene{{board.size,
                 board.size,
                 {{say("a trap"), '*', Tint::red, board.tiles.cells_with(Tile::trap)},
                  {say("a wall"), '#', Tint::blue, board.tiles.cells_with(Tile::wall)}}}};
    for (const auto& [area, health, is_dead] : state.knights) {
      const std::size_t number = scene.figures.size() + 1;
      Figure& figure = scene.figures.emplace_back(Figure{.name = say("knight {knight}", number),
                                                         .label = std::to_string(number),
                                                         .facts = {{"health", health}}});
      if (is_dead) continue;
      figure.cell = area.corner;
      figure.body.assign(++area.begin(), area.end());
    }
    return scene;
  }

  static Narration narrate(const Board& board, const Event& event, const State& state) {
    return tell(
        event,
        [](const Ignored& e) {
          return say("knight {knight} is dead, so his order does nothing", e.knight + 1);
        },
        [](const Ordered& e) {
          return say("knight {knight} is ordered {way}", e.knight + 1, to_string(facing_of(e.way)));
        },
        [](const Pushed& e) {
          return say("knight {by} would push knight {knight}", e.by + 1, e.knight + 1);
        },
        [&](const Blocked& e) {
          return board.tiles.contains(e.obstacle)
                     ? say("knight {knight} is blocked on {cell}: the order is void", e.knight + 1,
                           e.obstacle)
                     : say("knight {knight} would leave the board: the order is void",
                           e.knight + 1);
        },
        [](const Moved& e) {
          constexpr std::array<Pattern<2>, 2> kSentences{"knight {knight} steps {way}",
                                                         "knights {knights} step {way}"};
          return say(kSentences[e.group.size() > 1 ? 1 : 0], knights_named(e.group),
                     to_string(facing_of(e.way)));
        },
        [&](const Hurt& e) {
          return say("knight {knight} loses {damage} health to traps, and has {health}",
                     e.knight + 1, e.damage, state.knights[e.knight].health);
        },
        [](const Died& e) {
          return say("knight {knight} dies, and leaves the board", e.knight + 1);
        });
  }
};

}  // namespace

AnyGame game() { return any_game<RoyalKnights>(); }

}  // namespace lockstep::royal_knights
