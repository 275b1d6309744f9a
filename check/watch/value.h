// What a variable holds, in any language, and the ways into it.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace lockstep::check {

/// One step into a value: an index, another key of a map, or a member's name after a dot.
struct Key {
  int index = 0;
  std::string name{};
  /// The next step is written with it, as in `santa_on[2, 3]`.
  bool goes_on = false;

  friend bool operator==(const Key& a, const Key& b) {
    return a.index == b.index && a.name == b.name;
  }
  friend bool operator<(const Key& a, const Key& b) {
    return a.name != b.name ? a.name < b.name : a.index < b.index;
  }
};

/// What is read where there is nothing.
inline constexpr std::int64_t kAbsent = std::numeric_limits<std::int64_t>::min();

class Value {
 public:
  struct Part;

  Value() = default;
  static Value number(std::int64_t number);
  static Value text(std::string text);
  static Value list(std::vector<Part> items);
  static Value map(std::vector<Part> parts);

  /// Null if there is no such part.
  [[nodiscard]] const Value* at(const Key& key) const;
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  /// As one number. That of a text is a digest, and that of a list or a map is its size.
  [[nodiscard]] std::int64_t reading() const { return reading_; }
  [[nodiscard]] bool is_number() const { return kind_ == Kind::number; }
  [[nodiscard]] Value with(const Key& key, Value part) const;
  /// "[2, 0]", "{row: 2, column: 0}".
  [[nodiscard]] std::string written() const;

 private:
  enum class Kind : std::uint8_t { nothing, number, text, list, map };

  Kind kind_ = Kind::nothing;
  std::int64_t reading_ = kAbsent;
  std::string text_;
  std::vector<Part> parts_;
};

struct Value::Part {
  Key key;
  Value value;
};

using Variables = std::map<std::string, std::shared_ptr<const Value>>;

/// For a figure its number, and for a cell its row and column.
using Index = std::array<int, 2>;

/// A variable or a part of one, such as `santas[2].row`.
struct Path {
  std::string variable;
  std::vector<Key> keys{};

  /// Null if it is not there.
  [[nodiscard]] const Value* in(const Variables& variables) const;
  [[nodiscard]] bool ends_within_a_key() const { return !keys.empty() && keys.back().goes_on; }
  [[nodiscard]] std::string written() const;

  friend bool operator==(const Path&, const Path&) = default;
  friend bool operator<(const Path& a, const Path& b) {
    return a.variable != b.variable ? a.variable < b.variable : a.keys < b.keys;
  }
};

/// A path with up to two open indices, such as `santas[*].row` or `board[*][*]`.
struct Table {
  Path path;

  [[nodiscard]] int dimensions() const;
  [[nodiscard]] Path at(Index index) const;
  [[nodiscard]] std::int64_t read(const Variables& variables, Index index) const;
};

/// Every table that these variables may be taken for.
std::vector<Table> tables_in(std::span<const Variables* const> samples);

}  // namespace lockstep::check
