#include "games/fishing_king/game.h"

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "games/builtin.h"
#include "optimized/fishing_king/engine.h"

namespace lockstep::fishing_king {
namespace {

std::string name_of(SharkId id) { return say("shark {shark}", id + 1); }

Figure figure_of(SharkId id, const Shark& shark) {
  return {.name = name_of(id),
          .label = std::to_string(id + 1),
          .cell = shark.cell,
          .facing = facing_of(shark.heading),
          .facts = {{"size", shark.size}, {"speed", shark.speed}}};
}

SceneChange change_of_sharks(std::initializer_list<SharkId> ids, const State& state) {
  SceneChange change;
  for (const SharkId id : ids) {
    if (const std::optional<Shark>& shark = state.sharks[id]) {
      change.figures.push_back(figure_of(id, *shark));
    } else {
      change.gone.push_back(name_of(id));
    }
  }
  return change;
}

bool swims_first(SharkId id, const State& state) {
  while (id > 0 && !state.sharks[id - 1]) --id;
  return id == 0;
}

struct FishingKing : Builtin {
  static constexpr auto kName = "fishing-king";
  static constexpr std::array kAlias{"17143", "낚시왕", "생명과학부 랩 인턴"};
  static constexpr auto kTitle = "Fishing King (Baekjoon problem 17143)";
  static constexpr double kJudgeSeconds = 1;

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto mutants = mistakes;
  static constexpr auto situations = fishing_king::situations;

  static void format(auto& text, Board& board) {
    text.rows(board.rows, {"the number of rows R", kMinSize, kMaxSize});
    text.columns(board.columns, {"the number of columns C", kMinSize, kMaxSize});
    text.count(board.sharks, {"the number of sharks M", 0, board.rows * board.columns}).end_line();
    text.lines(board.sharks, [&](Entry& shark) {
      text.own_cell(shark.cell, "shark {shark}");
      text.number(shark.speed, {"the speed of shark {shark}", 0, kMaxSpeed});
      text.choice(shark.direction, {"the direction of shark {shark}", 1, 4,
                                    "1 (up), 2 (down), 3 (right) or 4 (left)"});
      text.distinct(shark.size, {"the size of shark {shark}", 1, kLargestShark});
    });
  }

  /// A full board of the largest size takes as long as thousands of others, so it comes seldom.
  static Board generate(Random& random, int size) {
    const int longest = random.chance(70) ? 12 : kMaxSize;
    Board board{random.extent(kMinSize, longest, size), random.extent(kMinSize, longest, size), {}};
    const int cells = board.rows * board.columns;
    const int count =
        random.skewed(0, random.chance(3) ? cells : std::min(cells, scaled(6, 200, size)));
    const int fastest = random.chance(50) ? random.between(1, 2 * longest)
                                          : static_cast<int>(grown(9, kMaxSpeed, size));
    const int spacing = random.chance(50) ? 1 : kLargestShark / std::max(1, count);
    const int largest = spacing == 1 ? count : kLargestShark;
    for (const Cell cell : random.different_cells(board.rows, board.columns, count)) {
      const int rank = static_cast<int>(board.sharks.size());
      board.sharks.push_back({cell, random.skewed(0, fastest), random.between(1, 4),
                              largest - rank * spacing - random.skewed(0, spacing - 1)});
    }
    random.shuffle(board.sharks);
    return board;
  }

  static Scene scene(const Board& board, const State& state) {
    const Rectangle column{{1, state.angler}, state.angler > 0 ? board.rows : 0, 1};
    Scene scene{{board.rows,
                 board.columns,
                 {{say("the angler's column"), '|', Tint::blue, {column.begin(), column.end()}}}},
                {},
                {{"caught", state.caught}}};
    for (SharkId id = 0; id < state.sharks.size(); ++id) {
      if (const std::optional<Shark>& shark = state.sharks[id])
        scene.figures.push_back(figure_of(id, *shark));
    }
    return scene;
  }

  /// A mutant may lose any sharks between the catch and the first swim, and may change an eater.
  static std::optional<SceneChange> scene_change(const Board& /*board*/, const Event& event,
                                                 const State& state) {
    if (const auto* e = std::get_if<Swam>(&event); e != nullptr && !swims_first(e->id, state))
      return change_of_sharks({e->id}, state);
    if (const auto* e = std::get_if<Eaten>(&event)) return change_of_sharks({e->id, e->by}, state);
    return std::nullopt;
  }

  static Narration narrate(const Board& board, const Event& event, const State& state) {
    return tell(
        event,
        [](const Caught& e) {
          return say("the angler catches shark {shark} on {cell}, of size {size}", e.id + 1,
                     e.shark.cell, e.shark.size);
        },
        [&](Missed) { return say("the angler catches nothing in column {column}", state.angler); },
        [&](const Swam& e) -> Narration {
          const Shark& shark = *state.sharks[e.id];
          if (shark.speed == 0)
            return {"swam", "swim", say("shark {shark} stays on {cell}", e.id + 1, shark.cell)};
          if (reference::waters_of(board).contains(e.before.cell + e.before.heading * shark.speed))
            return {"swam", "swim", say("shark {shark} swims to {cell}", e.id + 1, shark.cell)};
          return {"bounced", "bounce",
                  say("shark {shark} bounces, and ends on {cell} heading {way}", e.id + 1,
                      shark.cell, to_string(facing_of(shark.heading)))};
        },
        [](const Eaten& e) {
          return say("shark {eater} eats shark {shark} on {cell}", e.by + 1, e.id + 1,
                     e.shark.cell);
        });
  }
};

}  // namespace

AnyGame game() { return any_game<FishingKing>(); }

}  // namespace lockstep::fishing_king
