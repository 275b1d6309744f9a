#include "check/watch/line_counts.h"

#include <algorithm>
#include <map>

#include "base/sort_stably.h"
#include "base/text.h"
#include "check/source/scan.h"

namespace lockstep::check {
namespace {

constexpr std::size_t kLengthsToTellBy = 3;

struct Pulse {
  /// The share of the boards on which it runs once a turn, added up over their lengths.
  double once_a_turn = 0;
  std::set<int> counts{};
  std::int64_t span = 0;  ///< Ticks from its first run to its last, over all boards.
  std::int64_t start = 0;
};

bool has_word(std::string_view code, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(identifiers_in(code), [&](const std::string& word) {
    return std::ranges::count(words, word) > 0;
  });
}

/// `line` is the first that was still running, and `before` the one that ran before it. Where a
/// loop has no condition to test, its head runs only once.
int head_of_loop(const Source& source, int entry, int before, int line) {
  const std::string code = scan(source.text, source.language->syntax).code;
  const std::vector<std::string_view> lines = lines_of(code);
  const auto code_of = [&](int at) {
    return at >= 1 && at <= std::ssize(lines) ? lines[static_cast<std::size_t>(at - 1)] : "";
  };
  for (int head = line; head >= before; --head) {
    if (has_word(code_of(head), {"while", "do"})) return head;
  }
  for (int head = line; head >= entry; --head) {
    if (has_word(code_of(head), {"while", "do", "for"})) return head;
  }
  return line;
}

}  // namespace

int turn_mark(std::span<const Watched> boards) {
  std::vector<const Watched*> tried;
  std::map<int, int> of_length;
  // A program may be wrong about when the game ends, so failing boards are the last resort.
  for (const bool fails : {false, true}) {
    if (of_length.size() >= kLengthsToTellBy) break;
    for (const Watched& board : boards) {
      if (board.log.fails != fails || board.right.turn_count < 2) continue;
      tried.push_back(&board);
      ++of_length[board.right.turn_count];
    }
  }
  std::map<int, Pulse> pulses;
  for (const Watched* board : tried) {
    const int turns = board->right.turn_count;
    for (const auto& [line, runs] : board->log.ran) {
      Pulse& pulse = pulses[line];
      // A loop may begin one more turn, only to find that the game is over.
      if (runs.count == turns || runs.count == turns + 1)
        pulse.once_a_turn += 1.0 / of_length[turns];
      pulse.counts.insert(runs.count);
      pulse.span += runs.last - runs.first;
      pulse.start += runs.first;
    }
  }
  std::erase_if(pulses, [&](const auto& entry) {
    return entry.second.counts.size() == 1 && of_length.size() > 1;
  });
  // A mark runs once a turn in games of a third of the lengths, and nearly as often as any line
  // does.
  constexpr double kNearlyAsOften = 0.75;
  double least = static_cast<double>(of_length.size()) / 3;
  for (const auto& entry : pulses)
    least = std::max(least, kNearlyAsOften * entry.second.once_a_turn);
  std::erase_if(pulses, [&](const auto& entry) { return entry.second.once_a_turn < least; });
  // The loops that read an order for each turn, or print a score for each, take little time.
  std::int64_t longest = 0;
  for (const auto& entry : pulses) longest = std::max(longest, entry.second.span);
  std::erase_if(pulses, [&](const auto& entry) { return 2 * entry.second.span < longest; });
  const auto first =
      std::ranges::min_element(pulses, {}, [](const auto& entry) { return entry.second.start; });
  return first != pulses.end() ? first->first : 0;
}

int excess_turns(const Watched& board, std::span<const Watched> boards) {
  const auto excess_on = [](const Watched& each) {
    return each.log.turns_begun - each.right.turn_count;
  };
  // Whether the loop's head runs once more, to find that the game is over, depends on how it ends.
  std::set<int> usual;
  for (const Watched& each : boards) {
    if (!each.log.fails && (excess_on(each) == 0 || excess_on(each) == 1))
      usual.insert(excess_on(each));
  }
  if (usual.empty() || board.log.turns_begun == kMostTurnsWatched) return 0;
  return excess_on(board) - std::clamp(excess_on(board), 0, *usual.rbegin());
}

int endless_loop(const Log& log, const Source& source) {
  std::int64_t end = 0;
  for (const auto& entry : log.ran) end = std::max(end, entry.second.last);
  // Its callers run no line at all, and what it calls runs from its first line.
  std::map<std::string, int> entries;
  int before = 0;
  for (const auto& [line, runs] : log.ran) {
    const int entry = entries.try_emplace(runs.function, line).first->second;
    if (runs.last >= end / 2 && log.ran.at(entry).last < end / 2)
      return head_of_loop(source, entry, before, line);
    before = line;
  }
  return 0;
}

std::vector<TellingLine> telling_lines(std::span<const Spectrum> spectra) {
  constexpr int kLeastOfEach = 5;
  const auto failing = static_cast<int>(std::ranges::count(spectra, true, &Spectrum::fails));
  const int passing = static_cast<int>(spectra.size()) - failing;
  if (std::min(failing, passing) < kLeastOfEach) return {};
  std::map<int, TellingLine> by_line;
  for (const Spectrum& spectrum : spectra) {
    for (const int line : spectrum.lines) {
      TellingLine& counts =
          by_line.try_emplace(line, TellingLine{line, 0, failing, 0, passing}).first->second;
      ++(spectrum.fails ? counts.failing_with : counts.passing_with);
    }
  }
  std::vector<TellingLine> lines;
  for (const auto& entry : by_line) lines.push_back(entry.second);
  sort_stably(lines, &TellingLine::gap, std::greater());
  return lines;
}

}  // namespace lockstep::check
