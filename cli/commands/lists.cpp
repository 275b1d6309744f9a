#include <algorithm>

#include "cli/commands/commands.h"
#include "cli/json.h"

namespace lockstep::cli {
namespace {

int list_topics(const Context& context, std::span<const Topic> topics) {
  std::size_t name_width = 0;
  std::size_t rule_width = 0;
  for (const Topic& topic : topics) {
    name_width = std::max(name_width, topic.name.size());
    rule_width = std::max(rule_width, topic.rule.size());
  }
  for (const Topic& topic : topics) {
    if (context.options.json) {
      context.console.write(json_line(topic));
    } else {
      context.console.line("{:{}}  {:{}}  {}", topic.name, name_width, topic.rule, rule_width,
                           topic.description);
    }
  }
  return kAllAgreed;
}

}  // namespace

int list_games(const Context& context) {
  for (const AnyGame& game : context.games) {
    context.console.line("{:12}{}", game.name + "  ", game.title);
  }
  return kAllAgreed;
}

int list_mutants(const Context& context) { return list_topics(context, context.game().mutants); }

int list_situations(const Context& context) {
  return list_topics(context, context.game().situations);
}

}  // namespace lockstep::cli
