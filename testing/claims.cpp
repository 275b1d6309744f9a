#include "testing/claims.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <vector>

#include "base/text.h"
#include "fuzz/trace/panels.h"

namespace lockstep::test {
namespace claims {
namespace {

using Names = std::set<std::string>;
using Figures = std::vector<const Figure*>;

/// "{+ score}", where the sentence has "3".
struct Claim {
  std::string_view kind;
  std::string_view argument;
  std::string_view words;
};

/// Adds the claims of a form that fits. Each takes the fewest words that leave no bracket open.
bool fits(std::string_view form, std::string_view sentence, std::vector<Claim>& found) {
  const std::size_t open = form.find_first_of("{<");
  if (open == std::string_view::npos) return form == sentence;
  if (!sentence.starts_with(form.substr(0, open))) return false;
  sentence.remove_prefix(open);
  const std::size_t close = form.find_first_of("}>", open);
  const std::string_view inside = form.substr(open + 1, close - open - 1);
  const std::string_view kind = inside.substr(0, inside.find(' '));
  const std::size_t longest = form[open] == '{' ? sentence.size() : 0;
  for (std::size_t length = 0; length <= longest; ++length) {
    const std::string_view words = sentence.substr(0, length);
    if (words.rfind('(') + 1 > words.rfind(')') + 1) continue;
    if (!fits(form.substr(close + 1), sentence.substr(length), found)) continue;
    found.insert(found.begin(),
                 {kind, inside.substr(std::min(kind.size() + 1, inside.size())), words});
    return true;
  }
  return false;
}

/// In "top face (0, 1), (1, 0); floor (2, 2)", a panel's name holds until the next one.
Names cells_in(std::string_view words) {
  Names cells;
  std::string panel;
  while (contains(words, "(")) {
    words.remove_prefix(words.find_first_not_of(",; "));
    const std::size_t open = words.find('(');
    const std::size_t end = words.find(')') + 1;
    if (open > 0) panel = words.substr(0, open);
    cells.insert(panel + std::string(words.substr(open, end - open)));
    words.remove_prefix(end);
  }
  return cells;
}

/// "shark 3" is a name. With a noun, "1, 4" and "5 to 8" stand for several.
Names figures_in(std::string_view words, std::string_view noun) {
  if (noun.empty() || words.empty()) return {std::string(noun.empty() ? words : noun)};
  const std::string spaced = replaced_all(words, ",", "");
  std::vector<int> numbers;
  for (const std::string_view token : tokens_of(spaced)) {
    if (const std::optional<int> number = number_in<int>(token)) numbers.push_back(*number);
  }
  for (int number = numbers.front(); contains(words, " to ") && number < numbers[1]; ++number)
    numbers.push_back(number);
  Names names;
  for (const int number : numbers) names.insert(std::string(noun) + " " + std::to_string(number));
  return names;
}

std::vector<Cell> cover_of(const Figure& figure) {
  if (!figure.cell) return {};
  std::vector<Cell> cells{*figure.cell};
  cells.insert(cells.end(), figure.body.begin(), figure.body.end());
  return cells;
}

/// A sentence as far as it has been read.
struct Reading : ToldEvent {
  Names subjects{};   ///< At first the scene's last figure, which is what "it" means.
  Names cells{};      ///< Those that were named last.
  Names accounted{};  ///< The figures that may come, go or move.
  Claim claim{};

  [[nodiscard]] std::string name_of(Cell cell) const {
    return fuzz::name_of_cell(after.terrain, cell);
  }
  [[nodiscard]] bool is_named(Cell cell) const { return cells.contains(name_of(cell)); }

  [[nodiscard]] Figures subjects_in(const Scene& scene) const {
    Figures found;
    for (const Figure& figure : scene.figures) {
      if (subjects.contains(figure.name)) found.push_back(&figure);
    }
    return found;
  }

  /// Figures may share a name, so one of each name has to pass.
  [[nodiscard]] bool subjects_pass(const Scene& scene, const auto& test) const {
    Names passed;
    for (const Figure* figure : subjects_in(scene)) {
      if (figure->cell && test(*figure)) passed.insert(figure->name);
    }
    return passed == subjects;
  }

  [[nodiscard]] bool subjects_cover_the_cell(const Scene& scene) const {
    return subjects_pass(scene, [&](const Figure& figure) {
      return std::ranges::any_of(cover_of(figure), [&](Cell cell) { return is_named(cell); });
    });
  }

