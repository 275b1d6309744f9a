#include "fuzz/trace/difference.h"

#include <algorithm>
#include <map>
#include <vector>

#include "base/language/language.h"
#include "base/text.h"
#include "fuzz/trace/panels.h"
#include "fuzz/trace/scenes.h"

namespace lockstep::fuzz {
namespace {

using Sentences = std::vector<std::string>;

void compare_places(const Terrain& terrain, const Figure& expected, const Figure& actual,
                    Sentences& into) {
  const std::string& name = expected.name;
  const auto named = [&](Cell cell) { return name_of_cell(terrain, cell); };
  if (expected.cell && actual.cell && expected.cell != actual.cell) {
    into.push_back(say("{figure} is on {actual}, not on {expected}", name, named(*actual.cell),
                       named(*expected.cell)));
  } else if (actual.cell && !expected.cell) {
    into.push_back(say("{figure} is on {actual}, not off the board", name, named(*actual.cell)));
  } else if (expected.cell && !actual.cell) {
    into.push_back(
        say("{figure} is off the board, not on {expected}", name, named(*expected.cell)));
  } else if (expected.level != actual.level) {
    into.push_back(say("{figure} is at height {actual}, not {expected}", name, actual.level + 1,
                       expected.level + 1));
  } else if (expected.body.size() != actual.body.size()) {
    into.push_back(say("{figure} covers {cells}, not {expected}", name,
                       counted(actual.body.size() + 1, "{count} cell", "{count} cells"),
                       expected.body.size() + 1));
  } else if (const auto [right, wrong] = std::ranges::mismatch(expected.body, actual.body);
             right != expected.body.end()) {
    into.push_back(say("{figure} has a part on {actual}, not on {expected}", name, named(*wrong),
                       named(*right)));
  }
}

void compare_figure(const Terrain& terrain, const Figure& expected, const Figure& actual,
                    Sentences& into) {
  compare_places(terrain, expected, actual, into);
  if (expected.facing != actual.facing) {
    into.push_back(say("{figure} faces {actual}, not {expected}", expected.name,
                       to_string(actual.facing), to_string(expected.facing)));
  }
  for (std::size_t i = 0; i < std::min(expected.facts.size(), actual.facts.size()); ++i) {
    if (expected.facts[i] == actual.facts[i]) continue;
    into.push_back(say("{figure} has {fact} {actual}, not {expected}", expected.name,
                       translated(expected.facts[i].name), actual.facts[i].value,
                       expected.facts[i].value));
  }
}

void compare_figures(const Terrain& terrain, std::span<const Figure> expected,
                     std::span<const Figure> actual, Sentences& into) {
  const std::vector<const Figure*> found = namesakes(expected, actual);
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (found[i] == nullptr) {
      into.push_back(say("{figure} is missing", expected[i].name));
    } else {
      compare_figure(terrain, expected[i], *found[i], into);
    }
  }
  const std::vector<const Figure*> wanted = namesakes(actual, expected);
  for (std::size_t i = 0; i < actual.size(); ++i) {
    if (wanted[i] == nullptr) into.push_back(say("{figure} should not be there", actual[i].name));
  }
}

void compare_terrains(const Terrain& expected, const Terrain& actual, Sentences& into) {
  CellMap<std::pair<Tile, Tile>> both;
  for (const auto& [cell, tile] : tiles_of(expected)) both[cell].first = tile;
  for (const auto& [cell, tile] : tiles_of(actual)) both[cell].second = tile;
  const auto paint_of = [](const Tile& tile) {
    return tile.paint != nullptr ? tile.paint->name : say("plain");
  };
  const auto number_of = [](const Tile& tile) {
    return tile.number ? std::to_string(*tile.number) : say("nothing");
  };
  for (const auto& [cell, tiles] : both) {
    const auto& [right, wrong] = tiles;
    if (paint_of(right) != paint_of(wrong)) {
      into.push_back(say("{cell} is {actual}, not {expected}", name_of_cell(expected, cell),
                         paint_of(wrong), paint_of(right)));
    } else if (right.number != wrong.number) {
      into.push_back(say("{cell} holds {actual}, not {expected}", name_of_cell(expected, cell),
                         number_of(wrong), number_of(right)));
    }
  }
}

using detail::Member;

std::string describe_values(const Member& expected, const Member& actual, const std::string& path) {
  constexpr std::size_t kLongestValue = 200;
  constexpr std::size_t kMostBitsNamed = 4;
  std::string values =
      say("{total} is {actual}, not {expected}", path, shortened(to_string(actual), kLongestValue),
          shortened(to_string(expected), kLongestValue));
  if (!expected.text.starts_with("0x") && !actual.text.starts_with("0x")) return values;
  Sentences bits;
  for (int bit = 0; bit < 128; ++bit) {
    if (((expected.value ^ actual.value) >> bit & 1) != 0) bits.push_back(std::to_string(bit));
  }
  if (bits.size() > kMostBitsNamed) return values;
  return bits.size() == 1 ? say("{values} (bit {bit} differs)", values, bits.front())
                          : say("{values} (bits {bits} differ)", values, listed(bits));
}

void compare_members(const Member& expected, const Member& actual, const std::string& path,
                     Sentences& into);

void compare_parts(const Member& expected, const Member& actual, const std::string& path,
                   Sentences& into) {
  const bool is_keyed = expected.kind == Member::Kind::keyed;
  if (!is_keyed && expected.parts.size() != actual.parts.size()) {
    into.push_back(say("{member} has the size {actual}, not {expected}", path, actual.parts.size(),
                       expected.parts.size()));
  }
  std::multimap<std::string_view, const Member*> left;
  for (const Member& part : actual.parts) left.emplace(part.name, &part);
  for (const Member& part : expected.parts) {
    if (const auto namesake = left.extract(part.name)) {
      compare_members(part, *namesake.mapped(), path + part.name, into);
    } else if (is_keyed) {
      into.push_back(say("{figure} is missing", path + part.name));
    }
  }
  for (const auto& [name, part] : left) {
    if (is_keyed) into.push_back(say("{figure} should not be there", path + part->name));
  }
}

void compare_members(const Member& expected, const Member& actual, const std::string& path,
                     Sentences& into) {
  const bool is_one_type = expected.kind == actual.kind && expected.equal == actual.equal;
  const bool can_ask = is_one_type && expected.equal != nullptr;
  if (can_ask && expected.equal(expected.address, actual.address)) return;
  if (can_ask && expected.kind == Member::Kind::opaque) {
    into.push_back(say(
        "{member} differs; list the members of its class in LOCKSTEP_MEMBERS to see which", path));
  } else if (is_one_type && expected.text.empty()) {
    compare_parts(expected, actual, path, into);
  } else if (to_string(expected) != to_string(actual)) {
    into.push_back(describe_values(expected, actual, path));
  }
}

std::string first_few(Sentences differences) {
  constexpr std::size_t kMostNamed = 4;
  if (const std::size_t count = differences.size(); count > kMostNamed) {
    differences.resize(kMostNamed - 1);
    differences.push_back(counted(count - differences.size(), "and {count} more difference",
                                  "and {count} more differences"));
  }
  std::string text = differences.front();
  for (const std::string& next : std::span(differences).subspan(1))
    text = say("{sentence}; {another}", text, next);
  return text;
}

}  // namespace

