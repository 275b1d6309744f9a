#include "fuzz/campaign/stats.h"

#include <algorithm>
#include <map>

#include "base/format/inventory.h"
#include "base/text.h"
#include "fuzz/campaign/phase.h"
#include "fuzz/compare/encoding.h"

namespace lockstep::detail {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Causes::Cause, example, times)
}

namespace lockstep::fuzz {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Spread, name, least, median, most, limit, is_extent, is_turns,
                                   sizeable, values)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stats, boards, different_boards, copies_of_commonest, draws,
                                   rejected_draws, commonest_rejection, dropped_items,
                                   commonest_drop, fields, complaints, turns, different_answers,
                                   commonest_answer, situations)

namespace {

/// With this many boards, or this many draws, chance is no excuse.
constexpr std::uint64_t kSureBoards = 800;
constexpr std::uint64_t kSureDraws = 100'000;

using Counts = std::map<std::string, std::uint64_t>;

Tally commonest_of(const Counts& counts) {
  const auto most = std::ranges::max_element(counts, {}, &Counts::value_type::second);
  return most != counts.end() ? Tally{most->first, most->second} : Tally();
}

struct FieldSample {
  const char* field = "";
  Spread spread{};
  std::vector<Number> values{};

  [[nodiscard]] Spread summed_up() const {
    Spread summary = spread;
    std::vector<Number> sorted = values;
    if (sorted.empty()) return summary;
    std::ranges::sort(sorted);
    summary.least = sorted.front();
    summary.median = sorted[sorted.size() / 2];
    summary.most = sorted.back();
    summary.values = sorted.size();
    return summary;
  }
};

class Sample {
 public:
  Sample(const AnyGame& game, Progress& progress)
      : input_(reporting_to(progress, game.input)),
        rules_(reporting_to(progress, rules_of(game))),
        progress_(progress),
        situations_(rules_.situations.labels.size()) {}

  [[nodiscard]] std::uint64_t size() const { return boards_; }

  void add(const Sampling& sampling) {
    detail::rejections = &rejections_;
    const AnyBoard board =
        numbered_board(input_, sampling.seed, sampling.shard.number_of(boards_++));
    detail::rejections = nullptr;
    ++texts_[fingerprint(input_.write(board))];
    if (input_.format) {
      for (const auto& [slot, value, names] : inventory_of(*input_.format, board).numbers) {
        if (slot.is_extent() || slot.is_quantity()) add_value(slot, value);
      }
    }
    if (sampling.plays) play(board);
  }

  [[nodiscard]] Stats stats() const {
    Stats stats{.boards = boards_,
                .different_boards = texts_.size(),
                .copies_of_commonest = commonest_of(texts_).times,
                .draws = rejections_.draws,
                .rejected_draws = rejections_.of_boards.total(),
                .commonest_rejection = rejections_.of_boards.commonest(),
                .dropped_items = rejections_.of_items.total(),
                .commonest_drop = rejections_.of_items.commonest(),
                .turns = turns_.summed_up(),
                .different_answers = answers_.size(),
                .commonest_answer = commonest_of(answers_)};
    for (const FieldSample& field : fields_) stats.fields.push_back(field.summed_up());
    for (std::size_t i = 0; i < situations_.size(); ++i)
      stats.situations.push_back({rules_.situations.labels[i].name, situations_[i]});
    std::ranges::sort(stats.situations, {},
                      [](const Tally& tally) { return std::tie(tally.times, tally.example); });
    return stats;
  }

 private:
  void add_value(const detail::NumberSlot& slot, Number value) {
    const auto [name, low, high, allowed] = slot.field;
    auto sample = std::ranges::find(fields_, name, &FieldSample::field);
    if (sample == fields_.end()) {
      sample = fields_.insert(sample, {name,
                                       {.name = detail::general_name_of(name),
                                        .limit = high,
                                        .is_extent = slot.is_extent(),
                                        .is_turns = slot.is_turns()}});
    }
    sample->values.push_back(value);
    sample->spread.limit = std::max(sample->spread.limit, high);
    if (detail::Wide{value} - low >= (detail::Wide{high} - low) / 4) ++sample->spread.sizeable;
  }

  void play(const AnyBoard& board) {
    const Outcome outcome = play_out(rules_.reference, board);
    progress_.enter(Activity::harness);
    turns_.values.push_back(outcome.turns);
    ++answers_[shortened(on_one_line(outcome.answer), 1000)];
    const FirstTurns first_turns = rules_.situations.survey(board);
    for (std::size_t i = 0; i < first_turns.size(); ++i)
      situations_[i] += first_turns[i] != kNever ? 1U : 0U;
  }

  Input input_;
  Rules rules_;
  Progress& progress_;
  std::uint64_t boards_ = 0;
  detail::Rejections rejections_;
  Counts texts_;
  Counts answers_;
  std::vector<FieldSample> fields_;
  FieldSample turns_;
  std::vector<std::uint64_t> situations_;
};

}  // namespace

Stats take_stats(const AnyGame& game, const Sampling& sampling) {
  const auto job = [&](Progress& progress) {
    Sample sample(game, progress);
    for (std::uint64_t wanted = sampling.boards;; wanted *= 2) {
      while (sample.size() < wanted) sample.add(sampling);
      Stats stats = sample.stats();
      progress.enter(Activity::generate);
      if (sampling.complain) stats.complaints = sampling.complain(stats);
      progress.enter(Activity::harness);
      if (stats.complaints.empty() || stats.boards >= kSureBoards || stats.draws >= kSureDraws)
        return dumped(stats);
    }
  };
  const Message message = run_apart(job, {rules_of(game).patience});
  if (const auto* failure = std::get_if<WorkerFailure>(&message))
    fail_for_boards(game, sampling.seed, describe(*failure, "reference"));
  return nlohmann::json::parse(std::get<std::string>(message));
}

}  // namespace lockstep::fuzz
