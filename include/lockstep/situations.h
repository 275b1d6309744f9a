// The subtle things that a game can contain, as tables of tests. Those for each kind of event and
// for the limits of the format need no code: the kit adds them.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <lockstep/detail/situation_tables.h>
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
  using Table = std::initializer_list<Situation<std::type_identity_t<View>>>;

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

  void on_board(Table<Board> table) { add<Board>(Time::on_board, table, look_at<Board>); }
  void after_turn(Table<Moment> table) { add<Moment>(Time::after_turn, table, look_at<Moment>); }

  /// Tests of each event of kind E. Where they share some work, a View derives from After<E> and
  /// does it in the initializers of its members.
  template <class E, class View = After<E>>
  void on(Table<View> table) {
    add<View>(Time::on_event, table, look_at_kind<E, View>);
  }

  /// Tests of what `view` makes of an event, for situations that span several kinds.
  template <class View>
  void on(std::optional<View> (*view)(const After<Event>&), Table<View> table) {
    add<View>(Time::on_event, table, look_through<View>, reinterpret_cast<AnyFunction>(view));
  }

  /// Adds a situation for each kind of event. The kit calls it.
  void on_each_kind() {
    [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
      tables_.add_table(Time::on_event, look_at<After<Event>>, nullptr);
      (add_kind<kIndex>(), ...);
    }(std::make_index_sequence<std::variant_size_v<Event>>());
  }

  [[nodiscard]] const std::vector<Label>& labels() const { return tables_.labels(); }

  /// `in_events` gives, in place of each turn, how many events that turn has had by then.
  template <class Reference>
  [[nodiscard]] FirstTurns survey(const Board& board, bool in_events = false) const {
    FirstTurns turns(labels().size(), kNever);
    tables_.survey(Time::on_board, &board, kFromTheStart, turns);
    if (!tables_.needs_play()) return turns;

    Reference engine(board);
    std::vector<PastEvent> past;
    int turn = 0;
    int events = 0;
    if constexpr (!std::is_same_v<Event, std::variant<std::monostate>>) {
      engine.listen([&](const Event& event, const State& state) {
        const After<Event> after{{board, state, turn, past}, event};
        tables_.survey(Time::on_event, &after, in_events ? ++events : turn, turns);
        past.emplace_back(turn, event);
      });
    }
    while (!engine.over()) {
      ++turn;
      events = 0;
      engine.play_turn();
      const State& state = engine.state();
      const Moment now{board, state, turn, past};
      tables_.survey(Time::after_turn, &now, in_events ? events : turn, turns);
    }
    return turns;
  }

 private:
  using Time = detail::SituationTables::Time;
  using AnyFunction = detail::SituationTables::AnyFunction;
  using AnyTable = detail::SituationTables::Table;

  template <class View>
  void add(Time time, Table<View> table, decltype(AnyTable::look) look,
           AnyFunction view = nullptr) {
    tables_.add_table(time, look, view);
    for (const auto& [name, rule, description, shows] : table)
      tables_.add_situation(time, name, rule, description, reinterpret_cast<AnyFunction>(shows));
  }

  template <std::size_t kIndex>
  void add_kind() {
    const auto& kind = std::variant_alternative_t<kIndex, Event>::kKind;
    if (kind.situation == nullptr) return;
    const auto shows = +[](const After<Event>& after) { return after.event.index() == kIndex; };
    tables_.add_situation(Time::on_event, kind.situation, kind.rule, kind.description,
                          reinterpret_cast<AnyFunction>(shows));
  }

  template <class View>
  static void look_at(const AnyTable& table, const void* subject, int turn, FirstTurns& turns) {
    table.test(*static_cast<const View*>(subject), turn, turns);
  }

  template <class E, class View>
  static void look_at_kind(const AnyTable& table, const void* subject, int turn,
                           FirstTurns& turns) {
    const auto& after = *static_cast<const After<Event>*>(subject);
    if (const E* event = std::get_if<E>(&after.event))
      table.test(View{After<E>{after, *event}}, turn, turns);
  }

  template <class View>
  static void look_through(const AnyTable& table, const void* subject, int turn,
                           FirstTurns& turns) {
    const auto view = reinterpret_cast<std::optional<View> (*)(const After<Event>&)>(table.view);
    if (const std::optional<View> seen = view(*static_cast<const After<Event>*>(subject)))
      table.test(*seen, turn, turns);
  }

  detail::SituationTables tables_;
};

}  // namespace lockstep