std::string describe_difference(const Scene& expected, const Scene& actual) {
  Sentences differences;
  compare_figures(expected.terrain, expected.figures, actual.figures, differences);
  compare_terrains(expected.terrain, actual.terrain, differences);
  for (std::size_t i = 0; i < std::min(expected.totals.size(), actual.totals.size()); ++i) {
    if (expected.totals[i] == actual.totals[i]) continue;
    differences.push_back(say("{total} is {actual}, not {expected}", expected.totals[i].title(),
                              actual.totals[i].shown(), expected.totals[i].shown()));
  }
  return differences.empty() ? "" : first_few(std::move(differences));
}

std::string describe_difference(const Member& expected, const Member& actual) {
  Sentences differences;
  compare_members(expected, actual, "state", differences);
  if (!differences.empty()) return first_few(std::move(differences));
  return say("the states' == says that they differ, though all their members look the same");
}

std::string describe_difference(const Rules& rules, const AnyBoard& board, const void* expected,
                                const void* actual) {
  const std::string shown = rules.has_own_scene ? describe_difference(rules.scene(board, expected),
                                                                      rules.scene(board, actual))
                                                : "";
  return shown.empty() ? describe_difference(rules.members(expected), rules.members(actual))
                       : shown;
}

std::string describe_wrong_length(bool should_be_over) {
  return should_be_over ? say("the game goes on, but it should be over")
                        : say("the game is over, but it should go on");
}

std::string describe_wrong_answer(std::string_view expected, std::string_view actual) {
  return say("the answer is {actual}, not {expected}", on_one_line(actual), on_one_line(expected));
}

}  // namespace lockstep::fuzz
