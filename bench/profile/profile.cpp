#include "bench/profile/profile.h"

#include <unistd.h>

#include <algorithm>
#include <functional>
#include <map>

#include <fmt/format.h>

#include "base/error.h"
#include "base/output.h"
#include "base/progress_line.h"
#include "base/text.h"
#include "bench/boards.h"
#include "bench/loop.h"
#include "bench/profile/flame_graph.h"
#include "bench/profile/mispredictions.h"
#include "fuzz/game/names.h"

namespace lockstep::bench {
namespace {

constexpr std::size_t kHotLines = 20;
constexpr std::size_t kHotFunctions = 12;
constexpr std::size_t kMissedLines = 12;
constexpr std::size_t kCallersShown = 2;
constexpr std::size_t kMaxSourceBytes = std::size_t{16} << 20;

struct ProfileRequest {
  const AnyGame& game;
  std::string loop;
  BoardSource source;
  fs::path flame_graph;
  bool wants_branches = true;
};

ProfileRequest parse_profile(std::span<const AnyGame> games, std::span<const std::string> words) {
  Arguments arguments(words, {"--flame-graph", "--boards"});
  const bool wants_branches = !arguments.take("--no-counts");
  const BoardSource source = take_board_source(arguments);
  const std::vector<std::string>& rest = arguments.rest();
  if (rest.empty()) fail("profile needs a game, such as {game}", games.front().name);
  const AnyGame& game = fuzz::find_game(games, rest.front());
  std::string loop = "turn-loop";
  for (const std::string& word : std::span(rest).subspan(1)) {
    if (word.starts_with('-')) fail("profile cannot use '{word}'; see --help", word);
    loop = find_loop(game, word);
  }
  return {game, loop, source, arguments.value_of("--flame-graph").value_or("flame.svg"),
          wants_branches};
}

std::string source_of(const os::Frame& frame) try {
  const std::string text = read_file(frame.file, kMaxSourceBytes);
  const std::vector<std::string_view> lines = lines_of(text);
  const auto number = static_cast<std::size_t>(frame.line);
  return number >= 1 && number <= lines.size() ? single_spaced(lines[number - 1]) : "";
} catch (const Error&) {
  return "";  // The program may have been built elsewhere.
}

std::string describe_line(const Stack& stack) {
  const os::Frame& frame = stack.front();
  std::string text =
      frame.line > 0 ? say("{place} in {function}", frame.place(), frame.function) : frame.function;
  for (const os::Frame& caller :
       std::span(stack).subspan(1, std::min(kCallersShown, stack.size() - 1))) {
    text += " < " + caller.function;
  }
  const std::string source = frame.line > 0 ? source_of(frame) : "";
  return printable_line(text) + (source.empty() ? "" : "\n            " + printable_line(source));
}

std::string function_of(const Stack& stack) {
  const auto named =
      std::ranges::find_if(stack, [](const os::Frame& frame) { return frame.function != kLambda; });
  return printable_line((named != stack.end() ? *named : stack.front()).function);
}

std::string line_of(const Stack& stack) {
  return stack.front().line > 0 ? stack.front().place() : stack.front().function;
}

/// Groups the stacks by key, and gives a line to each of the heaviest groups: its share of the
/// whole, and a description of one of its stacks.
std::string top(std::size_t most, std::span<const WeighedStack> stacks,
                std::string (*key_of)(const Stack&), std::string (*describe)(const Stack&)) {
  std::map<std::string, WeighedStack> groups;
  double whole = 0;
  for (const auto& [stack, weight] : stacks) {
    groups.try_emplace(key_of(stack), WeighedStack{stack, 0}).first->second.weight += weight;
    whole += weight;
  }
  std::multimap<double, const Stack*, std::greater<>> by_weight;
  for (const auto& [key, group] : groups) by_weight.emplace(group.weight, &group.stack);
  std::string text;
  for (const auto& [weight, stack] : by_weight) {
    if (most-- == 0) break;
    text += fmt::format("{:7.1f}%  {}\n", 100 * weight / whole, describe(*stack));
  }
  return text;
}

std::string time_text(std::span<const Stack> stacks) {
  const std::vector<WeighedStack> weighed = equally_weighed(stacks);
  std::string text = fmt::format("{}\n{}\n{}\n{}\n", say("Hot functions, inlined ones too:"),
                                 top(kHotFunctions, weighed, function_of, function_of),
                                 say("Hot lines, each with a way in which it was reached:"),
                                 top(kHotLines, weighed, line_of, describe_line));
  if (std::ranges::none_of(stacks, [](const Stack& stack) { return stack.front().is_own_code(); }))
    text += say("No line of the game is known. Compile this program with -g.") + '\n';
  return text;
}

/// A failure costs only this part of the profile.
std::string branches_text(const ProfileRequest& request, std::span<const AnyBoard> boards) try {
  const Mispredictions found = find_mispredictions(request.game, request.loop, boards);
  return fmt::format("{}\n{}{}\n", found.title,
                     top(kMissedLines, found.stacks, line_of, describe_line),
                     found.caveat.empty() ? "" : printable_line(found.caveat) + '\n');
} catch (const Error& error) {
  return printable_line(say("Mispredicted branches are not shown: {reason}", error.what())) +
         "\n\n";
}

}  // namespace

int profile(std::span<const AnyGame> games, std::span<const std::string> words) {
  const ProfileRequest request = parse_profile(games, words);
  const Output graph{"--flame-graph", request.flame_graph, is_flame_graph};
  require_writable({&graph, 1});
  ProgressLine progress;
  const auto print = [&](const std::string& text) {
    progress.clear();
    write_all(STDOUT_FILENO, text, "standard output");
  };

  progress.show("Making the boards and taking samples");
  const std::vector<AnyBoard> boards = request.source.boards(request.game);
  Loop loop(request.game, request.loop, boards);
  const std::vector<Stack> stacks = sample([&] { loop.run(); });
  const std::string title =
      fmt::format("{}/{}/{}, {}", request.game.name, request.source.name(), request.loop,
                  counted(stacks.size(), "{count} sample", "{count} samples"));
  graph.write(flame_graph(title, stacks));
  print(title + "\n\n" + time_text(stacks));
  if (request.wants_branches) {
    progress.show("Finding the mispredicted branches");
    print(branches_text(request, boards));
  }
  print(say("Open {file} in a browser for the flame graph.",
            printable_line(request.flame_graph.native())) +
        '\n');
  return 0;
}

}  // namespace lockstep::bench
