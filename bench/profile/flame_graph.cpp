#include "bench/profile/flame_graph.h"

#include <algorithm>
#include <functional>
#include <ranges>
#include <vector>

#include <fmt/format.h>

#include "base/text.h"
#include "base/xml.h"

namespace lockstep::bench {
namespace {

// These lengths are in pixels.
constexpr double kWidth = 1200;
constexpr int kRowHeight = 18;
constexpr int kTitleHeight = 40;
constexpr double kLetterWidth = 7.3;
constexpr double kLabelMargin = 3;
constexpr int kLabelBaseline = 13;

constexpr std::string_view kEllipsis = "...";
/// A bar with room for fewer letters than this shows no part of a longer name.
constexpr std::size_t kFewestLetters = 6;
/// The hues up to this many degrees run from red to yellow.
constexpr std::size_t kWarmHues = 55;

struct Node {
  std::string function;
  std::size_t samples = 0;
  std::vector<Node> callees{};

  Node& callee(const std::string& name) {
    const auto at = std::ranges::lower_bound(callees, name, {}, &Node::function);
    return at != callees.end() && at->function == name ? *at : *callees.insert(at, {name});
  }
};

/// `left` and `per_sample` are in pixels, and `top` is where the node's own row begins.
std::string draw(const Node& node, double left, int top, double per_sample) {
  const double width = static_cast<double>(node.samples) * per_sample;
  const auto letters =
      static_cast<std::size_t>(std::max(0.0, width - 2 * kLabelMargin) / kLetterWidth);
  const std::string label = letters >= node.function.size() ? node.function
                            : letters >= kFewestLetters
                                ? shortened(node.function, letters - kEllipsis.size())
                                : "";
  std::string text = fmt::format(
      R"svg(<g><title>{}: {:.1f}%</title><rect x="{:.1f}" y="{}" width="{:.1f}" height="{}" fill="hsl({},85%,68%)"/><text x="{:.1f}" y="{}">{}</text></g>)svg",
      xml_text(node.function), 100 * width / kWidth, left, top, width, kRowHeight,
      std::hash<std::string>()(node.function) % kWarmHues, left + kLabelMargin,
      top + kLabelBaseline, xml_text(label));
  text += '\n';
  for (const Node& callee : node.callees) {
    text += draw(callee, left, top - kRowHeight, per_sample);
    left += static_cast<double>(callee.samples) * per_sample;
  }
  return text;
}

}  // namespace

std::string flame_graph(std::string_view title, std::span<const Stack> stacks) {
  Node root{"all", stacks.size()};
  int depth = 0;
  for (const Stack& stack : stacks) {
    Node* node = &root;
    for (const os::Frame& frame : std::views::reverse(stack)) {
      node = &node->callee(frame.function);
      ++node->samples;
    }
    depth = std::max(depth, static_cast<int>(stack.size()));
  }
  const int bottom_row = kTitleHeight + depth * kRowHeight;
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" font-family="monospace" font-size="12">
<title>{2}</title>
<style>rect {{ stroke: white; stroke-width: 0.5 }} g:hover rect {{ stroke: black }}</style>
<rect width="100%" height="100%" fill="white"/>
<text x="4" y="22" font-size="16">{2}</text>
{3}</svg>
)",
      kWidth, bottom_row + kRowHeight, xml_text(title),
      draw(root, 0, bottom_row, kWidth / static_cast<double>(stacks.size())));
}

bool is_flame_graph(std::string_view opening) {
  return opening.starts_with("<svg ") &&
         opening.find("g:hover rect { stroke: black }</style>") != std::string_view::npos;
}

}  // namespace lockstep::bench
