#include "bench/profile/profile.h"

#include <algorithm>
#include <functional>
#include <map>

#include <fmt/format.h>

#include "base/error.h"
#include "base/output.h"
#include "base/text.h"
#include "bench/profile/flame_graph.h"
#include "bench/workload.h"
#include "fuzz/game/names.h"

namespace lockstep::bench {
namespace {

constexpr std::size_t kHotLines = 20;
constexpr std::size_t kHotFunctions = 12;
constexpr std::size_t kCallersShown = 2;
constexpr std::size_t kMaxSourceBytes = std::size_t{16} << 20;

struct Request {
  std::string_view loop = "turn-loop";
  Tier tier = kTiers.back();
  fs::path flame_graph = "flame.svg";
};

/// `words` are those that follow the game's name.
Request parse_request(std::span<const std::string> words) {
  Request request;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (const auto* loop = std::ranges::find(kLoops, *word); loop != kLoops.end()) {
      request.loop = *loop;
    } else if (const auto* tier = std::ranges::find(kTiers, *word, &Tier::name);
               tier != kTiers.end()) {
      request.tier = *tier;
    } else if (*word == "--flame-graph" && word + 1 != words.end()) {
      request.flame_graph = *++word;
    } else {
      fail(
          "profile cannot use '{word}'; it takes a loop (reference, turn-loop, whole-game or "
          "solve), boards (small, mixed or large) and --flame-graph FILE",
          *word);
    }
  }
  return request;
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

/// Groups the stacks by key, and gives a line to each of the largest groups: its share of all
/// samples, and a description of one of its stacks.
std::string top(std::size_t most, std::span<const Stack> stacks,
                const std::function<std::string(const Stack&)>& key_of,
                const std::function<std::string(const Stack&)>& describe) {
  std::map<std::string, std::vector<const Stack*>> by_key;
  for (const Stack& stack : stacks) by_key[key_of(stack)].push_back(&stack);
  std::multimap<std::size_t, const Stack*, std::greater<>> by_count;
  for (const auto& [key, alike] : by_key) by_count.emplace(alike.size(), alike.front());
  std::string text;
  for (const auto& [count, stack] : by_count) {
    if (most-- == 0) break;
    text += fmt::format("{:7.1f}%  {}\n",
                        100.0 * static_cast<double>(count) / static_cast<double>(stacks.size()),
                        describe(*stack));
  }
  return text;
}

}  // namespace

int profile(std::span<const AnyGame> games, std::span<const std::string> words) {
  if (words.empty()) fail("profile needs a game, such as {game}", games.front().name);
  const AnyGame& game = fuzz::find_game(games, words.front());
  const Request request = parse_request(words.subspan(1));
  const Output graph{"--flame-graph", request.flame_graph, is_flame_graph};
  require_writable({&graph, 1});
  Workload workload(game, request.tier);
  const std::vector<Stack> stacks = sample(workload.loop(request.loop).run);

  const std::string title =
      fmt::format("{}/{}/{}, {}", game.name, request.tier.name, request.loop,
                  counted(stacks.size(), "{count} sample", "{count} samples"));
  const auto function_of = [](const Stack& stack) {
    const auto named = std::ranges::find_if(
        stack, [](const os::Frame& frame) { return frame.function != kLambda; });
    return printable_line((named != stack.end() ? *named : stack.front()).function);
  };
  const auto line_of = [](const Stack& stack) {
    return stack.front().line > 0 ? stack.front().place() : stack.front().function;
  };
  fmt::print("{}\n\n{}\n{}\n{}\n{}\n", title, say("Hot functions, inlined ones too:"),
             top(kHotFunctions, stacks, function_of, function_of),
             say("Hot lines, each with a way in which it was reached:"),
             top(kHotLines, stacks, line_of, describe_line));
  if (std::ranges::none_of(stacks,
                           [](const Stack& stack) { return stack.front().is_own_code(); })) {
    fmt::print("{}\n", say("No line of the game is known. Compile this program with -g."));
  }
  graph.write(flame_graph(title, stacks));
  fmt::print("{}\n", say("Open {file} in a browser for the flame graph.",
                         printable_line(request.flame_graph.native())));
  return 0;
}

}  // namespace lockstep::bench
