// `manual`, `completion`, and `complete`, which the completion scripts call.

#include "cli/commands/commands.h"
#include "cli/manual/completion.h"
#include "cli/manual/man_page.h"

namespace lockstep::cli {
namespace {

std::string bare_name(const Context& context) { return fs::path(context.program).filename(); }

}  // namespace

int print_man_page(const Context& context) {
  context.console.write(man_page(syntax_of(bare_name(context), context.games), context.games));
  return kAllAgreed;
}

int print_completion(const Context& context) {
  context.console.write(completion_script(context.options.shell.value(), bare_name(context)));
  return kAllAgreed;
}

int print_candidates(const Context& context) {
  const Command syntax = syntax_of(context.program, context.games);
  for (const std::string& word : candidates_for(syntax, context.games, context.options.words))
    context.console.line(word);
  return kAllAgreed;
}

}  // namespace lockstep::cli
