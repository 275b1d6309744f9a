// A pass is one walk of a game's format over a board. Reading has a pass of its own, which is
// inlined for speed. All others are an AnyPass in base/format/, compiled once for all games.
#pragma once

#include <any>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <lockstep/clauses.h>
#include <lockstep/detail/claims.h>
#include <lockstep/detail/equality.h>
#include <lockstep/label.h>
#include <lockstep/message.h>
#include <lockstep/random.h>
#include <lockstep/reader.h>

namespace lockstep::detail {

/// `value` itself or, with `letters`, the letter of that index.
template <class Tile>
Tile tile_of(Number value, const char* letters) {
  return static_cast<Tile>(letters ? static_cast<unsigned char>(letters[value]) : value);
}

using AnyBoard = std::any;

template <class Board>
const Board& typed(const AnyBoard& board) {
  return std::any_cast<const Board&>(board);
}

/// Always true for a Board that has no ==.
template <class Board>
bool are_equal([[maybe_unused]] const AnyBoard& a, [[maybe_unused]] const AnyBoard& b) {
  if constexpr (std::is_void_v<Incomparable<Board>>) return typed<Board>(a) == typed<Board>(b);
  return true;
}

/// Which member of Format asks for a number.
enum class Role : std::uint8_t {
  number,
  choice,
  distinct,
  side,
  rows,
  columns,
  turns,
  count,
  turn_count,
  own_id,
  other_id,
  option,  ///< The place of a value among those that are allowed now.
  value,   ///< Of a format file, which does not say whether a number is a quantity or a code.
};

struct NumberSlot {
  Role role = Role::number;
  Field field;  ///< With `letters` or `codes`, the limits of an index into those.
  int owner = 0;
  const char* letters = nullptr;
  const void* list = nullptr;  ///< That a count or an id belongs to.
  const Number* codes = nullptr;
  bool is_odd = false;
  Number usual_most = INT64_MAX;  ///< What most new boards keep to.

  [[nodiscard]] bool is_distinct() const { return role == Role::distinct || role == Role::own_id; }
  [[nodiscard]] bool is_count() const { return role == Role::count || role == Role::turn_count; }
  [[nodiscard]] bool is_turns() const { return role == Role::turns || role == Role::turn_count; }
  [[nodiscard]] bool is_quantity() const {
    return role == Role::number || role == Role::distinct || role == Role::value;
  }
  [[nodiscard]] bool is_extent() const { return is_size() || is_count() || is_turns(); }
  [[nodiscard]] bool is_size() const {
    return role == Role::side || role == Role::rows || role == Role::columns;
  }
};

struct Area {
  int rows = 0;
  int columns = 0;

  friend bool operator==(Area, Area) = default;
};

/// The cell must be on the grid.
constexpr std::size_t index_of(Cell cell, Area area) {
  return static_cast<std::size_t>((cell.row - 1) * area.columns + cell.column - 1);
}

constexpr bool is_on_border(Cell cell, Area area) {
  return cell.row == 1 || cell.row == area.rows || cell.column == 1 || cell.column == area.columns;
}

constexpr Cell cell_at(std::size_t index, Area area) {
  return {static_cast<int>(index) / area.columns + 1, static_cast<int>(index) % area.columns + 1};
}

/// `origin` is what the text calls the first row and the first column.
constexpr Cell as_written(Cell cell, int origin) { return cell + Offset{origin - 1, origin - 1}; }

struct CellSlot {
  const char* name = "";
  int owner = 0;
  Area area;
  bool is_own = false;
  int origin = 1;  ///< What the text calls the first row and the first column.

  [[nodiscard]] Claims::Key key_of(Cell cell) const { return Claims::key_of(cell, area.columns); }
};

/// A grid's values, row by row.
struct Tiles {
  Area area;
  std::vector<Number> values;

  friend bool operator==(const Tiles&, const Tiles&) = default;

  [[nodiscard]] bool covers(Area other) const {
    return area.rows >= other.rows && area.columns >= other.columns;
  }

