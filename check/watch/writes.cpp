#include "check/watch/writes.h"

#include <algorithm>

#include "fuzz/trace/pairing.h"

namespace lockstep::check {
namespace {

constexpr std::ptrdiff_t kNoStep = -1;

struct DueWrite {
  std::ptrdiff_t step = 0;
  Expected expected;
  const Look* made_by = nullptr;
};

/// What one item should go through in a turn, and how far it has come.
struct Course {
  Item item;
  std::int64_t reading = kAbsent;
  std::vector<DueWrite> due{};
  std::size_t done = 0;
  const Look* stray = nullptr;  ///< The first write since the last one that was due.
  std::ptrdiff_t step_before_stray = kNoStep;
  const Look* last = nullptr;

  [[nodiscard]] std::ptrdiff_t next_step() const {
    return done < due.size() ? due[done].step : kNoStep;
  }
};

void add_courses(const Watched& board, const Binding& binding, int turn,
                 std::vector<Course>& courses) {
  std::map<Index, Course> by_index;
  const auto course_at = [&](Index index) -> Course& {
    const std::int64_t reading = binding.read(board.variables_after(turn - 1), index);
    return by_index.try_emplace(index, Course{{&binding, index}, reading}).first->second;
  };
  GameValues before = binding.aspect.values_in(board.scene_after(turn - 1), turn - 1);
  fuzz::Playback playback = board.right.after(turn - 1);
  const auto steps = board.right.steps_of(turn);
  for (std::ptrdiff_t step = 0; step < std::ssize(steps); ++step) {
    playback.apply(steps[static_cast<std::size_t>(step)]);
    // Counts run down with a turn's last move.
    const int turns_done = step + 1 == std::ssize(steps) ? turn : turn - 1;
    GameValues now = binding.aspect.values_in(playback.scene(), turns_done);
    for (const auto& [index, game_value] : now) {
      Course& course = course_at(index);
      const std::optional<Expected> expected = binding.expected_for(game_value);
      if (!expected || (before.contains(index) && before[index] == game_value)) continue;
      const bool is_so = course.due.empty() ? expected->fits(course.reading)
                                            : course.due.back().expected.is_exact() &&
                                                  expected->fits(course.due.back().expected.value);
      if (!is_so) course.due.push_back({step, *expected});
    }
    before = std::move(now);
  }
  for (auto& entry : by_index) courses.push_back(std::move(entry.second));
}

void follow(std::span<const Look> writes, std::vector<Course>& courses) {
  std::ptrdiff_t reached = kNoStep;
  for (const Look& write : writes) {
    for (Course& course : courses) {
      const std::int64_t reading = course.item.binding->read(write.variables, course.item.index);
      if (std::exchange(course.reading, reading) == reading) continue;
      course.last = &write;
      const auto met = std::find_if(
          course.due.begin() + static_cast<std::ptrdiff_t>(course.done), course.due.end(),
          [&](const DueWrite& due) { return due.expected.fits(reading); });
      if (met != course.due.end()) {
        met->made_by = &write;
        course.done = static_cast<std::size_t>(met - course.due.begin()) + 1;
        // A count that is too high meets the due value by chance, on its way down.
        if (course.item.binding->aspect.kind != Aspect::Kind::fact) course.stray = nullptr;
        reached = std::max(reached, met->step);
      } else if (course.stray == nullptr) {
        course.stray = &write;
        course.step_before_stray = reached;
      }
    }
  }
}

/// The move that a wrong write stands for: the next that is due for its item, unless others came
/// first, or else the next that tells of its figure.
std::optional<std::size_t> step_of_stray(const Watched& board, int turn, const Course& course,
                                         std::span<const Course> courses) {
  const auto comes_between = [&](const Course& other) {
    return std::ranges::any_of(other.due, [&](const DueWrite& due) {
      return due.made_by > course.stray && due.step < course.next_step();
    });
  };
  if (course.next_step() != kNoStep && std::ranges::none_of(courses, comes_between))
    return course.next_step();
  const Scene& scene = board.scene_after(turn - 1);
  const Figure* const figure = course.item.binding->aspect.figure_at(scene, course.item.index);
  const auto steps = board.right.steps_of(turn);
  const fuzz::Cast cast{&scene};
  for (auto step = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, course.step_before_stray));
       step < steps.size(); ++step) {
    if (figure != nullptr && cast.actor_of(steps[step].narration) == figure->name) return step;
  }
  return std::nullopt;
}

bool is_of_kind(const Watched& board, int turn, const DueWrite& due, const std::string& kind) {
  return kind == kAnyKind ||
         board.right.steps_of(turn)[static_cast<std::size_t>(due.step)].narration.kind == kind;
}

}  // namespace

Slip first_slip(const Watched& board, std::span<const Binding> bindings, const Departure& departure,
                std::span<const Look> writes) {
  std::vector<Course> courses;
  for (const Binding& binding : bindings) add_courses(board, binding, departure.turn, courses);
  follow(writes, courses);

  const Course* wrong = nullptr;
  const Course* missing = nullptr;
  for (const Course& course : courses) {
    if (std::ranges::count(departure.items, course.item) == 0) continue;
    if (course.stray != nullptr) {
      if (wrong == nullptr || course.stray < wrong->stray) wrong = &course;
    } else if (course.next_step() != kNoStep) {
      if (missing == nullptr || course.next_step() < missing->next_step()) missing = &course;
    }
  }
  std::optional<std::size_t> step;
  if (wrong != nullptr) step = step_of_stray(board, departure.turn, *wrong, courses);
  const bool is_missing_first =
      missing != nullptr && (wrong == nullptr || missing->next_step() <= wrong->step_before_stray ||
                             (step && missing->next_step() < static_cast<std::ptrdiff_t>(*step)));
  if (is_missing_first) return {missing->item, missing->next_step(), {}};
  if (wrong == nullptr) return {departure.items.front(), std::nullopt, {}};
  return {wrong->item, step, wrong->stray->lines, wrong->stray == wrong->last};
}

bool is_changed_by(const Watched& board, const Binding& binding, int turn,
                   const std::string& kind) {
  std::vector<Course> courses;
  add_courses(board, binding, turn, courses);
  return std::ranges::any_of(courses, [&](const Course& course) {
    return std::ranges::any_of(
        course.due, [&](const DueWrite& due) { return is_of_kind(board, turn, due, kind); });
  });
}

std::vector<int> usual_write(const Watched& board, const Binding& binding, int turn,
                             const std::string& kind, std::span<const Look> writes) {
  std::vector<Course> courses;
  add_courses(board, binding, turn, courses);
  follow(writes, courses);
  for (const Course& course : courses) {
    for (const DueWrite& due : course.due) {
      if (due.made_by != nullptr && is_of_kind(board, turn, due, kind)) return due.made_by->lines;
    }
  }
  return {};
}

}  // namespace lockstep::check
