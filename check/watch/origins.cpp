#include "check/watch/origins.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "check/source/scan.h"

namespace lockstep::check {
namespace {

using Names = std::set<std::string>;

/// With fewer lines, it only tests a bound or measures a distance.
constexpr std::size_t kLeastLinesOfADecision = 5;

Names last_names_in(std::string list) {
  std::ranges::replace(list, ',', '\n');
  Names names;
  for (const std::string_view item : lines_of(list)) {
    const std::vector<std::string> words = identifiers_in(item);
    if (!words.empty()) names.insert(words.back());
  }
  return names;
}

/// What a line sets with "=". An index, a member or a type does not count.
Names names_set_by(std::string_view code) {
  std::string targets;
  int depth = 0;
  bool is_member = false;
  for (std::size_t i = 0; i + 1 < code.size(); ++i) {
    depth += (code[i] == '[' ? 1 : 0) - (code[i] == ']' ? 1 : 0);
    if (code[i] == '=' && code[i + 1] != '=' && i > 0 && !contains("=!<>", code.substr(i - 1, 1)))
      return last_names_in(targets);
    if (code[i] == ')' || code[i] == ':') targets.clear();
    is_member = code[i] == '.' || (is_member && !contains(",):", code.substr(i, 1)));
    targets += depth == 0 && !is_member ? code[i] : ' ';
  }
  return {};
}

class OriginFinder {
 public:
  OriginFinder(const Source& source, const std::map<int, LineRuns>& ran)
      : code_(scan(source.text, source.language->syntax).code), lines_(lines_of(code_)), ran_(ran) {
    for (const auto& [line, runs] : ran) lines_by_function_[runs.function].push_back(line);
  }

  std::vector<Origin> run(std::span<const int> stack) {
    for (const int line : stack) {
      if (ran_.contains(line)) on_stack_.insert(ran_.at(line).function);
    }
    for (const int line : stack) {
      if (ran_.contains(line)) trace_back_from(line);
    }
    return origins_;
  }

 private:
  [[nodiscard]] std::string_view code_of(int line) const {
    return line >= 1 && line <= std::ssize(lines_) ? lines_[static_cast<std::size_t>(line - 1)]
                                                   : "";
  }

  [[nodiscard]] bool decides(const std::string& function) const {
    const auto lines = lines_by_function_.find(function);
    return !function.empty() && !on_stack_.contains(function) &&
           lines != lines_by_function_.end() && lines->second.size() >= kLeastLinesOfADecision;
  }

  /// The origin of a call's value is the last `return` of that function that ran.
  void note_calls_in(int line, const std::string& name) {
    for (const std::string& word : identifiers_in(code_of(line))) {
      if (!decides(word)) continue;
      const int last = std::ranges::max(lines_by_function_.at(word), {}, [&](int each) {
        return std::pair(contains(code_of(each), "return"), ran_.at(each).last);
      });
      origins_.push_back({last, name.empty() ? word + "()" : name});
    }
  }

  void trace_back_from(int start) {
    const std::vector<std::string> words = identifiers_in(code_of(start));
    Names wanted(words.begin(), words.end());
    for (const std::string& own : names_set_by(code_of(start))) wanted.erase(own);
    note_calls_in(start, "");
    const std::vector<int>& lines = lines_by_function_.at(ran_.at(start).function);
    Names set_here;
    for (auto line = std::ranges::find(lines, start); line-- != lines.begin();) {
      const Names set = names_set_by(code_of(*line));
      const auto used =
          std::ranges::find_if(set, [&](const std::string& name) { return wanted.contains(name); });
      if (used == set.end()) continue;
      note_calls_in(*line, *used);
      set_here.insert(set.begin(), set.end());
      for (const std::string& word : identifiers_in(code_of(*line))) wanted.insert(word);
    }
    for (const std::string& word : identifiers_in(code_of(lines.front()))) set_here.insert(word);
    for (const std::string& name : wanted) {
      if (!set_here.contains(name)) note_only_setter_of(name);
    }
  }

  /// Notes where a global comes from, if one function alone sets it.
  void note_only_setter_of(const std::string& name) {
    std::set<std::string> functions;
    int last = 0;
    for (const auto& [line, runs] : ran_) {
      if (runs.function.empty() || !names_set_by(code_of(line)).contains(name)) continue;
      functions.insert(runs.function);
      if (last == 0 || runs.last > ran_.at(last).last) last = line;
    }
    if (functions.size() == 1 && decides(*functions.begin())) origins_.push_back({last, name});
  }

  std::string code_;
  std::vector<std::string_view> lines_;
  const std::map<int, LineRuns>& ran_;
  std::map<std::string, std::vector<int>> lines_by_function_;
  std::set<std::string> on_stack_;
  std::vector<Origin> origins_;
};

}  // namespace

std::vector<Origin> origins_of(std::span<const int> stack, const Source& source,
                               const std::map<int, LineRuns>& ran) {
  return OriginFinder(source, ran).run(stack);
}

}  // namespace lockstep::check
