#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <lockstep/label.h>

namespace lockstep::detail {

/// Tables of situations with their types erased, so that they are compiled once for all games.
class SituationTables {
 public:
  enum class Time : std::uint8_t { on_board, after_turn, on_event };
  using AnyFunction = void (*)();

  struct Table {
    /// Makes the table's view of the subject, if it has one, and passes that to `test`.
    void (*look)(const Table&, const void* subject, int turn, FirstTurns&) = nullptr;
    AnyFunction view = nullptr;
    std::size_t first = 0;  ///< The index of its first situation among all.
    std::vector<AnyFunction> tests{};

    /// Notes the turn for those of its situations that show for the first time.
    template <class View>
    void test(const View& seen, int turn, FirstTurns& turns) const {
      for (std::size_t i = 0; i < tests.size(); ++i) {
        if (turns[first + i] == kNever && reinterpret_cast<bool (*)(const View&)>(tests[i])(seen))
          turns[first + i] = turn;
      }
    }
  };

  SituationTables();
  SituationTables(const SituationTables&);
  SituationTables& operator=(const SituationTables&);
  ~SituationTables();

  void add_table(Time time, decltype(Table::look) look, AnyFunction view);
  /// To the table that was added last for this time.
  void add_situation(Time time, const char* name, const char* rule, const char* description,
                     AnyFunction test);

  void survey(Time time, const void* subject, int turn, FirstTurns& turns) const;
  [[nodiscard]] bool needs_play() const;
  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }

 private:
  std::vector<Label> labels_;
  std::array<std::vector<Table>, 3> tables_;
};

}  // namespace lockstep::detail
