// Harvest: a game for the tests, with every shape that the built-in games lack. The board is not
// square, the input has letters and negative numbers, the terrain holds numbers and changes,
// figures cover several cells and come and go, and the answer is two lines of 64-bit numbers.
//
// In each turn every cart moves as that turn's order says. One that would leave the board or touch
// a rock is gone, and a crow appears on its first cell for one turn. The others reap the cells
// under them. The answer is the harvest in billionths, and then how many carts are left, and which.

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include <lockstep/kit.h>

namespace {

using namespace lockstep;

struct Cart {
  Cell left;
  int width = 1;

  [[nodiscard]] std::vector<Cell> cells() const {
    std::vector<Cell> cells;
    for (int i = 0; i < width; ++i) cells.push_back(left + kRight * i);
    return cells;
  }
  bool operator==(const Cart&) const = default;
};

struct Board {
  int rows = 0;
  int columns = 0;
  Grid<char> ground;
  Grid<int> crops;
  std::vector<Cart> carts;
  std::vector<char> orders;

  bool operator==(const Board&) const = default;
};

struct State {
  Grid<int> crops;
  std::vector<std::optional<Cart>> carts;
  std::vector<Cell> crows{};
  std::int64_t harvest = 0;

  bool operator==(const State&) const = default;
};

struct Reaped {
  static constexpr EventKind kKind{"reaped", "reap", "a cart reaps"};
  std::size_t cart = 0;
};
struct Crashed {
  static constexpr EventKind kKind{"crashed", "crash", "a cart is lost"};
  std::size_t cart = 0;
};
using Event = std::variant<Reaped, Crashed>;

bool is_fatal(const Board& board, Cell cell) {
  return !board.ground.contains(cell) || board.ground[cell] == '#';
}
int left_standing(int /*crop*/) { return 0; }

template <class Rules = AsWritten>
class Reference : public Reporter<Event, State> {
 public:
  using Board = ::Board;

  explicit Reference(const Board& board, Rules rules = {})
      : ask_(std::move(rules)),
        board_(board),
        state_{board.crops, {board.carts.begin(), board.carts.end()}} {}

  void play_turn() {
    const char order = board_.orders[turn_++];
    state_.crows.clear();
    for (std::size_t id = 0; id < state_.carts.size(); ++id) {
      if (state_.carts[id])
        drive(id, order == 'U' ? kUp : order == 'D' ? kDown : order == 'L' ? kLeft : kRight);
    }
  }

  [[nodiscard]] bool over() const { return turn_ == board_.orders.size(); }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] std::vector<std::vector<std::int64_t>> answer() const {
    std::vector<std::int64_t> left{0};
    for (std::size_t id = 0; id < state_.carts.size(); ++id) {
      if (state_.carts[id]) left.push_back(static_cast<std::int64_t>(id) + 1);
    }
    left.front() = std::ssize(left) - 1;
    return {{state_.harvest}, left};
  }

 private:
  void drive(std::size_t id, Offset way) {
    std::optional<Cart>& cart = state_.carts[id];
    const Cart moved{cart->left + way, cart->width};
    if (std::ranges::any_of(moved.cells(),
                            [&](Cell cell) { return ask_(is_fatal, board_, cell); })) {
      state_.crows.push_back(std::exchange(cart, std::nullopt)->left);
      return report(Crashed{id}, state_);
    }
    cart = moved;
    for (const Cell cell : moved.cells()) {
      state_.harvest += std::int64_t{1'000'000'000} * state_.crops[cell];
      state_.crops[cell] = ask_(left_standing, state_.crops[cell]);
    }
    report(Reaped{id}, state_);
  }

  Rules ask_;
  const Board& board_;
  State state_;
  std::size_t turn_ = 0;
};

struct Harvest {
  static constexpr auto kName = "harvest";

  using Reference = ::Reference<>;
  using Optimized = Reference;
  using Mutable = ::Reference<ChangedRules>;

  static void format(auto& text, Board& board) {
    text.rows(board.rows, {"the number of rows R", 1, 6});
    text.columns(board.columns, {"the number of columns C", 2, 20});
    text.count(board.carts, {"the number of carts M", 1, 5});
    text.turns(board.orders, {"the number of orders K", 1, 50});
    text.grid(board.ground, Letters{"the ground in row {row}", ".#"});
    text.grid(board.crops, Field{"a crop in row {row}", -99, 999});
    text.lines(board.carts, [&](Cart& cart) {
      text.cell(cart.left, "cart {cart}");
      text.number(cart.width, {"the width of cart {cart}", 1,
                               std::min(3, board.columns + 1 - cart.left.column)});
      for (const Cell cell : cart.cells()) {
        text.occupy(cell, "cart {cart}");
        text.require(board.ground[cell] != '#', "cart {cart} stands on the rock at {cell}",
                     text.item(), cell);
      }
    });
    text.line(board.orders, [&](char& order) { text.letter(order, {"order {order}", "RDLU"}); });
  }

  static Scene scene(const Board& board, const State& state) {
    Scene scene{
        {board.rows, board.columns, {{"rock", '#', Tint::blue}}}, {}, {{"harvest", state.harvest}}};
    for (int row = 1; row <= board.rows; ++row) {
      for (Cell cell{row, 1}; cell.column <= board.columns; ++cell.column) {
        if (board.ground[cell] == '#') scene.terrain.paints[0].cells.push_back(cell);
        if (state.crops[cell] != 0) scene.terrain.numbers.push_back({cell, state.crops[cell]});
      }
    }
    for (const Cell crow : state.crows)
      scene.figures.push_back({"a crow", "까", crow, 0, Facing::up_left});
    for (std::size_t id = 0; id < state.carts.size(); ++id) {
      if (!state.carts[id]) continue;
      const std::vector<Cell> cells = state.carts[id]->cells();
      scene.figures.push_back({.name = say("cart {cart}", id + 1),
                               .label = std::to_string(id + 1),
                               .cell = cells.front(),
                               .facts = {{"width", state.carts[id]->width}},
                               .body = {cells.begin() + 1, cells.end()}});
    }
    return scene;
  }

  static Narration narrate(const Board& /*board*/, const Event& event, const State& /*state*/) {
    return tell(
        event, [](Reaped e) { return say("cart {cart} reaps", e.cart + 1); },
        [](Crashed e) { return say("cart {cart} is lost", e.cart + 1); });
  }

  static Mistakes mutants() {
    return {{"crops-regrow", "reap", "A reaped crop stays.",
             replace(left_standing, [](int crop) { return crop; })},
            {"rocks-are-soft", "crash", "Only the edge stops a cart.",
             replace(is_fatal,
                     [](const Board& board, Cell cell) { return !board.ground.contains(cell); })}};
  }

  /// Misspelt on purpose.
  static std::vector<Board> shrink(const Board& /*board*/) { return {}; }
};

}  // namespace

int main(int argc, char** argv) { return lockstep::run_program<Harvest>(argc, argv); }
