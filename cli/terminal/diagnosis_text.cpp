#include "cli/terminal/diagnosis_text.h"

#include <fmt/format.h>

#include "base/concatenate.h"
#include "base/text.h"
#include "cli/terminal/mend_text.h"
#include "cli/terminal/trace_text.h"

namespace lockstep::cli {
namespace {

using check::Diagnosis;
using check::Verdict;
using Lines = std::vector<std::string>;

constexpr std::size_t kLongestCode = 160;

Lines paragraphs(const Lines& first, const Lines& second) {
  return concatenate({first, Lines(first.empty() || second.empty() ? 0 : 1), second});
}

void describe_line(const check::Source& source, const check::SuspectLine& suspect, Lines& lines) {
  const std::string file = printable_line(source.name());
  const std::string why = printable_line(suspect.why);
  lines.push_back("  " + (suspect.function.empty()
                              ? say("{file}:{line}: {why}", file, suspect.line, why)
                              : say("{file}:{line}, in {function}(): {why}", file, suspect.line,
                                    printable_line(suspect.function), why)));
  const std::string code = single_spaced(source.line(static_cast<std::size_t>(suspect.line)));
  lines.push_back(
      fmt::format("  {:>5} | {}", suspect.line, printable_line(shortened(code, kLongestCode))));
}

std::string describe_wrong_turn(const Trace& trace, const check::WrongTurn& wrong) {
  if (!wrong.step) return say("Your program first goes wrong in turn {turn}.", wrong.turn);
  return say("Your program first goes wrong in turn {turn}, when {move}.", wrong.turn,
             trace.right.move_at(wrong.turn, *wrong.step).sentence);
}

std::string describe_last_turn(Verdict verdict, int turn, int right_turns) {
  if (turn > right_turns + 1 || (turn > right_turns && verdict == Verdict::timeout))
    return say("Your program plays on after turn {turn}, in which the game ends.", right_turns);
  if (turn > right_turns)
    return say("Your program crashes after turn {turn}, in which the game ends.", right_turns);
  return verdict == Verdict::timeout
             ? say("Your program never finishes turn {turn}.", turn)
             : say("Your program crashes once it has begun turn {turn}.", turn);
}

Lines describe_location(const CheckResult& result) {
  const check::Location& location = result.report.finding.value().location;
  Lines lines;
  if (const std::optional<check::WrongTurn>& wrong = location.wrong_turn; wrong && result.trace) {
    lines.push_back(describe_wrong_turn(*result.trace, *wrong));
    lines.push_back("  " + printable_line(wrong->finding));
  }
  if (location.last_turn && result.trace)
    lines.push_back(describe_last_turn(result.report.verdict, *location.last_turn,
                                       result.trace->right.turn_count));
  if (location.excess_turns != 0 && result.trace) {
    const int turns = result.trace->right.turn_count;
    lines.push_back(
        location.excess_turns > 0
            ? say("Your program plays on after turn {turn}, in which the game ends.", turns)
            : say("Your program stops before turn {turn}, in which the game ends.", turns));
  }
  const check::ShownRun& finding = result.report.finding.value();
  if (finding.mending.mend) return lines;
  if (lines.empty() && !finding.lines.empty()) lines.push_back(say("Where to look:"));
  for (const check::SuspectLine& suspect : finding.lines)
    describe_line(result.report.source.value(), suspect, lines);
  return lines;
}

std::string describe_mistake(const Label& mistake) {
  return "  " + say("{description} (rule: {rule}; mistake: {mutant})", mistake.description,
                    mistake.rule, mistake.name);
}

void describe_example(const CheckResult& result, const std::optional<check::Example>& example,
                      Lines& lines) {
  if (!example) return;
  const std::string board = result.game->input.write(example->board);
  if (board == result.game->input.write(result.report.finding.value().board()))
    return lines.push_back("    " + say("The board above shows it."));
  lines.push_back("    " + say("This board shows it:"));
  for (const std::string_view line : lines_of(board))
    lines.push_back(fmt::format("      {}", line));
  const std::string expected = on_one_line(example->expected);
  lines.push_back("    " +
                  (example->actual.empty()
                       ? say("Its right answer is {expected}.", expected)
                       : say("Its right answer is {expected}, and yours is {actual}.", expected,
                             printable_line(shortened(example->actual, kLongestCode)))));
}

void describe_matches(const CheckResult& result, const Diagnosis& diagnosis, Lines& lines) {
  lines.push_back(
      say("On all {boards} tried for this, {failures} of them failing, your program answers as if:",
          count_boards(diagnosis.boards), diagnosis.failures));
  for (const check::Match& match : diagnosis.matches) {
    if (&match != &diagnosis.matches.front())
      lines.push_back(say("or, since no board told them apart, as if:"));
    for (std::size_t i = 0; i < match.size(); ++i) {
      lines.push_back(describe_mistake(fuzz::mistakes_of(*result.game)[match[i]]));
      if (i < diagnosis.likenesses.size())
        describe_example(result, diagnosis.likenesses[i].example, lines);
    }
  }
}

std::string sentence_for(const check::Suspect& suspect, Verdict verdict) {
  const std::string boards = count_boards(suspect.with);
  const std::string others = counted(suspect.without, "{count} other", "{count} others");
  const std::string& description = suspect.label.description;
  if (verdict == Verdict::differs) {
    return say(
        "The answers differ only when {condition}: on {failed} of {boards} like that, and on none "
        "of {others}.",
        description, suspect.failed_with, boards, others);
  }
  if (!suspect.situation) {
    return say(
        "It fails only when {condition}: on {failed} of {boards} like that, and on none of "
        "{others}.",
        description, suspect.failed_with, boards, others);
  }
  if (verdict == Verdict::wrong_answer) {
    return say(
        "Wrong on {failed} of {boards} where {situation}, and on {failed_without} of {others}.",
        suspect.failed_with, boards, description, suspect.failed_without, others);
  }
  return say(
      "Fails on {failed} of {boards} where {situation}, and on {failed_without} of {others}.",
      suspect.failed_with, boards, description, suspect.failed_without, others);
}

std::string describe_suspect(const check::Suspect& suspect, Verdict verdict) {
  const std::string sentence = sentence_for(suspect, verdict);
  return "  " + (suspect.label.rule.empty()
                     ? sentence
                     : say("{lead} (rule: {rule})", sentence, suspect.label.rule));
}

void describe_leads(const CheckResult& result, const Diagnosis& diagnosis, Lines& lines) {
  lines.push_back(diagnosis.has_several_faults
                      ? say("It seems to have more than one fault. These are leads, not proof:")
                      : say("No known mistake matches exactly. These are leads, not proof, with "
                            "the likeliest first:"));
  for (const check::Likeness& likeness : diagnosis.likenesses) {
    lines.push_back(describe_mistake(fuzz::mistakes_of(*result.game)[likeness.mistake]));
    lines.push_back(
        "    " +
        say("Your program answers as if so on {alike} of {boards} where that would matter.",
            likeness.alike, count_boards(likeness.boards)));
    describe_example(result, likeness.example, lines);
  }
  for (const check::Suspect& suspect : diagnosis.suspects) {
    lines.push_back(describe_suspect(suspect, result.report.verdict));
    describe_example(result, suspect.example, lines);
    if (suspect.turn > 0 && !suspect.example)
      lines.push_back("    " +
                      say("On the board shown, that happens in turn {turn}.", suspect.turn));
  }
}

Lines describe_rules(const CheckResult& result, const Diagnosis& diagnosis) {
  const check::Location& location = result.report.finding.value().location;
  Lines lines;
  const bool is_matched = !diagnosis.matches.empty() && result.trace;
  if (is_matched) {
    describe_matches(result, diagnosis, lines);
    lines = concatenate({lines, describe_divergence(*result.trace)});
  } else if (!diagnosis.suspects.empty() || !diagnosis.likenesses.empty()) {
    describe_leads(result, diagnosis, lines);
  } else if (!result.report.finding.value().mending.mend) {
    lines.push_back(
        say("No single rule explains this: it fails on {failures} of {boards} tried for this.",
            diagnosis.failures, count_boards(diagnosis.boards)));
  }
  if (!is_matched && diagnosis.first_wrong_turn && !location.wrong_turn && !location.last_turn &&
      result.report.verdict != Verdict::crash) {
    lines.push_back(say("Stopped after each turn, the board shown first goes wrong in turn {turn}.",
                        *diagnosis.first_wrong_turn));
  }
  if (diagnosis.stop == check::Stop::out_of_time) {
    lines.push_back(
        say("The time ran out before all boards for the diagnosis were tried, so another run may "
            "say more."));
  }
  return lines;
}

Lines describe_quotes(const CheckResult& result, std::size_t width) {
  if (result.quoted_rules.empty()) return {};
  Lines lines{say("What the rules say:")};
  for (const Passage& rule : result.quoted_rules) {
    std::string margin = "  ";
    for (const std::string& line : wrapped(rule.name + ": " + rule.text, width - 4)) {
      lines.push_back(margin + line);
      margin = "    ";
    }
  }
  lines.push_back(say("Read them all with: {command}", result.rules_command));
  return lines;
}

Lines describe_findings(const CheckResult& result, std::size_t width) {
  const std::optional<Diagnosis>& diagnosis = result.report.finding.value().diagnosis;
  Lines location = describe_location(result);
  if (!diagnosis) return location;
  if (!result.game->rules) {
    for (const check::Suspect& suspect : diagnosis->suspects)
      location.insert(location.begin(), sentence_for(suspect, result.report.verdict));
    return location;
  }
  const Lines rules =
      paragraphs(describe_rules(result, *diagnosis), describe_quotes(result, width));
  // A known mistake is the cause, and a line only shows where.
  return diagnosis->matches.empty() ? paragraphs(location, rules) : paragraphs(rules, location);
}

}  // namespace

std::vector<std::string> describe_diagnosis(const CheckResult& result, std::size_t width) {
  if (!result.report.finding) return {};
  const std::optional<check::Mend>& mend = result.report.finding->mending.mend;
  return paragraphs(mend ? describe_mend(*mend, result.report.verdict) : Lines(),
                    describe_findings(result, width));
}

std::optional<Focus> focus_of(const CheckResult& result) {
  if (!result.report.finding || !result.report.finding->diagnosis) return std::nullopt;
  const Diagnosis& diagnosis = *result.report.finding->diagnosis;
  const check::Location& location = result.report.finding->location;
  if (!diagnosis.matches.empty() && result.trace && result.trace->divergence)
    return Focus{result.trace->divergence->turn, result.trace->divergence->move.right};
  if (location.wrong_turn) return Focus{location.wrong_turn->turn, location.wrong_turn->step};
  for (const check::Suspect& suspect : diagnosis.suspects) {
    if (suspect.turn > 0) return Focus{suspect.turn, suspect.step};
  }
  const std::optional<int> turn =
      location.last_turn ? location.last_turn : diagnosis.first_wrong_turn;
  return turn ? std::optional(Focus{*turn}) : std::nullopt;
}

}  // namespace lockstep::cli
