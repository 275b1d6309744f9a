#include "cli/page/story/story_data.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/text.h"
#include "cli/page/story/room.h"
#include "cli/terminal/diagnosis_text.h"
#include "cli/terminal/mend_text.h"

namespace lockstep::cli {
namespace {

constexpr std::size_t kRoomForSentences = 4'000;

/// The known mistakes that together give all of the program's answers.
check::Match match_of(const check::ShownRun& finding) {
  if (!finding.diagnosis || finding.diagnosis->matches.empty()) return {};
  return finding.diagnosis->matches.front();
}

/// The mistake and the line if they are known, and else what the diagnosis opens with.
std::string gist_of(const CheckResult& result, const check::Match& match,
                    const std::string& cause) {
  std::vector<std::string> sentences;
  for (const std::size_t mistake : match) {
    sentences.push_back(
        say("Your mistake: {description}", fuzz::mistakes_of(*result.game)[mistake].description));
  }
  if (!cause.empty()) sentences.push_back(cause);
  if (!sentences.empty()) return joined(sentences, " ");
  for (const std::string& line : describe_diagnosis(result)) {
    sentences.push_back(single_spaced(line));
    if (!line.ends_with(':')) break;
  }
  return joined(sentences, " ");
}

/// A lead is no proof, so only a match names a rule. Of two mistakes, the first difference is known
/// to come from one only if the board shows that one alone.
std::string rule_at_first_difference(const CheckResult& result, const check::ShownRun& finding,
                                     const check::Match& match) {
  if (match.empty() || !finding.diagnosis) return "";
  const std::span<const Label> mistakes = fuzz::mistakes_of(*result.game);
  if (match.size() == 1) return mistakes[match.front()].rule;
  const Input& input = result.game->input;
  for (const check::Likeness& likeness : finding.diagnosis->likenesses) {
    if (likeness.example && input.write(likeness.example->board) == input.write(finding.board()))
      return mistakes[likeness.mistake].rule;
  }
  return "";
}

/// The rules of the match, or else that of the likeliest lead.
Json quotes_data(const CheckResult& result, const check::Match& match) {
  Json quotes = Json::array();
  for (const Passage& rule : result.quoted_rules) {
    const auto breaks_it = [&](std::size_t mistake) {
      return fuzz::mistakes_of(*result.game)[mistake].rule == rule.name;
    };
    if (match.empty() ? quotes.empty() : std::ranges::any_of(match, breaks_it))
      quotes.push_back({{"rule", rule.name}, {"text", rule.text}});
  }
  return quotes;
}

}  // namespace

Json story_data(const CheckResult& result, const check::ShownRun& finding) {
  const check::Match match = match_of(finding);
  const std::optional<check::Mend>& mend = finding.mending.mend;
  const check::Verdict verdict = result.report.verdict;
  const std::string cause = mend ? name_the_cause(*mend, verdict) : "";
  const std::optional<check::WrongTurn>& wrong = finding.location.wrong_turn;
  return {{"gist", Room(kRoomForSentences).take(gist_of(result, match, cause))},
          {"rule", rule_at_first_difference(result, finding, match)},
          {"quotes", quotes_data(result, match)},
          {"isMatched", !match.empty()},
          {"value", wrong ? Room(kRoomForSentences).take(wrong->finding) : ""},
          {"mend", mend ? name_the_effect(*mend, verdict) : ""}};
}

}  // namespace lockstep::cli
