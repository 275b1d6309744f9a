#include "cli/rules/rule_page.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/language/language.h"
#include "cli/terminal/rules_text.h"
#include "fuzz/corpus/corpus.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

constexpr std::string_view kRulePage = R"(# *Toads*

A toad **hops**, as in
[the old game](https://example.org) &amp; in `frogs`.

```
N    1 ≤ N ≤ 9
K    the toads, of which there is at least one
```

| Rule | What it says |
|:--|---|
| `hop` | A toad hops \|dr\| + \|dc\| cells, or `a \| b` of them if it is tired. |
| `rest` in `toads` | It rests. |
| `rest` in `toads-2` | It never rests. |

## Notes

3. Third
4. Fourth

| Tile | Meaning |
|---|---|
| 0 | water |
)";

TEST(RulePage, IsShownWrappedAndWithNoMarkup) {
  EXPECT_EQ(cli::describe_passages(cli::parse_rule_page(kRulePage, "toads").passages,
                                   cli::Style(false, 40)),
            R"(Toads

A toad hops, as in the old game & in
'frogs'.

  N    1 ≤ N ≤ 9
  K    the toads, of which there is at
       least one

  hop   A toad hops |dr| + |dc| cells,
        or 'a | b' of them if it is
        tired.
  rest  It rests.

Notes

  3. Third
  4. Fourth
  • 0: water
)");
}

TEST(RulePage, GivesRulesInTheOrderAskedForAndSkipsUnknownNames) {
  const std::vector<cli::Passage> rules =
      cli::parse_rule_page(kRulePage, "toads-2").rules_named({"rest", "swim", "hop"});
  ASSERT_EQ(rules.size(), 2U);
  EXPECT_EQ(rules[0].text, "It never rests.");
  EXPECT_EQ(rules[1].name, "hop");
}

TEST(RulePage, IsTheGamesOwnIfItHasOneAndInEnglishIfItHasNoOther) {
  constexpr std::array<EmbeddedFile, 3> kFiles{
      {{"toads.md", "Toads"}, {"ko/toads.md", "두꺼비"}, {"toads-3.md", "Third"}}};
  const auto title_of = [&](const char* name, const char* language) {
    AnyGame game;
    game.name = name;
    game.rule_pages = kFiles;
    return cli::describe_passages(cli::rule_page_of(game, language).passages, cli::Style());
  };
  EXPECT_EQ(title_of("toads", "ko"), "두꺼비\n");
  EXPECT_EQ(title_of("toads", "fr"), "Toads\n");
  EXPECT_EQ(title_of("toads-2", "ko"), "두꺼비\n");
  EXPECT_EQ(title_of("toads-3", "ko"), "Third\n");
  EXPECT_EQ(title_of("frogs", "en"), "");
}

using RulePages = EachGame;

TEST_P(RulePages, EachLanguageHasTheSameRulesInItsOwnWords) {
  const cli::RulePage english = cli::rule_page_of(game(), kEnglish);
  const std::vector<std::string> names = english.rule_names();
  ASSERT_THAT(names, Not(IsEmpty()));
  ASSERT_EQ(english.rules_named(names).size(), names.size()) << "a rule has two rows";
  for (const std::string& language : languages_of(harness_translations())) {
    if (language == kEnglish) continue;
    const cli::RulePage page = cli::rule_page_of(game(), language);
    ASSERT_EQ(page.rule_names(), names) << language;
    for (const std::string& name : names)
      EXPECT_NE(page.rules_named({name}).at(0).text, english.rules_named({name}).at(0).text);
  }
}

TEST_P(RulePages, LeaveNoMarkupAndFitATerminal) {
  for (const std::string& language : languages_of(harness_translations())) {
    const std::string text =
        cli::describe_passages(cli::rule_page_of(game(), language).passages, cli::Style());
    for (const std::string_view line : lines_of(text)) {
      EXPECT_FALSE(contains_any(line, {"`", "**", "--|", "](", "## "})) << line;
      EXPECT_LE(width_of(line), cli::Style::kUsualWidth) << line;
    }
  }
}

/// Of the events in the corpus's short games. An event may name another rule than its kind does.
std::set<std::string> rules_of_events(const AnyGame& game) {
  constexpr std::int64_t kMostEffort = 3000;
  std::set<std::string> rules;
  for (const fuzz::Case& each : fuzz::shipped_corpus(game).cases) {
    if (game.input.effort(each.board, kMostEffort) > kMostEffort) continue;
    const auto play = fuzz::rules_of(game).reference.start(each.board);
    play->narrate_to([&](const Narration& event, const void*) { rules.insert(event.rule); });
    while (!play->over()) play->advance();
  }
  return rules;
}

TEST_P(RulePages, HaveEveryRuleThatAMutantASituationOrAnEventNames) {
  std::set<std::string> named = rules_of_events(game());
  ASSERT_THAT(named, Not(IsEmpty()));
  for (const Label& label : fuzz::mistakes_of(game())) named.insert(label.rule);
  for (const Label& label : fuzz::situations_of(game()).labels) named.insert(label.rule);
  const std::vector<std::string> names = cli::rule_page_of(game(), kEnglish).rule_names();
  for (const std::string& rule : named) EXPECT_EQ(std::ranges::count(names, rule), 1) << rule;
}

FOR_EACH_GAME(RulePages);

}  // namespace
}  // namespace lockstep::test
