#include "check/watch/locate.h"

#include <algorithm>

#include "base/error.h"
#include "base/pipeline.h"
#include "base/text.h"
#include "check/watch/line_counts.h"
#include "check/watch/look_alikes.h"
#include "check/watch/slice.h"
#include "check/watch/wrong_turn.h"

namespace lockstep::check {
namespace {

constexpr std::size_t kBoardsCounted = 16;
constexpr std::size_t kBoardsWatched = 32;
/// Every move of every watched turn is kept, and is compared for every figure.
constexpr std::size_t kMostFiguresWatched = 500;
// Each of the time that is then left. The rest goes to following single turns.
constexpr double kShareForCounting = 0.25;
constexpr double kShareForWatching = 0.6;
constexpr double kShareForConfirming = 0.8;

class Locator {
 public:
  Locator(const Source& source, const VariableWatcher& watcher, const Witnesses& witnesses,
          const Deadline& deadline)
      : source_(source),
        code_(source.text, source.language->syntax),
        watcher_(watcher),
        witnesses_(witnesses),
        deadline_(deadline) {}

  Location run() {
    if (watcher_.rules != nullptr &&
        fuzz::opening_scene(*watcher_.rules, witnesses_.shown).figures.size() > kMostFiguresWatched)
      fail("this board has more than {count} figures", kMostFiguresWatched);
    const std::vector<AnyBoard> order = in_order();
    boards_ = watcher_.rules == nullptr
                  ? watch(order, deadline_)
                  : watch(std::span(order).first(std::min(order.size(), kBoardsCounted)),
                          deadline_.share(kShareForCounting));
    if (!has_shown(boards_)) {
      throw_if_interrupted();
      if (!boards_.empty() && is_shown(boards_.front().board))
        fail("under the watcher it gives the right answer");
      fail("under the watcher it takes too much time or memory on this board");
    }
    if (watcher_.rules != nullptr) match_variables(order);
    for (const Watched& board : boards_) departures_.push_back(departure_on(board));
    for (const auto& entry : shown().log.ran) ran_.insert(entry.first);
    location_.variables = watched_variables(shown(), bindings_, departures_.front());

    point_at_the_end();
    if (departures_.front()) {
      point_at_the_slip();
    } else if (shown().parting) {
      start_from_the_move();
    }
    const bool has_ended = shown().log.crash.empty() && !shown().log.was_stopped;
    if (!departures_.front() && has_ended && !bindings_.empty())
      location_.excess_turns = excess_turns(shown(), boards_);
    follow_back();
    return location_;
  }

 private:
  [[nodiscard]] const Watched& shown() const { return boards_.front(); }

  /// The shown board, and then two that pass for each that fails.
  [[nodiscard]] std::vector<AnyBoard> in_order() const {
    std::vector<AnyBoard> boards{witnesses_.shown};
    auto failing = witnesses_.failing.begin();
    auto passing = witnesses_.passing.begin();
    while (boards.size() < kBoardsWatched) {
      const bool has_failing = failing != witnesses_.failing.end();
      const bool has_passing = passing != witnesses_.passing.end();
      if (!has_failing && !has_passing) break;
      boards.push_back(has_failing && (boards.size() % 3 == 0 || !has_passing) ? *failing++
                                                                               : *passing++);
    }
    return boards;
  }

  [[nodiscard]] bool is_shown(const AnyBoard& board) const {
    return watcher_.judge.input().write(board) == watcher_.judge.input().write(witnesses_.shown);
  }

  [[nodiscard]] bool has_shown(std::span<const Watched> boards) const {
    return !boards.empty() && boards.front().log.fails && is_shown(boards.front().board);
  }

  /// A watcher that dies on another board than the shown one costs only that board.
  [[nodiscard]] std::optional<Log> log_of(const AnyBoard& board, const WatchRequest& request,
                                          int thread) const try {
    return watcher_.run(board, request, thread);
  } catch (const Error&) {
    if (is_shown(board)) throw;
    return std::nullopt;
  }

  [[nodiscard]] Watched beside_the_right_game(const AnyBoard& board, Log log) const {
    Watched watched{board, {}, {}, std::move(log)};
    if (watcher_.rules != nullptr) {
      const fuzz::Trace trace =
          fuzz::make_trace(*watcher_.rules, board, watched.log.fails ? witnesses_.mutant : nullptr);
      watched.right = fuzz::record(trace.right, kMostTurnsWatched);
      watched.parting = trace.divergence;
    }
    fuzz::Playback playback(watched.right.start);
    watched.scenes.push_back(playback.scene());
    for (const fuzz::Turn& turn : watched.right.turns) {
      playback.apply(turn);
      watched.scenes.push_back(playback.scene());
    }
    return watched;
  }

