// The subtle things that a game can contain, as tables of tests. Those for each kind of event and
// for the limits of the format need no code: the kit adds them.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <lockstep/label.h>

namespace lockstep {

/// A game with no events leaves Event out, and has `on_board` and `after_turn`.
template <class Board, class State, class Event = std::variant<std::monostate>>
class Situations {
 public:
  template <class View>
  struct Situation {
    const char* name = "";
    const char* rule = "";
    const char* description = "";  ///< Completes "boards where ...".
    bool (*shows)(const View&) = nullptr;
  };

  template <class View>
  using Table = std::vector<Situation<std::type_identity_t<View>>>;

  struct PastEvent {
    PastEvent(int in_turn, const Event& happened) : turn(in_turn), event(happened) {}

    int turn;
    Event event;
  };

  /// A point in a game.
  struct Moment {
    const Board& board;
    const State& state;
    int turn;
    std::span<const PastEvent> past;

    /// How many past events of kind E pass the test, in this turn (0) or one some turns ago.
    template <class E, class Test>
    [[nodiscard]] int count(int turns_ago, const Test& test) const {
      int passed = 0;
      for (auto at = past.rbegin(); at != past.rend() && at->turn >= turn - turns_ago; ++at) {
        const E* event = std::get_if<E>(&at->event);
        if (event != nullptr && at->turn == turn - turns_ago && test(*event)) ++passed;
      }
      return passed;
    }

    template <class E>
    [[nodiscard]] int count(int turns_ago) const {
      return count<E>(turns_ago, [](const E&) { return true; });
    }
  };

  /// The moment just after an event.
  template <class E>
  struct After : Moment {
    const E& event;
  };

  void on_board(Table<Board> table) {
    add<Board>(on_board_, std::move(table), [](const Board& board, auto test) { test(board); });
  }

  void after_turn(Table<Moment> table) {
    add<Moment>(after_turn_, std::move(table), [](const Moment& now, auto test) { test(now); });
  }

  /// Tests of each event of kind E. Where they share some work, a View derives from After<E> and
  /// does it in the initializers of its members.
  template <class E, class View = After<E>>
  void on(Table<View> table) {
    add<View>(on_event_, std::move(table), [](const After<Event>& moment, auto test) {
      if (const E* event = std::get_if<E>(&moment.event)) test(View{After<E>{moment, *event}});
    });
  }

  /// Tests of what `view` makes of an event, for situations that span several kinds.
  template <class View>
  void on(std::optional<View> (*view)(const After<Event>&), Table<View> table) {
    add<View>(on_event_, std::move(table), [view](const After<Event>& moment, auto test) {
      if (const std::optional<View> seen = view(moment)) test(*seen);
    });
  }

  /// Adds a situation for each kind of event. The kit calls it.
  void on_each_kind() {
    constexpr std::size_t kKinds = std::variant_size_v<Event>;
    std::array<std::optional<std::size_t>, kKinds> situation_of;
    const auto add_kind = [&](std::size_t index, const auto& kind) {
      if (kind.situation == nullptr) return;
      situation_of[index] = labels_.size();
      labels_.push_back({kind.situation, kind.rule, kind.description});
    };
    [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
      (add_kind(kIndex, std::variant_alternative_t<kIndex, Event>::kKind), ...);
    }(std::make_index_sequence<kKinds>());
    on_event_.emplace_back([situation_of](const After<Event>& moment, int turn, FirstTurns& turns) {
      const std::optional<std::size_t> situation = situation_of[moment.event.index()];
      if (situation && turns[*situation] == kNever) turns[*situation] = turn;
    });
  }

  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }

  template <class Reference>
  [[nodiscard]] FirstTurns survey(const Board& board) const {
    FirstTurns turns(labels_.size(), kNever);
    for (const auto& look : on_board_) look(board, kFromTheStart, turns);
    if (on_event_.empty() && after_turn_.empty()) return turns;

    Reference engine(board);
    std::vector<PastEvent> past;
    int turn = 0;
    if constexpr (!std::is_same_v<Event, std::variant<std::monostate>>) {
      engine.listen([&](const Event& event, const State& state) {
        for (const auto& look : on_event_) look({{board, state, turn, past}, event}, turn, turns);
        past.emplace_back(turn, event);
      });
    }
    while (!engine.over()) {
      ++turn;
      engine.play_turn();
      for (const auto& look : after_turn_) look({board, engine.state(), turn, past}, turn, turns);
    }
    return turns;
  }

 private:
  /// Each notes the turn for those situations of one table that show for the first time.
  template <class Subject>
  using Looks = std::vector<std::function<void(const Subject&, int turn, FirstTurns&)>>;

  /// `view_of(subject, test)` calls `test(view)` where the table applies.
  template <class View, class Subject, class ViewOf>
  void add(Looks<Subject>& looks, Table<View> table, ViewOf view_of) {
    const std::size_t first = labels_.size();
    for (const auto& each : table) labels_.push_back({each.name, each.rule, each.description});
    looks.emplace_back([first, view_of, table = std::move(table)](const Subject& subject, int turn,
                                                                  FirstTurns& turns) {
      const std::span<int> own = std::span(turns).subspan(first, table.size());
      view_of(subject, [&](const View& view) {
        for (std::size_t i = 0; i < own.size(); ++i) {
          if (own[i] == kNever && table[i].shows(view)) own[i] = turn;
        }
      });
    });
  }

  std::vector<Label> labels_;
  Looks<Board> on_board_;
  Looks<Moment> after_turn_;
  Looks<After<Event>> on_event_;
};

}  // namespace lockstep
