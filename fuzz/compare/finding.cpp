#include "fuzz/compare/finding.h"

#include <utility>

#include <lockstep/message.h>

#include "fuzz/shrink/batch.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::fuzz {
namespace {

using Kind = Disagreement::Kind;

/// From this effort on, each try at shrinking costs enough to make fewer of them.
constexpr std::int64_t kLongGame = 4000;
/// The seconds after which a try counts as a hang.
constexpr double kPatienceWithATry = 0.25;
constexpr double kPatienceWithAHang = 0.02;

/// What these boards show when they are played afresh.
std::optional<Finding> finding_in(const Rules& rules, const AnyEngine& engine,
                                  std::span<const AnyBoard> boards) {
  const Comparison comparison = compare_apart(rules, engine, boards);
  if (!comparison.disagreement) return std::nullopt;
  Finding finding{boards[comparison.boards_agreed], *comparison.disagreement};
  if (boards.size() > 1) finding.batch.assign(boards.begin(), boards.end());
  return finding;
}

/// The shrinking itself. It runs the game's own code, and so runs in a worker.
class FindingShrinker {
 public:
  FindingShrinker(const Input& input, const Rules& rules, const AnyEngine& engine,
                  const Simplification& plan, Progress& progress)
      : comparer_(rules, engine, progress),
        input_(reporting_to(progress, input)),
        plain_rules_(rules),
        engine_(engine),
        plan_(plan),
        progress_(progress) {
    input_.effort = effort_of_playing(comparer_.rules());
  }

  /// `keep` gets each batch that is better than the last. Returns whether it was cut short.
  bool shrink(const Finding& finding, const KeepBatch& keep) {
    if (plan_.is_mutant) return shrink_mutant(finding.board, keep);
    // Every try that hangs is waited out, so a hang gets fewer tries and less patience.
    const Kind kind = finding.disagreement.kind;
    const auto fails_alike = [&](std::span<const AnyBoard> boards) {
      progress_.enter(Activity::harness);
      const auto found = compare_apart(plain_rules_, engine_, boards,
                                       kind == Kind::hang ? kPatienceWithAHang : kPatienceWithATry)
                             .disagreement;
      return found && found->kind == kind;
    };
    const Budget budget = budget_of(kind == Kind::hang ? plan_.tries / 10 : plan_.tries, keep);
    if (!finding.batch.empty())
      return shrink_batch(input_, finding.batch, fails_alike, budget, keep);
    const auto fails_alone = [&](const AnyBoard& board) { return fails_alike({&board, 1}); };
    return fuzz::shrink(input_, finding.board, fails_alone, budget).is_cut_short;
  }

 private:
  [[nodiscard]] Budget budget_of(int tries, const KeepBatch& keep) const {
    return {plan_.seed, tries, plan_.deadline,
            [&keep](const AnyBoard& board) { keep({&board, 1}); }};
  }

  bool shrink_mutant(const AnyBoard& found, const KeepBatch& keep) {
    const Property parts = [&](const AnyBoard& board) {
      return comparer_.compare({&board, 1}, Shortcuts::none).disagreement.has_value();
    };
    const Property answers_wrongly = [&](const AnyBoard& board) {
      const std::string right = right_answer(comparer_.rules(), board);
      progress_.enter(Activity::engine);
      return play_out(engine_, board).answer != right;
    };
    std::optional<AnyBoard> telling;
    if (answers_wrongly(found)) telling = found;
    if (!telling) telling = find_small(input_, answers_wrongly, {plan_.seed, 1500, plan_.deadline});
    for (const AnyBoard& known : plan_.corpus) {
      if (!telling && !plan_.deadline.passed() && answers_wrongly(known)) telling = known;
    }
    const AnyBoard& start = telling ? *telling : found;
    keep({&start, 1});
    const bool is_long = weigh(input_, start, kLongGame).effort > kLongGame;
    return fuzz::shrink(input_, start, telling ? answers_wrongly : parts,
                        budget_of(is_long ? 1200 : 2500, keep))
        .is_cut_short;
  }

  Comparer comparer_;
  Input input_;
  const Rules& plain_rules_;
  const AnyEngine& engine_;
  const Simplification& plan_;
  Progress& progress_;
};

// What a FindingShrinker's worker sends last. All before are batches.
constexpr std::string_view kFinished = "";
constexpr std::string_view kCutShort = "\n";

/// Leaves the text of the smallest batch in `best`. Returns why it stopped early, if it did.
std::string shrink_apart(const Input& input, const Rules& rules, const AnyEngine& engine,
                         const Simplification& plan, const Finding& finding,
                         std::string& best) try {
  Worker worker([&](Progress& progress, const Worker::Send& send) {
    const bool is_cut_short = FindingShrinker(input, rules, engine, plan, progress)
                                  .shrink(finding, [&](std::span<const AnyBoard> boards) {
                                    send(write_boards(input, boards));
                                  });
    send(std::string(is_cut_short || plan.deadline.passed() ? kCutShort : kFinished));
  });
  while (true) {
    Message message = worker.next();
    if (const auto* failure = std::get_if<WorkerFailure>(&message))
      return describe(*failure, engine.name);
    auto& text = std::get<std::string>(message);
    if (text == kFinished) return "";
    if (text == kCutShort)
      return plan.deadline.passed() ? say("its time ran out") : say("its tries ran out");
    best = std::move(text);
  }
} catch (const Interrupted&) {
  return say("it was interrupted");
}

}  // namespace

Finding pin_down(const Rules& rules, const AnyEngine& engine, std::span<const AnyBoard> boards,
                 const Comparison& comparison) {
  const std::size_t blamed = comparison.boards_agreed;
  const Disagreement& seen = comparison.disagreement.value();
  std::vector<std::span<const AnyBoard>> candidates{boards.subspan(blamed, 1)};
  // A crash in a shortcut names only the first board of its batch, so the others are tried too.
  const bool died = seen.kind == Kind::crash || seen.kind == Kind::hang;
  for (std::size_t i = 1; died && i < boards.size(); ++i)
    candidates.push_back(boards.subspan(i, 1));
  candidates.push_back(boards);
  for (const std::span<const AnyBoard> candidate : candidates) {
    if (std::optional<Finding> again = finding_in(rules, engine, candidate))
      return *std::move(again);
  }
  return {.board = boards[blamed], .disagreement = seen, .repeats = false};
}

void simplify(const Input& input, const Rules& rules, const AnyEngine& engine,
              const Simplification& plan, Finding& finding) {
  if (finding.disagreement.kind == Kind::game_died) return;
  std::string best;
  const std::string cut_short =
      finding.repeats ? shrink_apart(input, rules, engine, plan, finding, best) : "";
  const InterruptionHeld held;  // The rest is short, and without it the work would be lost.
  try {
    if (!best.empty())
      finding = finding_in(rules, engine, parse_boards(input, best, "board")).value_or(finding);
    finding.cut_short = cut_short;
  } catch (const Error& error) {
    finding.cut_short =
        say("the game's `shrinks` gave a board that is invalid: {reason}", error.what());
  }
  finding.has_answer = std::holds_alternative<std::string>(run_apart([&](Progress& progress) {
    return right_answer(reporting_to(progress, rules), finding.board);
  }));
}

}  // namespace lockstep::fuzz
