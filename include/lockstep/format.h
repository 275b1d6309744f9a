// A game states its input once, as the judge's statement does:
//
//   static void format(auto& text, Board& board) {
//     text.side(board.size, {"the board size N", 2, 100}).end_line();
//     text.count(board.apples, {"the number of apples K", 0, 100}).end_line();
//     text.lines(board.apples, [&](Cell& apple) { text.own_cell(apple, "apple {number}"); });
//   }
//
// From that the kit reads, validates, writes, generates, varies and shrinks boards, and knows which
// limits a board touches. A limit may depend on any value before it. A name must last as long as
// the format does, as a string literal does. One place in braces in it stands for the number of the
// item or the row.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <lockstep/clauses.h>
#include <lockstep/detail/breach.h>
#include <lockstep/detail/pass.h>
#include <lockstep/detail/steps.h>
#include <lockstep/detail/tiles.h>
#include <lockstep/message.h>

namespace lockstep {

/// The `text` that a game's format is given.
template <class Pass>
class Format {
 public:
  explicit Format(Pass& pass) : pass_(pass) {}

  /// A quantity. It shrinks toward 0, and each of its limits is a situation.
  template <class T>
  Format& number(T& value, const Field& field) {
    return ask(value, {Role::number, field, owner_});
  }

  /// A quantity that differs from all others of this field.
  template <class T>
  Format& distinct(T& value, const Field& field) {
    return ask(value, {Role::distinct, field, owner_});
  }

  /// One of a few codes, of which none is simpler than another: a direction, say.
  template <class T>
  Format& choice(T& value, const Field& field) {
    return ask(value, {Role::choice, field, owner_});
  }

  Format& letter(char& value, const Letters& letters) {
    int index = detail::index_in(letters.letters, value);
    ask(index, slot_of(letters));
    value = letters.letters[index];
    return *this;
  }

  /// One of the values that are allowed now, such as the reference's legal moves. `describe()` says
  /// how it is written. A list whose next item starts with this ends where nothing is allowed.
  template <class T, class Allowed, class Describe>
  Format& one_of(T& value, const Allowed& allowed, const char* name, const Describe& describe) {
    detail::note_step();
    const auto first = std::begin(allowed);
    const auto place = [&] {
      return std::distance(first, std::find(first, std::end(allowed), value));
    };
    if constexpr (!kReads) {
      const Slot slot{Role::option, {name, 0, std::ssize(allowed) - 1}, owner_};
      if (const std::optional<Number> chosen = pass_.option(place(), slot)) {
        if (*chosen > slot.field.high) throw detail::Rejected();
        value = *std::next(first, *chosen);
        return *this;
      }
    }
    describe();
    if (place() < std::ssize(allowed)) return *this;
    reject(detail::describe_misfit(detail::name_of(name, owner_), detail::member_of(value),
                                   detail::items_of(allowed)));
  }

  /// For a cell or a number.
  template <class T, class Allowed>
  Format& one_of(T& value, const Allowed& allowed, const char* name) {
    static_assert(std::same_as<T, Cell> || std::integral<T> || std::is_enum_v<T>,
                  "lockstep: this `one_of` needs a fourth argument, a function that describes the "
                  "fields of the value");
    return one_of(value, allowed, name, [&] {
      if constexpr (std::same_as<T, Cell>) {
        cell(value, name);
      } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
        choice(value, detail::whole_range_of<T>(name));
      }
    });
  }

  // The size of the board, which comes before any cell or grid.

  Format& side(int& size, const Field& field) {
    return ask(size, {Role::side, field, owner_}).fixed_size(size, size);
  }
  /// Both limits must be odd.
  Format& odd_side(int& size, const Field& field) {
    ask(size, {.role = Role::side, .field = field, .owner = owner_, .is_odd = true});
    if (size % 2 == 0) reject(detail::describe_even(field.name, owner_, size));
    return fixed_size(size, size);
  }
  Format& rows(int& rows, const Field& field) {
    return ask(rows, {Role::rows, field, owner_}).fixed_size(rows, area_.columns);
  }
  Format& columns(int& columns, const Field& field) {
    return ask(columns, {Role::columns, field, owner_}).fixed_size(area_.rows, columns);
  }
  Format& fixed_size(int rows, int columns) {
    area_ = {rows, columns};
    return *this;
  }

  /// What the text calls the first row and the first column. A Board's cells still count from 1.
  Format& counting_from(int origin) {
    origin_ = origin;
    return *this;
  }