  /// 0 beyond its area.
  [[nodiscard]] Number at(Cell cell) const {
    if (cell.row > area.rows || cell.column > area.columns) return 0;
    return values[static_cast<std::size_t>((cell.row - 1) * area.columns + cell.column - 1)];
  }
};

struct LimitNames {
  const char* least = nullptr;
  const char* greatest = nullptr;
  const char* rule = nullptr;
};

/// Ends the walk of an item or a board whose pass has been told why.
struct Rejected {};

/// Returns whether the walk came to its end.
template <class Walk>
bool until_rejected(const Walk& walk) try {
  walk();
  return true;
} catch (const Rejected&) {
  return false;
}

/// A pass is given the board's values, and returns those that the board is to have.
class AnyPass {
 public:
  /// With `end`, the list ends before this item.
  enum class Item : std::uint8_t { keep, redo, drop, end };
  static constexpr int kNewItem = -1;

  virtual ~AnyPass() = default;

  virtual Number number(Number value, const NumberSlot& slot) = 0;
  virtual Cell cell(Cell cell, const CellSlot& slot) = 0;
  /// Returns whether it changed them.
  virtual bool grid(Tiles& tiles, Area area, const NumberSlot& slot) = 0;
  /// A pass that has changed a grid may make it keep these. The format refuses one that does not.
  virtual void mend(Tiles& /*tiles*/, const NumberSlot& /*slot*/,
                    std::span<const Clause> /*clauses*/) {}
  /// For each item that the list is to have, its index now or kNewItem. Nothing if it stays.
  virtual std::optional<std::vector<int>> count(int size, const NumberSlot& slot) {
    number(size, slot);
    return std::nullopt;
  }

  /// `place` is beyond the limits for a value that is not allowed, and the result is if none will
  /// do. A pass that returns nothing is given the value's own fields instead.
  virtual std::optional<Number> option(Number place, const NumberSlot& slot) {
    return number(place, slot);
  }

  /// `list` is null for one of fixed length.
  virtual void begin_item(const void* /*list*/, std::size_t /*index*/) {}
  virtual Item end_item() { return Item::keep; }
  virtual void occupy(Cell /*cell*/, const CellSlot& /*slot*/) {}
  virtual void reject(const std::string& /*problem*/) {}
  /// No value is allowed for this field.
  virtual void reject_for_room(const char* field, int owner) {
    reject(say("no value is left for {field}", name_of(field, owner)));
  }
  virtual void name_limits(const LimitNames& /*names*/) {}
  virtual void end_line() {}
  virtual void empty_line() {}

  // A format file sizes its lists and keeps its clauses by itself, and needs these for that.

  /// Whether the values that it returns may be other than those it was given.
  [[nodiscard]] virtual bool changes_values() const { return false; }
  /// Null unless the values that come now are drawn anew.
  virtual Random* source_of_new_values() { return nullptr; }
  /// `items` is as `count` returns it. Items that do not fit are dropped, down to `least`.
  virtual void begin_list(const void* /*list*/, const std::vector<int>& /*items*/,
                          Number /*least*/) {}
};

/// It reads clean text by itself, and brings the reader up to its place only when that is needed.
class ReadingPass {
 public:
  ReadingPass(Reader& reader, Claims& claims)
      : reader_(reader), claims_(claims), clean_{reader.cursor_} {
    claims.clear();
  }

  Number number(Number /*value*/, const NumberSlot& slot) {
    if (slot.letters != nullptr) return letter(slot, /*stands_alone=*/true);
    const Number value = part(slot.field, slot.owner, Reader::Part::whole);
    if (slot.is_distinct()) {
      const Claims::Key key = claims_.key_of(value, slot.field.name);
      if (!claims_.try_add({key, slot.field.name, slot.owner})) [[unlikely]]
        fail_for_repeat(caught_up(), claims_, value, slot.field, slot.owner, slot.role);
    }
    return value;
  }

  Cell cell(Cell /*cell*/, const CellSlot& slot) {
    const auto line = [&](int lines, Reader::Part which) {
      const Field field{slot.name, slot.origin, slot.origin + lines - 1};
      return static_cast<int>(part(field, slot.owner, which)) + 1 - slot.origin;
    };
    const Cell cell{line(slot.area.rows, Reader::Part::row),
                    line(slot.area.columns, Reader::Part::column)};
    if (slot.is_own) occupy(cell, slot);
    return cell;
  }