  bool account() {
    accounted.insert(subjects.begin(), subjects.end());
    return true;
  }

  /// The numbers on the named cells, or on the whole board if none is named.
  [[nodiscard]] std::vector<std::int64_t> numbers_in(const Scene& scene) const {
    std::vector<std::int64_t> numbers;
    for (const auto& [cell, number] : scene.terrain.numbers) {
      if (cells.empty() || is_named(cell)) numbers.push_back(number);
    }
    return numbers;
  }

  /// The argument is "number", a fact of the subjects, or a total: of a series, the last.
  [[nodiscard]] std::vector<std::int64_t> values_in(const Scene& scene) const {
    if (claim.argument == "number") return numbers_in(scene);
    std::vector<std::int64_t> values;
    for (const Figure* figure : subjects_in(scene)) {
      for (const Fact& fact : figure->facts) {
        if (fact.name == claim.argument) values.push_back(fact.value);
      }
    }
    if (!values.empty()) return values;
    for (const Total& total : scene.totals) {
      if (total.name.starts_with(claim.argument)) values = {total.value};
    }
    return values;
  }

  [[nodiscard]] std::int64_t rise() const {
    const std::vector<std::int64_t> was = values_in(before);
    const std::vector<std::int64_t> is = values_in(after);
    return std::reduce(is.begin(), is.end()) - std::reduce(was.begin(), was.end());
  }

  /// How many of the named cells have a paint whose symbol is in the argument.
  [[nodiscard]] std::size_t painted_in(const Scene& scene) const {
    std::size_t count = 0;
    for (const Paint& paint : scene.terrain.paints) {
      if (claim.argument.find(paint.symbol) == std::string_view::npos) continue;
      for (const Cell cell : paint.cells) count += is_named(cell) ? 1U : 0U;
    }
    return count;
  }