  /// Three new boards in four keep the next number, or the next grid's tiles, to this. Small boards
  /// are quick to play, and small values tie.
  Format& usually_at_most(Number most) {
    usual_most_ = most;
    return *this;
  }

  /// The length of a list that `lines` or `line` describes later.
  template <class Item>
  Format& count(std::vector<Item>& list, const Field& field) {
    return resize(list, {Role::count, field, owner_, nullptr, &list});
  }

  /// How many turns are played at most, which lets a diagnosis stop the game after any turn.
  Format& turns(int& turns, const Field& field) { return ask(turns, {Role::turns, field, owner_}); }
  /// As `count`, for a list with one item a turn.
  template <class Item>
  Format& turns(std::vector<Item>& list, const Field& field) {
    return resize(list, {Role::turn_count, field, owner_, nullptr, &list});
  }

  /// A line for each item, as `describe(item)` has it.
  template <class List, class Describe>
  Format& lines(List& list, const Describe& describe) {
    return each(list, [&](auto& item) {
      describe(item);
      end_line();
    });
  }

  /// One line of all the items, which is empty if there are none.
  template <class List, class Describe>
  Format& line(List& list, const Describe& describe) {
    if (list.empty()) pass_.empty_line();
    return each(list, describe).end_line();
  }

  /// The number of an item of the list, from 1. In that list's own lines it is the item's own
  /// number: the lines may then come in any order, and messages name the item by it.
  template <class List>
  Format& id(int& value, const List& list, const char* name) {
    const Field field{name, 1, static_cast<int>(list.size())};
    if (list_ != &list) return ask(value, {Role::other_id, field, owner_, nullptr, &list});
    ask(value, {Role::own_id, field, owner_, nullptr, &list});
    owner_ = value;
    return *this;
  }

  /// A row and a column. `name` says whose they are: "Santa {number}".
  Format& cell(Cell& cell, const char* name) {
    cell = pass_.cell(cell, {name, owner_, area_, false, origin_});
    return *this;
  }

  /// A cell that it occupies.
  Format& own_cell(Cell& cell, const char* name) {
    cell = pass_.cell(cell, {name, owner_, area_, true, origin_});
    return *this;
  }

  /// No cell is occupied twice. This one is on the board, and is not written in the text.
  Format& occupy(Cell cell, const char* name) {
    pass_.occupy(cell, {name, owner_, area_, true, origin_});
    return *this;
  }

  /// A line for each row of the board. `tiles` is a Grid, or an array of arrays that is large
  /// enough. Tiles shrink toward 0. With `allowed` they are codes, and else quantities.
  template <class Tiles>
  Format& grid(Tiles& tiles, const Field& field, std::initializer_list<Clause> clauses = {}) {
    return fill(tiles, {field.allowed != nullptr ? Role::choice : Role::number, field}, clauses);
  }

  /// Rows of letters with no spaces between. Tiles shrink toward the first letter.
  template <class Tiles>
  Format& grid(Tiles& tiles, const Letters& letters, std::initializer_list<Clause> clauses = {}) {
    return fill(tiles, slot_of(letters), clauses);
  }

  /// Any other condition on the values so far, with the message for a board that breaks it. What
  /// follows may rely on it. Within an item only that item is drawn again, so state it early.
  template <class... Values>
  Format& require(bool holds, Pattern<sizeof...(Values)> problem, const Values&... values) {
    if (!holds) reject(say(problem, values...));
    return *this;
  }

  /// The situations at the limits of the last number are named after its field. This gives them
  /// other names. Null leaves one out, as for a limit that no valid board reaches.
  Format& limits(const char* least, const char* greatest, const char* rule = nullptr) {
    pass_.name_limits({least, greatest, rule});
    return *this;
  }

  /// For writing. A reader takes any white space for any other.
  Format& end_line() {
    pass_.end_line();
    return *this;
  }

  /// The number of the item that is being described, for a message.
  [[nodiscard]] int item() const { return owner_; }

 private:
  using Role = detail::Role;
  using Slot = detail::NumberSlot;
  static constexpr bool kReads = std::same_as<Pass, detail::ReadingPass>;

  [[nodiscard]] Slot slot_of(const Letters& letters) const {
    const int last = static_cast<int>(std::strlen(letters.letters)) - 1;
    return {Role::choice, {letters.name, 0, last, letters.allowed}, owner_, letters.letters};
  }

  [[noreturn]] void reject(const std::string& problem) {
    pass_.reject(problem);
    throw detail::Rejected();
  }