  void occupy(Cell cell, const CellSlot& slot) {
    const Claims::Claim claim{slot.key_of(cell), slot.name, slot.owner};
    if (!claims_.try_add(claim)) [[unlikely]]
      fail_for_shared(caught_up(), claims_, as_written(cell, slot.origin), claim.key, claim.name,
                      claim.owner);
  }

  template <class T>
  void row(std::span<T> tiles, const NumberSlot& slot) {
    const Field& field = slot.field;
    if (slot.letters != nullptr) {
      for (T& tile : tiles) tile = tile_of<T>(letter(slot, false), slot.letters);
    } else if (sizeof(T) != 1 ||
               !clean_.read_row(field.low, field.high,
                                {reinterpret_cast<std::uint8_t*>(tiles.data()), tiles.size()})) {
      for (T& tile : tiles) tile = static_cast<T>(part(field, slot.owner, Reader::Part::whole));
    }
  }

  void reject(const std::string& problem) { caught_up().fail(problem); }
  void name_limits(const LimitNames& /*names*/) {}
  void end_line() {}
  void empty_line() {}

  /// The reader, at the place that this pass has come to.
  Reader& caught_up() {
    reader_.catch_up_with(clean_);
    return reader_;
  }

 private:
  Number part(const Field& field, int owner, Reader::Part which) {
    Number value = 0;
    if (clean_.read_number(field.low, field.high, value)) return value;
    value = caught_up().next_in_any_form({field.name, field.low, field.high, field.allowed}, owner,
                                         which);
    clean_ = {reader_.cursor_};
    return value;
  }

  int letter(const NumberSlot& slot, bool stands_alone) {
    int index = 0;
    if (clean_.read_letter(slot.letters, stands_alone, index)) return index;
    index = caught_up().next_letter_in_any_form({slot.field.name, slot.letters, slot.field.allowed},
                                                slot.owner, stands_alone);
    clean_ = {reader_.cursor_};
    return index;
  }

  // Both throw. They are static and take values, so that neither the pass nor a slot need be in
  // memory unless reading fails.
  [[gnu::cold]] static void fail_for_repeat(const Reader& reader, Claims& claims, Number value,
                                            Field field, int owner, Role role);
  [[gnu::cold]] static void fail_for_shared(const Reader& reader, const Claims& claims, Cell cell,
                                            Claims::Key key, const char* name, int owner);

  Reader& reader_;
  Claims& claims_;
  CleanText clean_;
};

std::string describe_even(const char* field, int owner, int value);

/// Says that a value is not allowed, and what is.
std::string describe_misfit(const std::string& field, const Member& value,
                            const std::vector<Member>& allowed);

/// A format with its types erased, and all that follows from it. `erase_format` makes one.
struct AnyFormat {
  AnyBoard empty_board;
  bool (*equal)(const AnyBoard&, const AnyBoard&) = nullptr;
  std::function<void(Reader&, AnyBoard& into)> read;
  std::function<void(AnyPass&, AnyBoard&)> walk;
  /// Empty for a puzzle that makes no promise. Asked only about boards that the format allows.
  std::function<std::string(const AnyBoard&)> broken_promise{};

  /// Empty if the board keeps the promise, or none is made.
  [[nodiscard]] std::string promise_broken_by(const AnyBoard& board) const {
    return broken_promise ? broken_promise(board) : "";
  }
  /// As `read`, and refuses a board that breaks the promise.
  void read_and_check(Reader& reader, AnyBoard& into) const;
  [[nodiscard]] std::string write(AnyBoard board) const;
  [[nodiscard]] bool is_valid(AnyBoard board) const;
  [[nodiscard]] AnyBoard generate(Random& random, int size) const;
  [[nodiscard]] AnyBoard generate_uniform(Random& random) const;
  [[nodiscard]] AnyBoard vary(const AnyBoard& board, Random& random) const;
  [[nodiscard]] std::vector<AnyBoard> shrinks(const AnyBoard& board) const;
  /// The same game, ended after that turn, or as soon after it as the limits allow.
  [[nodiscard]] AnyBoard stop_after(const AnyBoard& board, int turn) const;
  /// With one field at an extreme, or as it is if that would not be valid. Nothing past the last
  /// way.
  [[nodiscard]] std::optional<AnyBoard> stretch(const AnyBoard& board, std::size_t way) const;
};

}  // namespace lockstep::detail
