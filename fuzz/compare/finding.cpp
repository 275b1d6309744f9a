#include "fuzz/compare/finding.h"

#include <utility>

#include <lockstep/message.h>

#include "fuzz/compare/finding_shrinker.h"

namespace lockstep::fuzz {
namespace {

using Kind = Disagreement::Kind;

/// What these boards show when they are played afresh.
std::optional<Finding> finding_in(const Rules& rules, const AnyEngine& engine,
                                  std::span<const AnyBoard> boards) {
  const Comparison comparison = compare_apart(rules, engine, boards);
  if (!comparison.disagreement) return std::nullopt;
  Finding finding{boards[comparison.boards_agreed], *comparison.disagreement};
  if (boards.size() > 1) finding.batch.assign(boards.begin(), boards.end());
  return finding;
}

// What a FindingShrinker's worker sends last. All before are batches.
constexpr std::string_view kFinished = "";
constexpr std::string_view kCutShort = "\n";

struct Attempt {
  std::string best{};       ///< The text of the smallest batch.
  std::string cut_short{};  ///< Why it stopped early, if it did.
  bool has_engine_died = false;
};

void shrink_in_worker(const Shrinking& shrinking, const Finding& finding, Attempt& attempt) try {
  const Deadline& deadline = shrinking.plan.deadline;
  const auto body = [&](Progress& progress, const Worker::Send& send) {
    const bool is_cut_short =
        FindingShrinker(shrinking, finding, progress).shrink([&](std::span<const AnyBoard> boards) {
          send(write_boards(shrinking.input, boards));
        });
    send(std::string(is_cut_short || deadline.passed() ? kCutShort : kFinished));
  };
  for (Worker worker(body, {shrinking.rules.patience, Voice::silent}); attempt.cut_short.empty();) {
    Message message = worker.next();
    if (const auto* failure = std::get_if<WorkerFailure>(&message)) {
      attempt.cut_short = describe(*failure, shrinking.engine.name);
      attempt.has_engine_died = failure->activity <= Activity::reference;
    } else if (auto& text = std::get<std::string>(message); text == kCutShort) {
      attempt.cut_short = deadline.passed() ? say("its time ran out") : say("its tries ran out");
    } else if (text == kFinished) {
      return;
    } else {
      attempt.best = std::move(text);
    }
  }
} catch (const Interrupted&) {
  attempt.cut_short = say("it was interrupted");
}

/// Returns false if the tries were upset by an engine that died or remembered.
bool shrink_finding(const Shrinking& shrinking, Finding& finding) {
  Attempt attempt;
  shrink_in_worker(shrinking, finding, attempt);
  const InterruptionHeld held;  // The rest is short, and without it the work would be lost.
  try {
    const std::optional<Finding> smaller =
        attempt.best.empty() ? finding
                             : finding_in(shrinking.rules, shrinking.engine,
                                          parse_boards(shrinking.input, attempt.best, "board"));
    finding = smaller.value_or(finding);
    finding.cut_short = attempt.cut_short;
    return smaller && !attempt.has_engine_died;
  } catch (const Error& error) {
    finding.cut_short =
        say("the game's `shrinks` gave a board that is invalid: {reason}", error.what());
    return true;
  }
}

/// What a job gives, unless it dies.
std::optional<std::string> result_of(const std::function<std::string(Progress&)>& job,
                                     const Rules& rules) {
  Message message = run_apart(job, {rules.patience, Voice::silent});
  auto* const text = std::get_if<std::string>(&message);
  return text != nullptr ? std::optional(std::move(*text)) : std::nullopt;
}

std::optional<std::string> answer_to(const Rules& rules, const AnyEngine& engine,
                                     const AnyBoard& board) {
  const auto ask = [&](Progress& progress) {
    progress.enter(Activity::engine);
    return play_out(engine, board).answer;
  };
  return result_of(ask, rules);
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
  const bool has_game_died = finding.disagreement.kind == Kind::game_died;
  if (has_game_died && finding.disagreement.is_stuck) return;
  const bool may_share = !finding.disagreement.is_fatal() && finding.batch.empty();
  Shrinking shrinking{input, rules, engine, plan, may_share ? Tries::together : Tries::apart};
  if (finding.repeats && !shrink_finding(shrinking, finding) && may_share) {
    shrinking.tries = Tries::apart;
    shrink_finding(shrinking, finding);
  }
  const InterruptionHeld held;
  finding.answer = answer_to(rules, rules.reference, finding.board);
  if (!finding.answer && has_game_died) finding.answer = answer_to(rules, engine, finding.board);
  if (!finding.repeats || !finding.batch.empty() || !finding.cut_short.empty()) return;
  const auto hide = [&](Progress& progress) {
    return FindingShrinker(shrinking, finding, progress).hide_free_values();
  };
  finding.free_values = result_of(hide, rules).value_or("");
}

}  // namespace lockstep::fuzz
