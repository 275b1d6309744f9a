#include "check/watch/look_alikes.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace lockstep::check {
namespace {

struct Count {
  int tested = 0;
  int held = 0;

  void add(bool holds) {
    ++tested;
    held += holds ? 1 : 0;
  }
  [[nodiscard]] bool has_share(double share) const {
    constexpr int kLeastHeld = 3;
    return held >= kLeastHeld && held >= share * tested;
  }
};

/// How a binding does on the unseen boards.
class Record {
 public:
  Record(const Binding& binding, std::span<const Watched> boards) : binding_(binding) {
    for (const Watched& board : boards) {
      if (board.turns_seen() >= 1) follow(board);
    }
  }

  /// Where too few boards pass, each board's first change must do, as the fault may spoil the rest.
  [[nodiscard]] bool holds() const {
    constexpr int kEnoughPassing = 3;
    return (passing_.tested >= kEnoughPassing ? passing_ : first_changes_).has_share(0.75);
  }

  /// The very variable that the fault spoils may be wrong on most full boards. It still shows
  /// what it is, if it starts as each board does and follows most changes.
  [[nodiscard]] bool starts_right() const {
    return starts_.has_share(0.9) && different_starts_.size() > 2 && changes_.has_share(0.5);
  }

  [[nodiscard]] int boards_held() const { return whole_games_.held; }

 private:
  void follow(const Watched& board) {
    GameValues before;
    bool holds = true;
    bool has_changed = false;
    for (int turn = 0; holds && turn <= board.turns_seen(); ++turn) {
      const GameValues now = binding_.aspect.values_in(board.scene_after(turn), turn);
      const int changes_before = changes_.tested;
      std::vector<std::int64_t> readings;
      bool fits_all = true;
      for (const auto& [index, game_value] : now) {
        const std::optional<Expected> expected = binding_.expected_for(game_value);
        if (!expected) continue;
        const bool fits = expected->fits(
            readings.emplace_back(binding_.read(board.variables_after(turn), index)));
        fits_all = fits_all && fits;
        if (turn > 0 && (!before.contains(index) || before.at(index) != game_value))
          changes_.add(fits);
      }
      before = now;
      // Some variables get their values only in the first turn.
      if (turn == 0) {
        starts_.add(fits_all);
        different_starts_.insert(readings);
        continue;
      }
      holds = fits_all;
      if (!has_changed && (!holds || changes_.tested > changes_before)) {
        has_changed = true;
        first_changes_.add(holds);
      }
    }
    whole_games_.add(holds);
    if (has_changed && !board.log.fails) passing_.add(holds);
  }

  const Binding& binding_;
  Count starts_;
  std::set<std::vector<std::int64_t>> different_starts_;
  Count changes_;  // Of single items.
  Count first_changes_;
  Count whole_games_;
  Count passing_;  // The whole games that pass, and in which it changes.
};

bool is_confirmed(const Binding& binding, std::span<const Watched> unseen) {
  const Record record(binding, unseen);
  // A list that drops the figures that are out starts just like one that keeps them.
  Binding twin = binding;
  twin.aspect.is_packed = !binding.aspect.is_packed;
  if (binding.aspect.dimensions() == 1 && Record(twin, unseen).boards_held() > record.boards_held())
    return false;
  return record.holds() || record.starts_right();
}

}  // namespace

std::vector<Binding> confirmed_bindings(std::span<const Binding> bindings,
                                        std::span<const Watched> unseen) {
  std::vector<Binding> confirmed;
  std::ranges::copy_if(bindings, std::back_inserter(confirmed),
                       [&](const Binding& binding) { return is_confirmed(binding, unseen); });
  return confirmed;
}

}  // namespace lockstep::check
