#include "cli/commands/check/check_one.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/language/language.h"
#include "base/text.h"
#include "check/build/command.h"
#include "cli/arguments/command_line.h"
#include "cli/commands/outputs.h"
#include "cli/commands/which_format.h"
#include "cli/json/json.h"
#include "cli/page/page.h"
#include "cli/rules/rule_page.h"
#include "cli/terminal/check_text.h"

namespace lockstep::cli {
namespace {

check::Request request_for(const Context& context, const CheckJob& job) {
  const Options& options = context.options;
  check::Request request{
      .file = job.file,
      .command = options.command,
      .flags = check::split_flags(options.flags.value_or("")),
      .against = options.against,
      .validator = options.validator,
      .generator = options.generator,
      .games = options.against.empty() ? context.games : std::span<const AnyGame>(),
      .seed = context.seed(),
      .cases = options.cases,
      .seconds = options.seconds,
      .jobs = context.jobs(),
      .time_limit = options.time_limit,
      .memory_limit_mb = options.memory_limit,
      .is_confined = job.is_confined,
      .forgives_edits = options.forgive_edits,
      .fresh = options.fresh,
      .sanitize = !options.no_sanitize};
  request.on_progress = [&](std::string_view activity, std::uint64_t boards) {
    if (job.on_progress) job.on_progress();
    context.console.progress(
        boards == 0 ? std::string(activity)
                    : say("{activity} ({boards} tried)", activity, count_boards(boards)));
  };
  request.on_last_failure_fixed = [&] {
    if (!options.json)
      context.console.line(
          say("The board that failed last time is right now. Looking for others."));
  };
  return request;
}

/// Which boards to try again. The one that failed last time comes from no seed, nor does a slow
/// one.
std::vector<std::string> boards_to_repeat(const Options& options, const CheckResult& result,
                                          const check::LastFailure& last_failure) {
  const check::Report& report = result.report;
  const std::string seed = std::to_string(result.seed);
  if (options.input) return {"--seed", seed, "--input", *options.input};
  if (report.tried.is_last_failure_fixed.value_or(true) && !report.tried.is_from_timing)
    return {"--seed", seed, "--cases", std::to_string(report.tried.cases_to_repeat)};
  const bool takes_one_board =
      report.finding.value().test.boards.size() == 1 && report.verdict != check::Verdict::flaky;
  if (!takes_one_board) return {};
  const std::string board = result.game->input.write(report.finding.value().board());
  return {"--seed", seed, "--input", last_failure.keep(board)};
}

/// Empty if the input is short, or if no file can be written, so that it is printed whole.
std::string file_for_long_input(const Options& options, const check::Report& report,
                                const check::LastFailure& last_failure) {
  const std::optional<check::ShownRun>& shown = report.shown();
  if (!shown || options.json || lines_of(shown->input).size() <= kMostLinesOfData) return "";
  if (options.input && fs::is_regular_file(*options.input)) return *options.input;
  const fs::path file = last_failure.keep(shown->input);
  return fs::is_regular_file(file) ? file : "";
}

std::string repeat_command(const Context& context, const CheckResult& result,
                           const check::LastFailure& last_failure) {
  const Options& options = context.options;
  std::vector<std::string> words{context.program, "check"};
  if (!options.format && result.game->name != kNoPuzzle) words.push_back(result.game->name);
  const auto add = [&](const char* option, const auto& value) {
    if (value) words.insert(words.end(), {option, fmt::format("{}", *value)});
  };
  add("--cmd", options.command);
  if (!options.command)
    words.push_back(result.solution.starts_with('-') ? "./" + result.solution : result.solution);
  for (const std::string& other : options.against) words.insert(words.end(), {"--against", other});
  add("--format", options.format);
  add("--valid", options.validator);
  add("--gen", options.generator);
  std::ranges::copy(boards_to_repeat(options, result, last_failure), std::back_inserter(words));
  add("--time-limit", options.time_limit);
  add("--memory-limit", options.memory_limit);
  add("--flags", options.flags);
  add("--corpus", options.corpus);
  if (options.fresh) words.emplace_back("--fresh");
  if (options.no_sanitize) words.emplace_back("--no-sanitize");
  if (options.forgive_edits) words.emplace_back("--forgive-edits");
  if (options.unconfined) words.emplace_back("--unconfined");
  return shell_command(words);
}

/// The game on the board that is shown, beside the mutant that matched or else the program's own.
std::optional<Trace> trace_of(const Rules& rules, const check::Report& report) try {
  const std::optional<check::ShownRun>& shown = report.shown();
  if (!shown) return std::nullopt;
  if (!shown->diagnosis || shown->diagnosis->matches.empty()) {
    Trace trace = make_trace(rules, shown->board(), nullptr);
    if (const std::optional<check::WrongTurn>& wrong = shown->location.wrong_turn)
      fuzz::add_own_game(trace, say("your program"), wrong->turn, wrong->scene);
    return trace;
  }
  const AnyEngine mutant = rules.mutate(shown->diagnosis->matches.front());
  return make_trace(rules, shown->board(), &mutant);
} catch (const Interrupted&) {
  return std::nullopt;  // The finding is still shown.
}

void quote_rules(const Context& context, const check::Diagnosis& diagnosis, CheckResult& result) {
  const AnyGame& game = *result.game;
  result.quoted_rules = rule_page_of(game, spoken_language())
                            .rules_named(check::rules_named(fuzz::mistakes_of(game), diagnosis));
  CommandLine command{{context.program, "rules", game.name}};
  command.value("--lang", context.options.language);
  result.rules_command = shell_command(command.words);
}

/// It may have a count of one case before it, as a finding has for a program that reads a count.
AnyBoard board_given(const AnyGame& game, const std::string& text, const std::string& name) try {
  return fuzz::parse_board(game.input, text, name, &game.oracle);
} catch (const Error&) {
  if (!text.starts_with("1\n") && !text.starts_with("1\r")) throw;
  return fuzz::parse_board(game.input, text.substr(1), name, &game.oracle);
}

void check_as_its_game(const Context& context, const CheckJob& job, check::Request& request,
                       CheckResult& result) {
  const Options& options = context.options;
  const AnyGame& game = *result.game;
  const check::LastFailure last_failure(
      game, options.command ? fs::current_path().native() + *options.command
                            : fs::absolute(job.file).lexically_normal().native());
  if (result.recognition) request.mentioned = result.recognition->mentioned;
  request.corpus = check::most_telling_first(game, context.corpus(game));
  if (job.input) {
    request.input =
        board_given(game, *job.input,
                    options.input == "-" ? say("standard input") : options.input.value_or(""));
  } else if (!options.seed) {
    request.last_failure = last_failure.load();
  }

  if (!options.json) {
    request.on_finding = [&](const check::Report& so_far) {
      result.report = so_far;
      result.notes_printed = so_far.notes.size();
      result.input_file = file_for_long_input(options, so_far, last_failure);
      context.console.write(describe_verdict(result, context.console.style()));
    };
  }

  const check::Report& report = result.report = check::check_solution(game, request);
  if (report.finding) {
    const InterruptionHeld held;
    last_failure.store({report.finding->test, report.verdict});
  } else if (report.tried.is_last_failure_fixed == true) {
    last_failure.forget();
  }
  result.input_file = file_for_long_input(options, report, last_failure);
  result.repeat = repeat_command(context, result, last_failure);
  if (game.rules) result.trace = trace_of(*game.rules, report);
  if (report.finding && report.finding->diagnosis)
    quote_rules(context, *report.finding->diagnosis, result);
}

void recognize(const check::Shortlist& shortlist, const check::Request& request,
               CheckResult& result) try {
  const check::Recognition& recognition =
      result.recognition.emplace(check::recognize_game(shortlist, request));
  result.game = recognition.game;
  if (recognition.crashes_at_once) {
    result.report = {check::Verdict::crash, recognition.why_none};
  } else {
    result.skipped = recognition.why_none;
  }
} catch (const check::CompileError& error) {
  result.game = shortlist.given;
  result.report = check::report_of(error);
}

/// Returns the path of the board.
std::string save(const CheckResult& result, const fs::path& folder) {
  AnyGame game = *result.game;
  game.oracle.answer = [&](const AnyBoard& /*board*/) {
    return result.report.finding.value().answer;
  };
  const check::TestCase& test = result.report.finding.value().test;
  const std::string name =
      fuzz::finding_name(game.input, test.board(), to_string(result.report.verdict));
  const InterruptionHeld held;
  return fuzz::CorpusWriter(game, folder)
      .save(test.board(), name, test.boards.size() > 1 ? test.boards : std::span<const AnyBoard>())
      .path;
}

}  // namespace

CheckResult check_one(const Context& context, const CheckJob& job) {
  check::Request request = request_for(context, job);
  CheckResult result{.solution = context.options.command.value_or(job.file), .seed = request.seed};
  if (context.options.against.empty()) {
    const AnyGame* const only = context.games.size() == 1 ? &context.games.front() : nullptr;
    result.game = context.options.game.empty() ? only : &context.game();
    if (result.game == nullptr || job.is_from_folder)
      recognize({context.games, result.game, job.is_from_folder}, request, result);
  } else {
    find_puzzle(context, job.file, result);
  }
  if (result.game != nullptr && result.report.verdict == check::Verdict::agrees)
    check_as_its_game(context, job, request, result);
  return result;
}

bool deliver(const Context& context, CheckResult& result) {
  const Options& options = context.options;
  // A file that cannot be written must not cost the verdict.
  bool wrote_all = true;
  if (options.save && result.report.finding) {
    wrote_all &= context.attempt([&] { result.saved = save(result, *options.save); });
  }
  if (options.html) {
    wrote_all &= context.attempt([&] {
      write_page(options, page(result));
      result.page = *options.html;
    });
  }
  const Style& style = context.console.style();
  context.console.write(options.json           ? json_line(result)
                        : result.notes_printed ? describe_rest(result, style, *result.notes_printed)
                                               : describe_check(result, style));
  return wrote_all;
}

int exit_status_of(const CheckResult& result) {
  if (result.report.verdict == check::Verdict::compile_error || !result.problem.empty())
    return kCouldNotBeDone;
  return result.report.verdict == check::Verdict::agrees ? kAllAgreed : kFoundSomething;
}

}  // namespace lockstep::cli
