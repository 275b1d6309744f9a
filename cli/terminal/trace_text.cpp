#include "cli/terminal/trace_text.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/concatenate.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "cli/terminal/drawing/drawer.h"
#include "fuzz/game/names.h"
#include "fuzz/trace/pairing.h"

namespace lockstep::cli {
namespace {

using fuzz::Playthrough;
using Moves = std::vector<Narration>;

constexpr int kOpeningTurns = 10;
constexpr int kClosingTurns = 3;
constexpr int kLongestToldWhole = 20;
constexpr std::size_t kMostOpeningLines = 280;
constexpr std::size_t kMostClosingLines = 100;
constexpr std::size_t kMostBriefMoves = 45;

std::string title_of(const Playthrough& game) { return fuzz::title_of_engine(game.engine.name); }

std::size_t height_of(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

std::string moves_left_out(std::size_t count) {
  if (count == 0) return "";
  return "  " + counted(count, "... {count} more move ...", "... {count} more moves ...") + '\n';
}

/// Both games of a trace, played side by side.
struct Replays {
  Replays(const Trace& trace, int after) : turn(after), right(trace.right, after) {
    if (trace.other && trace.divergence) other.emplace(*trace.other, after);
  }

  int turn;
  fuzz::Replay right;
  std::optional<fuzz::Replay> other;
};

/// The parts of a trace's text. To see whether a part fits, write it with a copy.
class TraceWriter {
 public:
  TraceWriter(const Trace& trace, const Style& style, Extent extent)
      : trace_(&trace), style_(style), extent_(extent), drawer_(style, extent) {}

  /// The first turn of which something was left out.
  [[nodiscard]] std::optional<int> first_cut() const { return first_cut_; }

  [[nodiscard]] std::string heading(int turn) const {
    return style_.strong(say("Turn {turn}", turn)) + '\n';
  }

  /// Of many, a brief text has those around the marked one, or else those around `middle`.
  std::string list(int turn, const Moves& moves, std::optional<std::size_t> marked = {},
                   std::optional<std::size_t> middle = {}) {
    constexpr std::size_t kKept = 12;
    const bool cuts = extent_ == Extent::brief && moves.size() > kMostBriefMoves;
    if (cuts) note_cut(turn);
    const std::size_t centre = marked.value_or(middle.value_or(0));
    const std::size_t last =
        cuts ? std::clamp(centre + kKept / 2, kKept, moves.size()) : moves.size();
    const std::size_t first = cuts ? last - kKept : 0;
    std::string text = moves_left_out(first);
    for (std::size_t i = first; i < last; ++i)
      text += fmt::format("{} {}\n", i == marked ? ">" : " ", moves[i].sentence);
    return text + moves_left_out(moves.size() - last);
  }

  /// The board that this turn starts from. `figure` is the one to keep in view.
  std::string board_before(int turn, std::string_view figure = "") {
    return style_.strong(turn == 1 ? say("Start") : say("After turn {turn}", turn - 1)) + '\n' +
           drawing(turn, drawer_.draw(trace_->right.scene_after(turn - 1), figure));
  }

  /// Draws the other game's board beside it, if this is the turn in which they part.
  std::string boards_after(int turn, std::string_view figure) {
    const auto& [right, other, divergence] = *trace_;
    const std::string title = style_.strong(say("After turn {turn}", turn)) + '\n';
    if (!other || !divergence || divergence->turn != turn)
      return title + drawing(turn, drawer_.draw(right.scene_after(turn), figure));
    return title +
           drawing(turn, drawer_.draw_both({say("by the rules"), right.scene_after(turn)},
                                           {title_of(*other), other->scene_after(turn)}, figure));
  }

  std::string next_turn(Replays& games, std::string_view figure = "") {
    const auto& [right, other, divergence] = *trace_;
    const int turn = ++games.turn;
    const Moves moves = games.right.tell_turn();
    const Moves others = games.other ? games.other->tell_turn() : Moves();
    throw_if_interrupted();
    std::string text = heading(turn);
    if (!games.other || !other || !divergence || turn < divergence->turn) {
      text += list(turn, moves) + '\n';
      return text + drawing(turn, drawer_.draw(games.right.scene()));
    }
    const fuzz::StepPair marked = turn == divergence->turn && !divergence->is_after_the_moves
                                      ? divergence->move
                                      : fuzz::StepPair();
    // A move that one game lacks would stand about where the other has it.
    text += fmt::format(" {}:\n{}", title_of(right), list(turn, moves, marked.right, marked.other));
    if (other->has_events)
      text +=
          fmt::format(" {}:\n{}", title_of(*other), list(turn, others, marked.other, marked.right));
    return text + '\n' +
           drawing(turn, drawer_.draw_both({title_of(right), games.right.scene()},
                                           {title_of(*other), games.other->scene()}, figure));
  }

  /// Explains the symbols that have been drawn since the last key.
  std::string key(std::string_view ending) {
    const std::string key = drawer_.take_key();
    return key.empty() ? "" : style_.faint(say("Key: {marks}", key)) + std::string(ending);
  }

 private:
  void note_cut(int turn) { first_cut_ = std::min(turn, first_cut_.value_or(turn)); }

  /// Ends what the drawer has just drawn for this turn.
  std::string drawing(int turn, const std::string& drawn) {
    if (drawer_.has_cut()) note_cut(turn);
    return drawn + '\n';
  }

  const Trace* trace_;
  Style style_;
  Extent extent_;
  Drawer drawer_;
  std::optional<int> first_cut_;
};

/// The name of the figure that makes a move, or "".
std::string actor_at(const Playthrough& game, int turn, std::optional<std::size_t> step) {
  if (!step) return "";
  const Scene scene = game.scene_after(turn - 1);
  return std::string(fuzz::Cast{&scene}.actor_of(game.move_at(turn, *step)));
}

/// The key comes first, so the text is held back until there is too much of it.
void tell_whole(const Trace& trace, TurnRange range, Console& console) {
  constexpr std::size_t kMostHeldBytes = 1 << 20;
  TraceWriter writer(trace, console.style(), Extent::whole);
  std::string text = writer.board_before(range.first);
  for (Replays games(trace, range.first - 1);
       games.turn < std::min(range.last, trace.turn_count());) {
    text += writer.next_turn(games);
    if (text.size() > kMostHeldBytes) console.write(writer.key("\n\n") + std::exchange(text, ""));
  }
  console.write(writer.key("\n\n") + text);
}

std::string tell_parting(const Trace& trace, const fuzz::Divergence& parting, TraceWriter& writer) {
  const int turn = std::max(1, parting.turn);
  const std::string figure = parting.move.right
                                 ? actor_at(trace.right, turn, parting.move.right)
                                 : actor_at(trace.other.value(), turn, parting.move.other);
  Replays games(trace, turn - 1);
  const std::string board = writer.board_before(turn, figure);
  return board + writer.next_turn(games, figure);
}

/// As many turns at each end of the game as there is room for, and at least one.
std::string tell_both_ends(const Trace& trace, TraceWriter& writer) {
  const int count = trace.right.turn_count;
  std::string text = writer.board_before(1);
  int told = 0;
  for (Replays games(trace, 0); told < (count <= kLongestToldWhole ? count : kOpeningTurns);
       ++told) {
    TraceWriter trial = writer;
    const std::string turn = trial.next_turn(games);
    if (told > 0 && height_of(text + turn) > kMostOpeningLines) break;
    writer = trial;
    text += turn;
  }
  std::string ending;
  int resumed = count + 1;
  for (; resumed > std::max(told, count - kClosingTurns) + 1; --resumed) {
    Replays games(trace, resumed - 2);
    TraceWriter trial = writer;
    const std::string turn = trial.next_turn(games);
    if (!ending.empty() && height_of(turn + ending) > kMostClosingLines) break;
    writer = trial;
    ending.insert(0, turn);
  }
  if (resumed > told + 1) {
    text += say("... --turns {first}-{last} shows the turns between, and --turns all every one ...",
                told + 1, resumed - 1) +
            "\n\n";
  }
  return text + ending;
}

/// One game's side of a move, also where only the other game has it.
std::string sentence_of(const Playthrough& game, std::optional<std::size_t> step,
                        const Playthrough& other, std::optional<std::size_t> others_step,
                        int turn) {
  if (step) return game.move_at(turn, *step).sentence;
  const std::string actor = actor_at(other, turn, others_step);
  const auto cell_in = [&](const Scene& scene) {
    const auto figure = std::ranges::find(scene.figures, actor, &Figure::name);
    return figure != scene.figures.end() ? figure->cell : std::nullopt;
  };
  const std::optional<Cell> before = cell_in(game.scene_after(turn - 1));
  const bool stays = before && before == cell_in(game.scene_after(turn)) &&
                     before != cell_in(other.scene_after(turn));
  return stays ? say("{figure} stays", actor) : say("no such move comes here");
}

bool is_short(const Playthrough& game) {
  fuzz::Replay replay(game, 0);
  std::size_t moves = 0;
  for (int turn = 1; turn <= game.turn_count && moves <= kMostBriefMoves; ++turn)
    moves += replay.tell_turn().size();
  return moves <= kMostBriefMoves;
}

std::string conclusion(const Trace& trace, const Style& style) {
  const std::string answer = on_one_line(trace.right.answer);
  if (!trace.other) return say("Answer: {answer}", answer) + '\n';
  const Playthrough& other = *trace.other;
  if (!trace.divergence) {
    return say("Answer: {answer}", answer) + '\n' +
           style.good(
               say("{engine} never parts from the reference on this board.", title_of(other))) +
           '\n';
  }
  const fuzz::Divergence& parting = *trace.divergence;
  // By the turn's end, the first difference may be lost among those that follow from it.
  const std::string first = parting.difference_at_move == parting.difference
                                ? ""
                                : say("Right after the first move that differs: {difference}.",
                                      parting.difference_at_move) +
                                      '\n';
  return first +
         style.bad(say("{engine} parts from the reference in turn {turn}: {difference}.",
                       title_of(other), parting.turn, parting.difference)) +
         '\n' +
         say("The reference answers {expected}, and {engine} answers {actual}.", answer,
             title_of(other), on_one_line(other.answer)) +
         '\n';
}

}  // namespace

void tell(const Trace& trace, std::optional<TurnRange> turns, Console& console) {
  const Style& style = console.style();
  if (turns) {
    tell_whole(trace, *turns, console);
    return console.write(conclusion(trace, style));
  }
  TraceWriter writer(trace, style, Extent::brief);
  std::string text = trace.divergence ? tell_parting(trace, *trace.divergence, writer)
                                      : tell_both_ends(trace, writer);
  if (const std::optional<int> cut = writer.first_cut()) {
    text += say("Some moves and figures are left out. --turns {turn} shows all of that turn, and "
                "--html FILE writes a page that draws each move.",
                *cut) +
            '\n';
  }
  console.write(writer.key("\n\n") + text + conclusion(trace, style));
}

std::string tell_briefly(const Trace& trace, std::optional<Focus> focus, const Style& style) {
  const Playthrough& right = trace.right;
  const bool is_told_whole = is_short(right);
  const Focus at = focus.value_or(Focus());
  if (!is_told_whole && (at.turn < 1 || at.turn > right.turn_count)) return "";
  const int first = is_told_whole ? 1 : at.turn;
  const int last = is_told_whole ? right.turn_count : first;
  const std::string figure = actor_at(right, at.turn, at.step);

  TraceWriter writer(trace, style, Extent::brief);
  std::string text = writer.board_before(first, figure);
  fuzz::Replay replay(right, first - 1);
  for (int turn = first; turn <= last; ++turn) {
    text += writer.heading(turn) +
            writer.list(turn, replay.tell_turn(), turn == at.turn ? at.step : std::nullopt);
    if (turn == at.turn) text += '\n' + writer.boards_after(turn, figure);
  }
  if (text.ends_with("\n\n")) text.pop_back();
  if (writer.first_cut()) {
    text += '\n' +
            say("Some moves and figures are left out. --html FILE writes a page that draws each "
                "move.") +
            '\n';
  }
  return writer.key("\n") + text;
}

std::vector<std::string> describe_divergence(const Trace& trace) {
  if (!trace.divergence || !trace.other) return {};
  const int turn = trace.divergence->turn;
  const fuzz::StepPair& move = trace.divergence->move;
  const std::string& difference = trace.divergence->difference_at_move;
  std::vector<std::string> lines{
      turn == 0 ? say("It shows from the start: {difference}.", difference)
                : say("It first shows in turn {turn}: {difference}.", turn, difference)};
  if (!move.right && !move.other) return lines;
  const std::string right = sentence_of(trace.right, move.right, *trace.other, move.other, turn);
  const std::string wrong = sentence_of(*trace.other, move.other, trace.right, move.right, turn);
  if (right == wrong) return concatenate({lines, {"  " + say("at the move: {move}", right)}});
  return concatenate(
      {lines, {"  " + say("right: {move}", right), "  " + say("yours: {move}", wrong)}});
}

}  // namespace lockstep::cli