  std::vector<Watched> watch(std::span<const AnyBoard> boards, const Deadline& deadline) {
    std::vector<Watched> all;
    auto next = boards.begin();
    run_pipeline(watcher_.judge.threads(), [&]() -> Task {
      if (next == boards.end() || (next != boards.begin() && deadline.passed())) return {};
      return [&, &board = *next++](int thread) -> Commit {
        std::optional<Log> log = log_of(board, {mark_}, thread);
        if (!log) return [] { return true; };
        return [&, watched = beside_the_right_game(board, std::move(*log))] {
          all.push_back(watched);
          return true;
        };
      };
    });
    if (next != boards.end()) location_.stop = Stop::out_of_time;
    return all;
  }

  void match_variables(std::span<const AnyBoard> order) {
    mark_ = turn_mark(boards_);
    std::vector<Watched> marked = watch(order, deadline_.share(kShareForWatching));
    if (!has_shown(marked)) {
      mark_ = 0;
      return;
    }
    boards_ = std::move(marked);
    if (mark_ != 0) bindings_ = learn_bindings(boards_);
    if (bindings_.empty()) return;
    bindings_ = confirmed_bindings(bindings_,
                                   watch(witnesses_.unseen, deadline_.share(kShareForConfirming)));
  }

  /// What follows from a mistake some turns later is not where it lies.
  [[nodiscard]] std::optional<Departure> departure_on(const Watched& board) const {
    const int latest_turn = board.parting        ? std::max(1, board.parting->turn)
                            : &board == &shown() ? witnesses_.latest_turn
                                                 : INT_MAX;
    const std::optional<Departure> departure = first_departure(board, bindings_);
    return departure && departure->turn <= latest_turn ? departure : std::nullopt;
  }

  /// 0 if it is not known.
  [[nodiscard]] int wrong_turn_on(std::size_t index) const {
    if (const std::optional<Departure>& departure = departures_[index]) return departure->turn;
    const std::optional<fuzz::Divergence>& parting = boards_[index].parting;
    return parting && parting->turn <= boards_[index].turns_seen() ? parting->turn : 0;
  }

  std::optional<Log> follow(const Watched& board, int turn) {
    return log_of(board.board, {mark_, turn, variables_of(bindings_)}, 0);
  }

  void point_at(int line, Reason reason, std::string why) {
    location_.suspects.push_back({line, reason, std::move(why)});
  }

  void point_at_the_end() {
    const Log& log = shown().log;
    const bool ends_as_it_does_alone =
        log.was_stopped ? witnesses_.runs_away : !log.crash.empty() && witnesses_.crashes;
    if (!ends_as_it_does_alone) return;
    if (log.turns_begun > 0 &&
        std::min(log.turns_begun, shown().right.turn_count) < kMostTurnsWatched)
      location_.last_turn = log.turns_begun;
    stack_ = log.crash;
    if (log.was_stopped) {
      point_at(endless_loop(log, source_), Reason::endless_loop,
               say("This loop was still going round when it was stopped."));
    }
  }

  /// Where the program makes a write like the missing one, in a turn that it gets right.
  std::vector<int> usual_write_for(const Binding& binding, const std::string& kind) {
    for (std::size_t i = 0; i < boards_.size(); ++i) {
      const int right_turns = departures_[i] ? departures_[i]->turn - 1 : boards_[i].turns_seen();
      for (int turn = 1; turn <= right_turns; ++turn) {
        if (!is_changed_by(boards_[i], binding, turn, kind)) continue;
        const std::optional<Log> log = follow(boards_[i], turn);
        return log ? usual_write(boards_[i], binding, turn, kind, log->writes) : std::vector<int>();
      }
    }
    return {};
  }

  [[nodiscard]] const std::string& kind_of_move(int turn, std::size_t step) const {
    return shown().right.steps_of(turn)[step].narration.kind;
  }

  void keep_to_turn(int turn) {
    const std::vector<int>& lines = shown().log.looks[static_cast<std::size_t>(turn)].lines;
    ran_ = {lines.begin(), lines.end()};
  }

  void point_at_the_slip() {
    const Departure& departure = departures_.front().value();
    const std::optional<Log> log = follow(shown(), departure.turn);
    Slip slip = log ? first_slip(shown(), bindings_, departure, log->writes)
                    : Slip{departure.items.front(), std::nullopt, {}};
    // The mutant knows the move better than the order of the writes can tell it.
    if (const auto& parting = shown().parting;
        parting && parting->turn == departure.turn && parting->move.right)
      slip.step = parting->move.right;
    const std::string& variable =
        location_.wrong_turn.emplace(wrong_turn_of(shown(), bindings_, departure, slip)).variable;
    keep_to_turn(departure.turn);
    stack_ = slip.stack;
    if (!stack_.empty()) {
      point_at(stack_.front(), Reason::wrong_write,
               slip.is_last_write ? say("{variable} was last written here.", variable)
                                  : say("{variable} first got a wrong value here.", variable));
    } else if (slip.step) {
      stack_ = usual_write_for(*slip.item.binding, kind_of_move(departure.turn, *slip.step));
      if (stack_.empty()) stack_ = usual_write_for(*slip.item.binding, kAnyKind);
    }
  }

