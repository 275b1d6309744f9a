#include "cli/page/data/trace_data.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "cli/page/data/packer.h"
#include "cli/page/data/picture.h"
#include "fuzz/game/names.h"

namespace lockstep::cli {
namespace {

/// For the note, the games' names and the keys of their objects.
constexpr std::size_t kSpareBytes = 10'000;

Json pair_data(const fuzz::StepPair& pair) {
  return {value_or_null(pair.right), value_or_null(pair.other)};
}

/// One game on its way onto the page.
struct PackedGame {
  PackedGame(const fuzz::Playthrough& game, int after, const Picture& picture, Values& values)
      : replay(game, after),
        packer(picture, values),
        data{{"engine", fuzz::title_of_engine(game.engine.name)},
             {"answer", game.answer},
             {"narrated", game.has_events},
             {"partial", game.last_seen.has_value()},
             {"length", game.turn_count},
             {"start", packer.pack(fuzz::Playback(Scene()).step_to(replay.scene(), {}))},
             {"turns", Json::array()}} {}

  fuzz::Replay replay;
  Packer packer;
  Json data;
};

/// Packs the turns from one on, for as long as they fit.
class TurnPacker {
 public:
  TurnPacker(const Trace& trace, const Picture& picture, int first, std::size_t room)
      : first_(first),
        last_(first - 1),
        room_(room),
        are_paired_(trace.other && trace.other->has_events) {
    games_.emplace_back(trace.right, last_, picture, values_);
    if (trace.other) games_.emplace_back(*trace.other, last_, picture, values_);
    for (const PackedGame& game : games_) bytes_ += as_script_text(game.data).size();
    values_kept_ = values_.count();
    start_bytes_ = bytes_ + values_.bytes();
  }

  /// Of the room, what the turns so far have taken.
  [[nodiscard]] double share_taken() const {
    return static_cast<double>(bytes_ + values_.bytes() - start_bytes_) /
           static_cast<double>(room_ + 1);
  }
  [[nodiscard]] bool has_room_for_the_start() const { return start_bytes_ <= room_; }

  TurnRange pack_until(int last) {
    while (last_ < last && work() <= fuzz::kMostDrawingWork && add_turn()) ++last_;
    return {first_, last_};
  }

  Json take() && {
    Json games = Json::array();
    for (PackedGame& game : games_) games.push_back(std::move(game.data));
    return {{"first", first_},
            {"games", std::move(games)},
            {"values", std::move(values_).take(values_kept_)},
            {"pairs", std::move(pairs_)}};
  }

 private:
  [[nodiscard]] std::size_t work() const {
    std::size_t total = 0;
    for (const PackedGame& game : games_) total += game.replay.work();
    return total;
  }

  /// Null if the two games' moves simply pair off in order.
  static Json pairs_of(const fuzz::Turn& right, const fuzz::Turn& other, const fuzz::Cast& cast) {
    Json pairs;
    bool are_in_order = true;
    for (const fuzz::StepPair& pair : fuzz::pair_steps(right, other, cast)) {
      pairs.push_back(pair_data(pair));
      are_in_order &= pair.right == pair.other;
    }
    return are_in_order ? Json() : pairs;
  }

  bool add_turn() {
    const Scene start = are_paired_ ? games_.front().replay.scene() : Scene();
    const Scene other_start = are_paired_ ? games_.back().replay.scene() : Scene();
    std::vector<fuzz::Turn> turns;
    std::vector<Json> packed;
    for (PackedGame& game : games_) {
      Json& steps = packed.emplace_back(Json::array());
      for (const fuzz::Step& step : turns.emplace_back(game.replay.draw_turn()))
        steps.push_back(game.packer.pack(step));
      bytes_ += dump(steps).size() + 1;
    }
    throw_if_interrupted();
    Json pairs =
        are_paired_ ? pairs_of(turns.front(), turns.back(), {&start, &other_start}) : Json();
    const std::string turn = std::to_string(last_ + 1);
    if (!pairs.is_null()) bytes_ += dump({{turn, pairs}}).size();
    if (bytes_ + values_.bytes() > room_) return false;

    values_kept_ = values_.count();
    if (!pairs.is_null()) pairs_[turn] = std::move(pairs);
    for (std::size_t i = 0; i < games_.size(); ++i) {
      if (!packed[i].empty()) games_[i].data["turns"].push_back(std::move(packed[i]));
    }
    return true;
  }

