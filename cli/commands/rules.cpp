#include "base/error.h"
#include "base/language/language.h"
#include "base/names.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/json/json.h"
#include "cli/rules/rule_page.h"
#include "cli/terminal/rules_text.h"
#include "fuzz/format/format_file.h"

namespace lockstep::cli {
namespace {

std::string find_rule(const AnyGame& game, const RulePage& page, const std::string& typed) {
  const std::vector<std::string> names = page.rule_names();
  if (names.empty()) fail("the page of {game} names no rules", game.name);
  for (const std::string& name : names) {
    if (folded_name(name) == folded_name(typed)) return name;
  }
  refuse_name(say("{game} has no rule '{name}'", game.name, printable_line(typed)),
              close_name(typed, names), say("Its rules are {names}", listed(names)));
}

/// The rule `limits` means little without the ranges, which are in the page's first block of code.
std::vector<Passage> passages_about(const RulePage& page, const std::string& rule) {
  std::vector<Passage> passages = page.rules_named({rule});
  for (const Passage& passage : page.passages) {
    if (rule == "limits" && passage.kind == Passage::Kind::verbatim) {
      passages.push_back(passage);
      break;
    }
  }
  return passages;
}

}  // namespace

int show_rules(const Context& context) {
  const Options& options = context.options;
  if (formats::has_format_ending(options.game))
    fail("{file} describes only an input, and has no rules", printable_line(options.game));
  const AnyGame& game = context.game();
  const RulePage page = rule_page_of(game, spoken_language());
  if (page.passages.empty()) fail("{game} has no page of rules in this program", game.name);
  const std::vector<Passage> shown =
      options.rule.empty() ? page.passages
                           : passages_about(page, find_rule(game, page, options.rule));
  if (options.json) {
    for (const Passage& passage : shown) {
      if (passage.kind == Passage::Kind::rule) context.console.write(json_line(passage));
    }
  } else {
    context.console.write(describe_passages(shown, context.console.style()));
  }
  return kAllAgreed;
}

}  // namespace lockstep::cli