  /// No variable shows the known mistake, but one may show where the program makes such moves.
  void start_from_the_move() {
    const fuzz::Divergence& parting = shown().parting.value();
    if (wrong_turn_on(0) == 0) return;
    keep_to_turn(parting.turn);
    for (const Binding& binding : bindings_) {
      if (stack_.empty() && parting.move.right && !deadline_.passed())
        stack_ = usual_write_for(binding, kind_of_move(parting.turn, *parting.move.right));
    }
  }

  [[nodiscard]] std::vector<Spectrum> spectra_of_games() const {
    std::vector<Spectrum> games;
    for (const Watched& board : boards_) {
      Spectrum& game = games.emplace_back(Spectrum{{}, board.log.fails});
      for (const auto& entry : board.log.ran) game.lines.insert(entry.first);
    }
    return games;
  }

  [[nodiscard]] std::vector<Spectrum> spectra_of_turns() const {
    std::vector<Spectrum> turns;
    for (std::size_t i = 0; i < boards_.size(); ++i) {
      const Watched& board = boards_[i];
      const int wrong_turn = wrong_turn_on(i);
      if (board.log.fails && wrong_turn == 0) continue;
      for (int turn = 1; turn <= (wrong_turn != 0 ? wrong_turn : board.turns_seen()); ++turn) {
        const std::vector<int>& lines = board.log.looks[static_cast<std::size_t>(turn)].lines;
        turns.push_back({{lines.begin(), lines.end()}, turn == wrong_turn});
      }
    }
    return turns;
  }

  [[nodiscard]] std::string how_often(const TellingLine& telling, bool is_by_turns) const {
    const auto [line, failing_with, failing, passing_with, passing] = telling;
    if (is_by_turns) {
      return say(
          "It runs in {failing_with} of {failing} turns that go wrong, and in "
          "{passing_with} of {passing} others.",
          failing_with, failing, passing_with, passing);
    }
    return watcher_.rules != nullptr
               ? say("It runs on {failing_with} of {failing} failing boards, and on "
                     "{passing_with} of {passing} others.",
                     failing_with, failing, passing_with, passing)
               : say("It runs on {failing_with} of {failing} boards like this one, and on "
                     "{passing_with} of {passing} where the answers agree.",
                     failing_with, failing, passing_with, passing);
  }

  /// Goes back from the wrong value. A line on the way is the likelier if it runs where things
  /// fail.
  void follow_back() {
    ran_.insert(stack_.begin(), stack_.end());
    const std::map<int, int> slice = slice_from(stack_, code_, ran_);
    const std::vector<TellingLine> by_turns = telling_lines(spectra_of_turns());
    const std::vector<TellingLine> by_games = telling_lines(spectra_of_games());
    point_at_a_telling_line(by_turns, true, slice);
    point_at_a_telling_line(by_games, false, slice);

    for (const auto& [line, runs] : shown().log.ran)
      location_.suspicion[line] = (ran_.contains(line) ? 1 : 0.6) * (slice.contains(line) ? 2 : 1);
    for (const TellingLine& telling : by_turns.empty() ? by_games : by_turns) {
      // A line that runs only on other boards may have a second fault.
      const auto entry = location_.suspicion.try_emplace(telling.line, 0.1).first;
      entry->second *= 1 + 3 * std::max(0.0, telling.gap());
    }
  }

  void point_at_a_telling_line(std::span<const TellingLine> lines, bool is_by_turns,
                               const std::map<int, int>& slice) {
    constexpr double kGapOfOnly = 0.95;
    constexpr double kLeastGap = 0.7;
    constexpr double kLeastGapInTheSlice = 0.6;
    const auto best = std::ranges::find_if(lines, [&](const TellingLine& each) {
      return each.gap() >= (slice.contains(each.line) ? kLeastGapInTheSlice : kLeastGap) &&
             !code_.has_only_braces(each.line);
    });
    if (best == lines.end()) return;
    point_at(best->line,
             best->gap() >= kGapOfOnly ? Reason::only_in_failures : Reason::mostly_in_failures,
             how_often(*best, is_by_turns));
  }

  const Source& source_;
  const Code code_;
  const VariableWatcher& watcher_;
  const Witnesses& witnesses_;
  const Deadline& deadline_;
  int mark_ = 0;
  std::vector<Watched> boards_;  // The shown one first.
  std::vector<Binding> bindings_;
  std::vector<std::optional<Departure>> departures_;
  std::vector<int> stack_;  // Of the wrong write, of the one that was due, or of the crash.
  std::set<int> ran_;       // In the first wrong turn, or else on all of the shown board.
  Location location_;
};

}  // namespace

Location locate(const Source& source, const VariableWatcher& watcher, const Witnesses& witnesses,
                const Deadline& deadline) {
  return Locator(source, watcher, witnesses, deadline).run();
}

}  // namespace lockstep::check
