#include "check/explain/lines.h"

#include <algorithm>

#include "base/sort_stably.h"
#include "base/text.h"
#include "check/code/code.h"

namespace lockstep::check {
namespace {

constexpr std::size_t kMostLinesNamed = 3;
/// Whoever reads a line sees this many on each side of it.
constexpr int kLinesAround = 3;

std::string function_at(const Code& code, int line) {
  const Statement* const statement = code.statement_at(line);
  if (statement == nullptr) return "";
  const Statement* const function =
      statement->kind == Construct::function ? statement : statement->inside(Construct::function);
  return function != nullptr ? std::string(code.name_of(*function)) : "";
}

}  // namespace

std::vector<SuspectLine> suspects_from(const Mending& mending, Verdict verdict) {
  std::vector<SuspectLine> suspects;
  if (const std::optional<Mend>& mend = mending.mend) {
    const std::string boards = count_boards(mend->boards);
    // One other program's answers need not be right.
    const std::string why =
        verdict == Verdict::differs
            ? say("With a change here, the answers agree on all {boards} tried.", boards)
            : say("With a change here, your program is right on all {boards} tried.", boards);
    for (const int line : mend->lines) suspects.push_back({line, Reason::mend, why});
  }
  if (mending.near) {
    const auto& [line, trial] = *mending.near;
    suspects.push_back({line, Reason::near_mend,
                        say("A small change here mends {mended} of {failing} failing boards, and "
                            "spoils {spoiled} of {passing} others.",
                            trial.mended, trial.failing, trial.spoiled, trial.passing)});
  }
  return suspects;
}

std::vector<SuspectLine> lines_to_name(std::vector<SuspectLine> suspects, const Program& program) {
  const Source& source = program.source.value();
  // A language that has no watcher is not read either, and may still name the line of a crash.
  const bool is_read = program.build_watched != nullptr;
  const Code code(is_read ? std::string_view(source.text) : "", source.language->syntax);
  std::erase_if(suspects, [&](const SuspectLine& suspect) {
    return suspect.line <= 0 || (is_read && code.has_only_braces(suspect.line));
  });
  sort_stably(suspects, &SuspectLine::reason);
  if (suspects.empty() || suspects.front().reason >= Reason::mostly_in_failures) return {};
  std::vector<SuspectLine> lines;
  for (SuspectLine& suspect : suspects) {
    const bool is_beside_a_mend =
        suspects.front().reason == Reason::mend && suspect.reason != Reason::mend;
    const bool is_seen = std::ranges::any_of(lines, [&](const SuspectLine& other) {
      return std::abs(other.line - suspect.line) <= kLinesAround;
    });
    if (is_beside_a_mend || is_seen || lines.size() == kMostLinesNamed) continue;
    if (is_read) suspect.function = function_at(code, suspect.line);
    lines.push_back(suspect);
  }
  return lines;
}

}  // namespace lockstep::check
