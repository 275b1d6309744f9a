#include "check/watch/binding.h"

#include <algorithm>
#include <set>

#include "base/concatenate.h"

namespace lockstep::check {
namespace {

// A right answer does not prove that the state was right, so no rule need hold everywhere.
constexpr double kLeastShareOfAnOffset = 0.7;
constexpr double kLeastShareOfACode = 0.93;
constexpr double kLeastShareOfChanges = 0.6;
constexpr double kMostPassingThatDepart = 0.6;
/// A variable that departs on passing boards must do so this much more often on failing ones.
constexpr double kLeastExcess = 0.25;
constexpr int kLeastChanges = 5;
constexpr int kLeastPassing = 4;

using Histogram = std::map<std::int64_t, int>;

double share_of(int part, int whole) { return whole == 0 ? 0 : static_cast<double>(part) / whole; }

int total_of(const Histogram& histogram) {
  int total = 0;
  for (const auto& entry : histogram) total += entry.second;
  return total;
}

std::optional<std::int64_t> usual_in(const Histogram& histogram, double least_share) {
  const auto most =
      std::ranges::max_element(histogram, {}, [](const auto& entry) { return entry.second; });
  if (most == histogram.end() || share_of(most->second, total_of(histogram)) < least_share)
    return std::nullopt;
  return most->first;
}

/// Programs count from 0 or from 1, and some leave rows free above the board.
std::vector<Index> shifts_for(int dimensions) {
  if (dimensions == 0) return {{}};
  if (dimensions == 1) return {{-1}, {0}};
  return {{-1, -1}, {0, 0}, {1, -1}, {2, -1}, {1, 0}, {2, 0}, {3, 0}};
}

/// How well a binding did.
struct Accuracy {
  int changes = 0;  ///< Those that were due, on each board up to its first wrong turn.
  int followed = 0;
  int followed_after_the_first_turn = 0;
  int passing = 0;
  int passing_departed = 0;
  int failing = 0;
  int failing_departed = 0;

  [[nodiscard]] double false_alarms() const { return share_of(passing_departed, passing); }

  [[nodiscard]] bool is_good() const {
    if (followed < kLeastChanges || share_of(followed, changes) < kLeastShareOfChanges)
      return false;
    return passing < kLeastPassing || passing_departed == 0 ||
           (false_alarms() <= kMostPassingThatDepart &&
            share_of(failing_departed, failing) >= false_alarms() + kLeastExcess);
  }
};

/// Tries tables against one aspect.
class Binder {
 public:
  Binder(std::span<const Watched> boards, const Aspect& aspect) : boards_(boards), aspect_(aspect) {
    for (const Watched& board : boards) {
      std::vector<GameValues>& game_values = game_values_.emplace_back();
      for (int turn = 0; turn <= board.turns_seen(); ++turn)
        game_values.push_back(aspect.values_in(board.scene_after(turn), turn));
      passing_ += board.log.fails ? 0 : 1;
    }
  }

  /// Those that are wrong on the fewest passing boards. A scratch variable may often, but not
  /// always, be left with the same value as the real one.
  [[nodiscard]] std::vector<Binding> best_among(std::span<const Table> tables) const {
    std::vector<Binding> best;
    double fewest = 1;
    for (const Table& table : tables) {
      if (table.dimensions() != aspect_.dimensions()) continue;
      for (const Index shift : shifts_for(table.dimensions())) {
        Binding binding{aspect_, table, shift};
        if (!fit(binding)) continue;
        // A figure that sets off in a straight line keeps pace with it for a while.
        if (aspect_.kind <= Aspect::Kind::column && counts_turns(binding)) continue;
        const Accuracy accuracy = accuracy_of(binding);
        if (!accuracy.is_good() || accuracy.false_alarms() > fewest) continue;
        // In one turn, a count that runs down looks just like the turn in which it runs out.
        if (aspect_.kind == Aspect::Kind::fact && accuracy.followed_after_the_first_turn == 0)
          continue;
        if (accuracy.false_alarms() < fewest) best.clear();
        fewest = accuracy.false_alarms();
        best.push_back(std::move(binding));
      }
    }
    return best;
  }

