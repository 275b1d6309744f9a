#include <fmt/format.h>

#include "base/error.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/json/json.h"
#include "cli/page/page.h"
#include "cli/terminal/check_text.h"

namespace lockstep::cli {
namespace {

std::string repeat_command(const Context& context, const AnyGame& game,
                           const check::Request& request, const check::Report& report) {
  const Options& options = context.options;
  std::vector<std::string> words{context.program, "check", game.name};
  if (options.command) {
    words.insert(words.end(), {"--cmd", *options.command});
  } else {
    words.push_back(options.file.starts_with('-') ? "./" + options.file : options.file);
  }
  const std::uint64_t boards = std::max(report.boards, report.sanitized_boards);
  const std::uint64_t generated = boards - std::min<std::uint64_t>(boards, request.corpus.size());
  words.insert(words.end(),
               {"--seed", std::to_string(request.seed), "--cases", std::to_string(generated)});
  if (options.time_limit) {
    words.insert(words.end(), {"--time-limit", fmt::format("{}", *options.time_limit)});
  }
  if (options.memory_limit) {
    words.insert(words.end(), {"--memory-limit", std::to_string(*options.memory_limit)});
  }
  if (options.corpus) words.insert(words.end(), {"--corpus", *options.corpus});
  if (options.fresh) words.emplace_back("--fresh");
  if (options.no_sanitize) words.emplace_back("--no-sanitize");
  return shell_command(words);
}

check::Request request_for(const Context& context, const AnyGame& game) {
  const Options& options = context.options;
  if (options.file.empty() == !options.command) {
    fail("check needs one solution: either a FILE or --cmd 'COMMAND', in quotes if it has spaces");
  }
  context.refuse_output_over_file();
  context.require_named_corpus();
  check::Request request{.file = options.file,
                         .command = options.command,
                         .seed = context.seed(),
                         .cases = options.cases,
                         .seconds = options.seconds,
                         .jobs = context.jobs(),
                         .time_limit = options.time_limit,
                         .fresh = options.fresh,
                         .sanitize = !options.no_sanitize,
                         .corpus = fuzz::boards_by_weight(game, context.corpus(game))};
  if (options.memory_limit) request.memory_limit_mb = *options.memory_limit;
  request.on_progress = [&context](std::string_view activity, std::uint64_t boards) {
    context.console.progress(
        boards == 0 ? std::string(activity)
                    : say("{activity} ({boards} tried)", activity, count_boards(boards)));
  };
  return request;
}

/// Returns the path of the board.
std::string save(const AnyGame& game, const check::Report& report, const fs::path& folder) {
  const check::Finding& finding = report.finding.value();
  const std::string name = fuzz::finding_name(game, finding.board, to_string(report.verdict));
  const InterruptionHeld held;
  return fuzz::CorpusWriter(game, folder).save(finding.board, name).path;
}

/// The game on the finding's board, beside the mutant that matched if one did.
std::optional<Trace> trace_of(const AnyGame& game, const check::Report& report) try {
  if (!report.finding) return std::nullopt;
  const std::optional<check::Diagnosis>& diagnosis = report.finding->diagnosis;
  if (!diagnosis || diagnosis->matches.empty()) {
    return make_trace(game, report.finding->board, nullptr);
  }
  const AnyEngine mutant = game.mutate(diagnosis->matches.front());
  return make_trace(game, report.finding->board, &mutant);
} catch (const Interrupted&) {
  return std::nullopt;  // The finding is still shown.
}

}  // namespace

int check_solution(const Context& context) {
  const Options& options = context.options;
  const AnyGame& game = context.game();
  const check::Request request = request_for(context, game);
  context.write_junit({});
  CheckResult result{options.command.value_or(options.file), request.seed,
                     check::check_solution(game, request)};
  const check::Report& report = result.report;
  result.repeat = repeat_command(context, game, request, report);
  result.trace = trace_of(game, report);

  // A file that cannot be written must not cost the verdict.
  bool wrote_all = true;
  const auto attempt = [&](const auto& write) {
    try {
      write();
    } catch (const Error& error) {
      context.console.warn(error.what());
      wrote_all = false;
    }
  };
  if (options.save && report.finding) {
    attempt([&] { result.saved = save(game, report, *options.save); });
  }
  if (options.html) {
    attempt([&] {
      replace_file(*options.html, page(game, result));
      result.page = *options.html;
    });
  }
  attempt([&] { context.write_junit(std::array{suite_of(game, result)}); });

  if (options.json) {
    context.console.write(json_line(game, result));
  } else {
    context.console.write(describe_check(game, result, context.console.style()));
  }
  if (!wrote_all || report.verdict == check::Verdict::compile_error) return kCouldNotBeDone;
  return report.finding ? kFoundSomething : kAllAgreed;
}

}  // namespace lockstep::cli
