// Puts many edits of a C, C++ or Java program into one text, each behind a switch that is set when
// it runs. One build then serves for all of them.
//
// A slot is a piece that can be exchanged while the program runs: a statement, the gap between
// two, a condition, or the value that a variable starts with. `x = a < b;` may become
//
//   if (lockstep_choice[7] == 0) { x = a < b; }
//   else if (lockstep_choice[7] == 1) { x = a <= b; }
//   else { x = a > b; }
//
// An edit may make a loop endless, so each loop and each function also calls `lockstep_step()`,
// which ends the run once it has used up its steps.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "check/code/code.h"
#include "check/mend/edit.h"

namespace lockstep::check {

inline constexpr std::size_t kMostSlots = 16384;

class Weave {
 public:
  /// The language is "C", "C++" or "Java".
  Weave(const Code& code, std::string_view language);

  /// False if no slot can take the edit.
  bool add(const Edit& edit);

  /// The program with all that has been added. Each version of a slot begins a line.
  std::string text();
  /// Drops the versions that are to blame for errors in these lines of the last text. False if
  /// there are none.
  bool drop_blamed(const std::set<int>& lines);

  /// "SLOT VERSION " for each slot that the edit changes. Nothing if one of those is not there.
  [[nodiscard]] std::optional<std::string> choices_for(const Edit& edit) const;

 private:
  enum class Role : std::uint8_t { statement, condition, value };

  /// In bytes.
  struct Place {
    std::size_t start = 0;
    std::size_t end = 0;

    [[nodiscard]] bool holds(Place inner) const;
    /// The outer of two comes first, and a gap before what follows it.
    bool operator<(Place other) const;
  };

  struct Slot {
    Role role = Role::statement;
    const Statement* function = nullptr;
    std::size_t number = 0;
    std::map<std::string, std::size_t> versions{};  ///< By their texts, and numbered from 1.

    /// Returns how many versions it had.
    std::size_t clear() { return std::exchange(versions, {}).size(); }
  };

  using Slots = std::map<Place, Slot>;
  using Versions = std::map<Place, std::string>;

  /// What a line of the woven text belongs to.
  struct Origin {
    std::vector<Slot*> slots{};
    std::optional<std::string>
        version{};  ///< Of the one slot, unless it is the program's own text.
  };

  void add_slots(const Statement& statement);
  void add_slot(Span span, Role role, const Statement& statement);
  void add_values(Span values, const Statement& statement);
  void add_declaration(const Statement& statement);
  void add_function(const Statement& function);
  /// The innermost slot that holds the place, and whose versions may begin with `text`.
  [[nodiscard]] Slots::const_iterator slot_around(Place place, std::string_view text) const;
  [[nodiscard]] std::string version_of(Place place, std::vector<Change> changes) const;
  [[nodiscard]] std::optional<Versions> versions_for(const Edit& edit) const;

  // Each returns how many versions it has dropped.
  [[nodiscard]] std::size_t drop_versions(const Origin& origin) const;
  std::size_t drop_around(const Origin& origin);

  void write(Place place, Slot* around);
  void write_slot(Place place, Slot& slot);
  void write_own(Place place, Slot* around, bool takes_last_addition);
  void emit(std::string_view text, Slot* slot, const std::optional<std::string>& version = {});

  const Code& code_;
  bool is_java_;
  bool is_c_;
  std::string prefix_;  // Of the switch's names.
  Slots slots_;
  std::vector<Change> additions_;                        // To the program's own text, in order.
  std::map<const Statement*, std::size_t> added_bytes_;  // By function.
  bool has_dropped_ = false;

  // These are the state of `text()`.
  std::string text_;
  std::vector<Origin> origins_;
  Slots::iterator next_slot_;
  std::size_t next_addition_ = 0;
};

}  // namespace lockstep::check