 private:
  /// The last turn of a board that is taken to be right.
  [[nodiscard]] int trusted_turns(const Watched& board) const {
    if (!board.log.fails) return board.turns_seen();
    if (board.parting) return std::min(board.turns_seen(), std::max(0, board.parting->turn - 1));
    return std::min(board.turns_seen(), passing_ < kLeastPassing ? 1 : 0);
  }

  /// The look after a game's last turn is left out, as a counter may have stopped by then.
  [[nodiscard]] bool counts_turns(const Binding& binding) const {
    if (aspect_.dimensions() > 0) return false;
    std::set<std::int64_t> leads;
    int looks = 0;
    for (const Watched& board : boards_) {
      for (int turn = 1; turn < trusted_turns(board); ++turn, ++looks) {
        const std::int64_t reading = binding.read(board.variables_after(turn), {});
        leads.insert(reading == kAbsent ? kAbsent : reading - turn);
      }
    }
    return leads.size() == 1 && looks >= kLeastChanges;
  }

  /// Learns the offset and the codes. False if the table has no such rule.
  bool fit(Binding& binding) const {
    Histogram offsets;
    std::set<std::int64_t> quantities;
    std::map<std::int64_t, Histogram> codes;
    for (std::size_t i = 0; i < boards_.size(); ++i) {
      for (int turn = 0; turn <= trusted_turns(boards_[i]); ++turn) {
        const Variables& variables = boards_[i].variables_after(turn);
        if (!variables.contains(binding.table.path.variable)) continue;
        for (const auto& [index, game_value] : game_values_[i][static_cast<std::size_t>(turn)]) {
          const std::int64_t reading = binding.read(variables, index);
          if (game_value.is_code) {
            ++codes[game_value.value][reading];
          } else {
            quantities.insert(game_value.value);
            ++offsets[reading == kAbsent ? kAbsent : reading - game_value.value];
          }
        }
      }
    }
    binding.offset = usual_in(offsets, kLeastShareOfAnOffset);
    if (!offsets.empty() && binding.offset.value_or(kAbsent) == kAbsent) return false;
    learn_codes(codes, binding);
    return expects_several_values(binding, quantities);
  }

  /// A table that never changes would fit a quantity that never does.
  static bool expects_several_values(const Binding& binding,
                                     const std::set<std::int64_t>& quantities) {
    std::set<std::int64_t> values;
    for (const std::int64_t quantity : quantities)
      values.insert(quantity + binding.offset.value_or(0));
    for (const auto& [code, expected] : binding.codes) {
      if (binding.aspect.kind != Aspect::Kind::fact || code == kBlank.value)
        values.insert(expected.relation == Expected::Relation::is_not ? ~expected.value
                                                                      : expected.value);
    }
    return values.size() > 1;
  }

  static void learn_codes(std::map<std::int64_t, Histogram>& codes, Binding& binding) {
    constexpr int kLeastSeen = 3;
    const std::optional<std::int64_t> blank = usual_in(codes[kBlank.value], kLeastShareOfACode);
    for (auto& [code, histogram] : codes) {
      if (total_of(histogram) < kLeastSeen) continue;
      if (const std::optional<std::int64_t> usual = usual_in(histogram, kLeastShareOfACode)) {
        binding.codes[code] = {*usual};
      } else if (blank &&
                 1 - share_of(histogram[*blank], total_of(histogram)) >= kLeastShareOfACode) {
        binding.codes[code] = {*blank, Expected::Relation::is_not};
      }
    }
    // Some programs let what has run down go below 0.
    const Histogram& blanks = codes[kBlank.value];
    const bool is_count =
        binding.aspect.kind == Aspect::Kind::number || binding.aspect.kind == Aspect::Kind::fact;
    if (is_count && !blanks.empty() && blanks.begin()->first < 0 && blanks.rbegin()->first == 0)
      binding.codes[kBlank.value] = {0, Expected::Relation::at_most};
  }

  [[nodiscard]] Accuracy accuracy_of(const Binding& binding) const {
    Accuracy accuracy;
    for (std::size_t i = 0; i < boards_.size(); ++i) {
      bool holds = true;
      for (int turn = 1; holds && turn <= boards_[i].turns_seen(); ++turn)
        holds = holds_after(binding, i, turn, accuracy);
      ++(boards_[i].log.fails ? accuracy.failing : accuracy.passing);
      if (!holds) ++(boards_[i].log.fails ? accuracy.failing_departed : accuracy.passing_departed);
    }
    return accuracy;
  }