  /// The slot with what `usually_at_most` has said, which a reader has no use for.
  Slot hinted(Slot slot) {
    if constexpr (!kReads) slot.usual_most = std::exchange(usual_most_, INT64_MAX);
    return slot;
  }

  /// A reader refuses whatever stands there, and in better words.
  void require_room([[maybe_unused]] const Field& field) {
    if constexpr (!kReads) {
      if (field.low <= field.high) return;
      pass_.reject_for_room(field.name, owner_);
      throw detail::Rejected();
    }
  }

  template <class T>
  Format& ask(T& value, const Slot& slot) {
    require_room(slot.field);
    if constexpr (!kReads) detail::require_width<T>(slot.field);
    value = static_cast<T>(pass_.number(static_cast<Number>(value), hinted(slot)));
    return *this;
  }

  template <class Item>
  Format& resize(std::vector<Item>& list, const Slot& slot) {
    require_room(slot.field);
    if constexpr (kReads) {
      list.resize(static_cast<std::size_t>(pass_.number(0, slot)));
    } else if (const auto order = pass_.count(static_cast<int>(list.size()), hinted(slot))) {
      const std::vector<Item> before = std::exchange(list, std::vector<Item>(order->size()));
      for (std::size_t i = 0; i < list.size(); ++i) {
        if ((*order)[i] != Pass::kNewItem) list[i] = before[static_cast<std::size_t>((*order)[i])];
      }
    }
    return *this;
  }

  template <class List, class Describe>
  Format& each(List& list, const Describe& describe) {
    const void* const outer_list = std::exchange(list_, &list);
    const int outer_owner = owner_;
    if constexpr (kReads) {
      for (std::size_t index = 0; index < list.size(); ++index) {
        owner_ = static_cast<int>(index) + 1;
        describe(list[index]);
      }
    } else {
      walk_items(list, describe);
    }
    list_ = outer_list;
    owner_ = outer_owner;
    return *this;
  }

  /// Each item moves up over those that were dropped only when its own turn comes, so that a walk
  /// takes linear time however many go.
  template <class List, class Describe>
  void walk_items(List& list, const Describe& describe) {
    constexpr bool kIsCounted = requires { list.erase(list.begin()); };
    std::size_t kept = 0;
    for (std::size_t next = 0; next < list.size(); ++next) {
      if (kept != next) list[kept] = std::move(list[next]);
      owner_ = static_cast<int>(kept) + 1;
      const auto fate =
          walk_item(kIsCounted ? &list : nullptr, kept, [&] { describe(list[kept]); });
      if (fate == Pass::Item::end) break;
      if (fate == Pass::Item::keep) ++kept;
    }
    if constexpr (kIsCounted)
      list.erase(list.begin() + static_cast<std::ptrdiff_t>(kept), list.end());
  }

  template <class Describe>
  auto walk_item(const void* list, std::size_t index, const Describe& describe) {
    while (true) {
      pass_.begin_item(list, index);
      const bool is_whole = detail::until_rejected(describe);
      const auto fate = pass_.end_item();
      // What follows may rely on this item, so it cannot be walked.
      if (fate == Pass::Item::keep && !is_whole) throw detail::Rejected();
      if (fate != Pass::Item::redo) return fate;
    }
  }

  template <class Tiles>
  Format& fill(Tiles& tiles, Slot slot, std::initializer_list<Clause> clauses) {
    if constexpr (kReads) {
      detail::fit(tiles, area_);
      for (int row = 1; row <= area_.rows; ++row) {
        slot.owner = row - 1 + origin_;
        pass_.row(detail::row_of(tiles, row, area_.columns), slot);
      }
    } else {
      using Row = decltype(detail::row_of(tiles, 1, 1));
      detail::require_width<typename Row::value_type>(slot.field);
      detail::Tiles values = detail::gather(tiles, slot.letters);
      if (pass_.grid(values, area_, hinted(slot))) {
        if (!std::empty(clauses)) pass_.mend(values, slot, clauses);
        detail::scatter(values, slot.letters, tiles);
      } else if (!values.covers(area_)) {
        return *this;  // A board that is being written need not be valid, nor even whole.
      }
    }
    for (const Clause& clause : clauses) {
      if (const auto breach = detail::breach_of(clause, tiles, area_))
        reject(detail::describe_breach(clause, *breach, slot, origin_));
    }
    return *this;
  }

  Pass& pass_;
  detail::Area area_;
  const void* list_ = nullptr;
  int owner_ = 0;
  int origin_ = 1;
  Number usual_most_ = INT64_MAX;
};

}  // namespace lockstep
