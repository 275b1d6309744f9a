#include "games/common/scene_text.h"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/core.h>

#include "base/text.h"

namespace lockstep {
namespace {

std::string place_of(const Figure& figure) {
  return figure.cell ? "on " + to_string(*figure.cell) : "off the board";
}

void list_differences(const Figure& expected, const Figure& actual,
                      std::vector<std::string>& into) {
  const auto differs = [&](std::string_view verb, const auto& is, const auto& should_be) {
    if (is == should_be) return false;
    into.push_back(fmt::format("{} {} {}, not {}", expected.name, verb, is, should_be));
    return true;
  };
  if (!differs("is", place_of(actual), place_of(expected))) {
    differs("is at height", actual.level + 1, expected.level + 1);
  }
  differs("faces", to_string(actual.facing), to_string(expected.facing));
  for (std::size_t i = 0; i < std::min(expected.facts.size(), actual.facts.size()); ++i) {
    differs("has " + expected.facts[i].name, actual.facts[i].value, expected.facts[i].value);
  }
}

}  // namespace

std::string_view to_string(Facing facing) {
  constexpr std::array<std::string_view, 5> kWords{"", "right", "left", "up", "down"};
  return kWords.at(static_cast<std::size_t>(facing));
}

std::string describe_difference(std::span<const Figure> expected, std::span<const Figure> actual) {
  if (expected.size() != actual.size()) {
    return fmt::format("there are {} figures, not {}", actual.size(), expected.size());
  }
  std::vector<std::string> differences;
  for (std::size_t i = 0; i < expected.size(); ++i) {
    list_differences(expected[i], actual[i], differences);
  }
  if (differences.empty()) return "the states differ in something that the figures do not show";
  constexpr std::size_t kMostNamed = 4;
  if (const std::size_t count = differences.size(); count > kMostNamed) {
    differences.resize(kMostNamed - 1);
    differences.push_back(fmt::format("and {} more", count - differences.size()));
  }
  return joined(differences, "; ");
}

std::string describe_wrong_length(bool should_be_over) {
  return should_be_over ? "the game goes on, but it should be over"
                        : "the game is over, but it should go on";
}

std::string describe_wrong_answer(std::string_view expected, std::string_view actual) {
  return fmt::format("the answer is {}, not {}", actual, expected);
}

}  // namespace lockstep