  int first_;
  int last_;
  std::size_t room_;
  bool are_paired_;
  std::size_t bytes_ = 0;  // Of all but the values.
  std::size_t start_bytes_ = 0;
  Values values_;
  std::size_t values_kept_ = 0;  // The others are those of a turn that did not fit.
  std::deque<PackedGame> games_;
  Json pairs_ = Json::object();
};

struct HeldTurns {
  TurnRange range;
  double share_taken = 0;
  Json data;

  [[nodiscard]] int count() const { return range.last - range.first + 1; }
};

HeldTurns turns_that_fit(const Trace& trace, const Picture& picture, const Wish& wish,
                         std::size_t room) {
  const int count = trace.turn_count();
  const auto pack = [&](int first, int last) {
    TurnPacker packer(trace, picture, first, room);
    if (!packer.has_room_for_the_start()) fail("this board is too large for a page");
    const TurnRange range = packer.pack_until(last);
    const double share_taken = packer.share_taken();
    return HeldTurns{range, share_taken, std::move(packer).take()};
  };
  std::optional<HeldTurns> named;
  if (wish.named) {
    // It takes seconds to learn that a game does not fit, which these turns may show at once.
    constexpr double kHopeless = 5;
    named = pack(wish.named->first, std::min(wish.named->last, count));
    if (named->count() == count || named->share_taken * count > kHopeless * named->count())
      return std::move(*named);
  }
  HeldTurns held = pack(1, count);
  if (held.count() == count) return held;
  if (named) return std::move(*named);
  // Turns differ in size, so the lead before the focus is shortened until the focus is reached.
  const int focus = std::clamp(wish.focus, 1, count);
  for (int lead = held.range.last / 2; held.range.last < focus && held.range.first < focus;
       lead /= 2)
    held = pack(std::max(1, focus - lead), count);
  return held;
}

std::string note_on(const HeldTurns& held, int count) {
  if (held.count() == count) return "";
  if (held.count() == 0) {
    return say(
        "Turn {turn} alone is too large for a page. The command trace prints it, with --turns "
        "{turn}.",
        held.range.first);
  }
  return say(
      "The game is too large, so this page holds turns {first}-{last} of {turns}. For others, run "
      "trace with --turns.",
      held.range.first, held.range.last, count);
}

}  // namespace

Json trace_data(const Input& input, const Trace& trace, const Wish& wish, std::size_t room) {
  const Terrain terrain = trace.right.scene_after(0).terrain;
  const Picture picture(terrain);
  Json divergence;
  if (trace.divergence) {
    divergence = {{"turn", trace.divergence->turn},
                  {"move", pair_data(trace.divergence->move)},
                  {"isAfterTheMoves", trace.divergence->is_after_the_moves},
                  {"difference", trace.divergence->difference_at_move}};
  }
  const Json rest{{"input", input.write(trace.right.board)},
                  {"rows", picture.area().rows},
                  {"columns", picture.area().columns},
                  {"above", terrain.rows_above},
                  {"numbering", name_of(terrain.numbering)},
                  {"panels", panels_json(picture.panels())},
                  {"turns", trace.turn_count()},
                  {"divergence", divergence}};
  const std::size_t taken = std::min(room, as_script_text(rest).size() + kSpareBytes);
  HeldTurns held = turns_that_fit(trace, picture, wish, room - taken);
  held.data.update(rest);
  held.data["note"] = note_on(held, trace.turn_count());
  return std::move(held.data);
}

}  // namespace lockstep::cli