  bool holds_after(const Binding& binding, std::size_t board, int turn, Accuracy& accuracy) const {
    const GameValues& before = game_values_[board][static_cast<std::size_t>(turn - 1)];
    bool holds = true;
    for (const auto& [index, game_value] : game_values_[board][static_cast<std::size_t>(turn)]) {
      const std::optional<Expected> expected = binding.expected_for(game_value);
      if (!expected) continue;
      const bool fits = expected->fits(binding.read(boards_[board].variables_after(turn), index));
      holds = holds && fits;
      const auto earlier = before.find(index);
      if ((earlier != before.end() && earlier->second == game_value) ||
          expected->fits(binding.read(boards_[board].variables_after(turn - 1), index)))
        continue;
      ++accuracy.changes;
      accuracy.followed += fits ? 1 : 0;
      accuracy.followed_after_the_first_turn += fits && turn > 1 ? 1 : 0;
    }
    return holds;
  }

  std::span<const Watched> boards_;
  const Aspect& aspect_;
  std::vector<std::vector<GameValues>> game_values_;  // By board and turn.
  int passing_ = 0;
};

}  // namespace

int Watched::turns_seen() const {
  // A turn in which it crashed or was stopped has no end.
  const bool is_cut = !log.crash.empty() || log.was_stopped || log.turns_begun == kMostTurnsWatched;
  const int looks = is_cut ? log.turns_begun : static_cast<int>(log.looks.size());
  return std::min(looks - 1, right.turn_count);
}

const Scene& Watched::scene_after(int turn) const { return scenes[static_cast<std::size_t>(turn)]; }

const Variables& Watched::variables_after(int turn) const {
  return log.looks[static_cast<std::size_t>(turn)].variables;
}

Path Binding::path_to(Index index) const {
  return table.at({index[0] + shift[0], index[1] + shift[1]});
}

std::int64_t Binding::read(const Variables& variables, Index index) const {
  return table.read(variables, {index[0] + shift[0], index[1] + shift[1]});
}

std::optional<Expected> Binding::expected_for(GameValue game_value) const {
  if (!game_value.is_code)
    return offset ? std::optional(Expected{game_value.value + *offset}) : std::nullopt;
  const auto code = codes.find(game_value.value);
  return code != codes.end() ? std::optional(code->second) : std::nullopt;
}

GameValue Binding::meaning_of(std::int64_t reading) const {
  for (const auto& [code, expected] : codes) {
    if (expected.relation != Expected::Relation::is_not && expected.fits(reading))
      return {code, true};
  }
  if (reading == kAbsent) return kBlank;
  return offset ? GameValue{reading - *offset} : GameValue{1, true};
}

std::vector<Binding> learn_bindings(std::span<const Watched> boards) {
  std::vector<Scene> scenes;
  std::vector<const Variables*> samples;
  for (const Watched& board : boards) {
    if (board.turns_seen() < 1) continue;
    scenes.push_back(board.scene_after(1));
    scenes.push_back(board.scenes.back());
    samples.push_back(&board.variables_after(1));
  }
  const std::vector<Table> tables = tables_in(samples);
  std::vector<Binding> bindings;
  for (const Aspect& aspect : aspects_of(scenes)) {
    const auto is_bound_unpacked = [&](const Binding& known) {
      return known.aspect == Aspect{aspect.kind};
    };
    if (aspect.is_packed && std::ranges::any_of(bindings, is_bound_unpacked)) continue;
    bindings = concatenate({bindings, Binder(boards, aspect).best_among(tables)});
  }
  return bindings;
}

std::optional<Departure> first_departure(const Watched& board, std::span<const Binding> bindings) {
  for (int turn = 1; turn <= board.turns_seen(); ++turn) {
    Departure departure{turn, {}};
    for (const Binding& binding : bindings) {
      for (const auto& [index, game_value] :
           binding.aspect.values_in(board.scene_after(turn), turn)) {
        const std::optional<Expected> expected = binding.expected_for(game_value);
        if (expected && !expected->fits(binding.read(board.variables_after(turn), index)))
          departure.items.push_back({&binding, index});
      }
    }
    if (!departure.items.empty()) return departure;
  }
  return std::nullopt;
}

}  // namespace lockstep::check