  [[nodiscard]] Rectangle area() const { return told.area.value_or(Rectangle{}); }
  [[nodiscard]] bool is_inside(const Figure& figure) const {
    return std::ranges::all_of(cover_of(figure), [&](Cell cell) { return area().contains(cell); });
  }
  [[nodiscard]] std::optional<std::int64_t> number() const {
    return number_in<std::int64_t>(replaced_all(claim.words, ",", ""));
  }
};

bool is_unchanged(const ToldEvent& event) {
  return event.before.terrain == event.after.terrain && event.before.totals == event.after.totals &&
         event.before.figures == event.after.figures;
}

bool steps_that_way(const Reading& reading, const Figure& figure) {
  const auto was = std::ranges::find(reading.before.figures, figure.name, &Figure::name);
  return was != reading.before.figures.end() && was->cell && figure.cell &&
         to_string(facing_of(*figure.cell - *was->cell)) == reading.claim.words;
}

bool is_the_stack(Reading& reading) {
  std::map<int, std::string> by_level;
  for (const Figure& figure : reading.after.figures) {
    if (!figure.cell || !reading.is_named(*figure.cell)) continue;
    by_level[figure.level] = figure.label;
    reading.accounted.insert(figure.name);
  }
  std::vector<std::string> labels;
  for (const auto& [level, label] : by_level) labels.push_back(label);
  return listed(labels) == reading.claim.words;
}

// The table reads better with a claim on a line or two.
// clang-format off
const std::map<std::string_view, bool (*)(Reading&)>& tests() {  // NOLINT(readability-function-cognitive-complexity): a table
  static const std::map<std::string_view, bool (*)(Reading&)> kTests{
    {"_", [](Reading&) { return true; }},

    // Whom the claims that follow are about.
    {"who", [](Reading& r) {
       r.subjects = figures_in(r.claim.words, r.claim.argument);
       return !r.subjects_in(r.after).empty() || !r.subjects_in(r.before).empty();
     }},
    {"everyone", [](Reading& r) {
       for (const Figure& figure : r.before.figures) r.subjects.insert(figure.name);
       return true;
     }},

    // These account for the subjects.
    {"at", [](Reading& r) { return r.account() && r.subjects_pass(r.after, [&](auto& f) { return r.is_named(*f.cell); }); }},
    {"step", [](Reading& r) { return r.account() && r.subjects_pass(r.after, [&](auto& f) { return steps_that_way(r, f); }); }},
    {"inside", [](Reading& r) { return r.account() && r.subjects_pass(r.after, [&](auto& f) { return r.is_inside(f); }); }},
    {"gone", [](Reading& r) { return r.account() && std::ranges::none_of(r.subjects_in(r.after), [](auto* f) { return f->cell.has_value(); }); }},
    {"meets", [](Reading& r) {
       const auto other = std::ranges::find(r.after.figures, r.claim.argument, &Figure::name);
       return r.account() && other != r.after.figures.end() && r.subjects_pass(r.after, [&](auto& f) { return f.cell == other->cell; });
     }},
    {"moved", [](Reading& r) { return r.account(); }},
    // These account for all who are on the cell, or in the area.
    {"stack", is_the_stack},
    {"carried", [](Reading& r) {
       for (const Figure& figure : r.before.figures) {
         if (r.is_inside(figure)) r.accounted.insert(figure.name);
       }
       return true;
     }},

    {"from", [](Reading& r) { return r.subjects_cover_the_cell(r.before); }},
    {"on", [](Reading& r) { return r.subjects_cover_the_cell(r.after); }},
    {"tail", [](Reading& r) { return r.subjects_pass(r.after, [&](auto& f) { return r.is_named(cover_of(f).back()); }); }},
    {"facing", [](Reading& r) { return r.subjects_pass(r.after, [&](auto& f) { return to_string(f.facing) == r.claim.words; }); }},
    {"resting", [](Reading& r) { return r.subjects_pass(r.after, [](auto& f) { return f.resting; }); }},

    {"=", [](Reading& r) {
       const std::vector<std::int64_t> values = r.values_in(r.after);
       return !values.empty() && std::ranges::count(values, r.number()) == std::ssize(values);
     }},
    {"+", [](Reading& r) { return r.rise() == r.number(); }},
    {"-", [](Reading& r) { return -r.rise() == r.number(); }},

    {"painted", [](Reading& r) { return r.painted_in(r.after) == r.cells.size(); }},
    {"wiped", [](Reading& r) { return r.painted_in(r.before) == r.cells.size() && r.painted_in(r.after) == 0; }},
    {"filled", [](Reading& r) { return r.numbers_in(r.before).empty() && r.numbers_in(r.after).size() == r.cells.size(); }},

    // Cells of the event's area.
    {"corner", [](Reading& r) { return r.is_named(r.area().corner); }},
    {"far-corner", [](Reading& r) { return r.is_named(r.area().far_corner()); }},
    {"centre", [](Reading& r) { return r.is_named(r.area().corner + Offset{r.area().rows / 2, r.area().columns / 2}); }},

    {"quiet", [](Reading& r) { return r.opens_turn || is_unchanged(r); }},
    {"maybe", [](Reading&) { return true; }},
  };
  return kTests;
}
// clang-format on

/// The cells that the figures of each name cover.
std::map<std::string, std::vector<Cell>> places_in(const Scene& scene, const Names& left_out) {
  std::map<std::string, std::vector<Cell>> places;
  for (const Figure& figure : scene.figures) {
    if (left_out.contains(figure.name)) continue;
    for (const Cell cell : cover_of(figure)) places[figure.name].push_back(cell);
  }
  return places;
}

std::string fault_of(const ToldEvent& event, std::span<const Claim> found) {
  Reading reading{event};
  if (!event.after.figures.empty()) reading.subjects = {event.after.figures.back().name};
  bool tells_of_a_change = true;
  for (const Claim& claim : found) {
    reading.claim = claim;
    if (Names cells = cells_in(claim.words); !cells.empty()) reading.cells = std::move(cells);
    if (!tests().at(claim.kind)(reading))
      return "the scenes belie `" + std::string(claim.kind) + "` for \"" +
             std::string(claim.words) + '"';
    if (claim.kind == "quiet" || claim.kind == "maybe") tells_of_a_change = false;
  }
  if (tells_of_a_change && is_unchanged(event)) return "the scene does not change";
  if (places_in(event.before, reading.accounted) != places_in(event.after, reading.accounted))
    return "a figure comes, goes or moves untold";
  return "";
}

}  // namespace
}  // namespace claims

Hearing hear(const ToldEvent& event, std::span<const std::string_view> forms) {
  for (const std::string_view form : forms) {
    std::vector<claims::Claim> found;
    if (claims::fits(form, event.told.sentence, found))
      return {form, claims::fault_of(event, found)};
  }
  return {"", "no form fits it"};
}

}  // namespace lockstep::test
