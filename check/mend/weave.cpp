#include "check/mend/weave.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/sort_stably.h"
#include "base/text.h"

namespace lockstep::check {
namespace {

/// Every version costs time to compile, so one that copies more than this is not worth it.
constexpr std::size_t kLongestVersion = 1500;
/// A Java method holds 64 KB of code, and a byte of source makes less than a byte of that.
constexpr std::size_t kMostBytesInAMethod = 50'000;
constexpr std::size_t kBytesOfAChoice = 16;

/// A compiler's time grows steeply with the depth of `?:`.
constexpr std::size_t kMostVersionsOfAValue = 30;

/// What goes around the versions of a slot. `@` stands for its choice, and `#` for a version's
/// number.
struct Frame {
  std::string_view before_own;
  std::string_view before_version;
  std::string_view before_last;
  std::string_view after;
};

/// For a statement, a condition and a value.
constexpr std::array<Frame, 3> kFrames{{
    {"{ if (@ == 0) {", "} else if (@ == #) {", "} else {", "} }"},
    {"(@ == 0 && (", ") || @ == # && (", ") || @ == # && (", "))"},
    {"(@ == 0 ? (", ") : @ == # ? (", ") : (", "))"},
}};

}  // namespace

bool Weave::Place::holds(Place inner) const { return start <= inner.start && inner.end <= end; }

bool Weave::Place::operator<(Place other) const {
  return std::tuple(start, start != end, other.end) <
         std::tuple(other.start, other.start != other.end, end);
}

Weave::Weave(const Code& code, std::string_view language)
    : code_(code),
      is_java_(language == "Java"),
      is_c_(language == "C"),
      prefix_(is_java_ ? "lockstep.LockstepSwitch." : "lockstep_") {
  for (const Statement& statement : code.statements()) add_slots(statement);
  sort_stably(additions_, &Change::start);
}

void Weave::add_slots(const Statement& statement) {
  if (statement.kind == Construct::declaration) return add_declaration(statement);
  if (statement.kind == Construct::function) return add_function(statement);
  if (statement.inside(Construct::function) == nullptr || statement.kind == Construct::label ||
      statement.kind == Construct::type)
    return;
  // `continue outer` needs its label right before the loop.
  const std::size_t first = statement.head.begin;
  const bool is_labelled = statement.kind == Construct::loop && code_.is(first - 1, {":"});
  if (statement.kind != Construct::otherwise && !is_labelled)
    add_slot(statement.whole(), Role::statement, statement);
  add_slot(statement.condition, Role::condition, statement);
  if (statement.kind != Construct::loop || statement.condition.empty()) return;
  const std::size_t start = code_[statement.condition.begin].start;
  const std::size_t end = code_[statement.condition.end - 1].end();
  additions_.push_back({start, start, prefix_ + "step() && ("});
  additions_.push_back({end, end, ")"});
  if (!code_.is(first, {"for"})) return;
  for (const Span part : code_.split({first + 2, statement.condition.begin - 1}, {","}))
    add_slot({code_.find(part, {"="}) + 1, part.end}, Role::value, statement);
}

void Weave::add_slot(Span span, Role role, const Statement& statement) {
  if (span.empty()) return;
  slots_.emplace(Place{code_[span.begin].start, code_[span.end - 1].end()},
                 Slot{role, statement.inside(Construct::function), slots_.size()});
}

void Weave::add_values(Span values, const Statement& statement) {
  for (const Span value : code_.split(values, {","})) {
    code_.is(value.begin, {"{"}) && !value.empty()
        ? add_values(code_.within(value.begin), statement)
        : add_slot(value, Role::value, statement);
  }
}

void Weave::add_declaration(const Statement& statement) {
  const Span head{statement.head.begin, code_.find(statement.head, {";"})};
  const auto has = [&](Words words) { return code_.find(head, words) < head.end; };
  const bool is_local = statement.inside(Construct::function) != nullptr;
  // The compiler may need the value, for the size of an array or for a `case`.
  const bool is_constant =
      is_java_ ? has({"final"}) && contains(code_.text(), "case ") : has({"const"}) && !has({"["});
  const bool is_set_before_main = is_c_ && (!is_local || has({"static"}));
  if (is_constant || is_set_before_main || has({"constexpr", "enum"})) return;
  for (const Span part : code_.split(head, {","})) {
    const std::size_t sign = code_.find(part, {"=", "{", "("});
    if (code_.is(sign, {"="})) {
      add_values({sign + 1, part.end}, statement);
    } else if (sign < part.end && (is_local || code_.is(sign, {"{"}))) {
      add_values(code_.within(sign), statement);
    } else if (is_java_ && is_local && !has({"final"}) && !part.empty()) {
      // Java would take a write that only some versions make for none.
      const bool is_object = has({"["}) || code_.is_name(head.begin);
      const std::size_t end = code_[part.end - 1].end();
      additions_.push_back({end, end,
                            is_object          ? " = null"
                            : has({"boolean"}) ? " = false"
                                               : " = 0"});
    }
  }
}

void Weave::add_function(const Statement& function) {
  const std::size_t name = code_.find(function.head, {"("}) - 1;
  const std::size_t first = function.head.end + 1;
  const bool must_begin_as_it_does =
      code_.find(function.head, {"constexpr"}) < function.head.end ||
      (code_.is(first, {"super", "this"}) && code_.is(first + 1, {"("}));
  if (must_begin_as_it_does) return;
  const Place body{code_[function.head.end].end(), code_[function.all.end - 1].start};
  slots_.emplace(body, Slot{Role::statement, &function, slots_.size()});
  additions_.push_back({body.start, body.start, prefix_ + "step();"});
  // Java would take a `return` that only some versions make for none.
  const bool returns_a_value = name > function.head.begin && code_.is(name + 1, {"("}) &&
                               !code_.is(name - 1, {"void", "public", "private", "protected"});
  if (!is_java_ || !returns_a_value) return;
  additions_.push_back({body.start, body.start, "if (true) {"});
  additions_.push_back({body.end, body.end, "} throw new Error();"});
}

Weave::Slots::const_iterator Weave::slot_around(Place place, std::string_view text) const {
  for (auto slot = slots_.lower_bound({place.start + 1, place.start + 1});
       slot != slots_.begin();) {
    const Place around = (--slot)->first;
    const bool would_begin_with_else = around.start == place.start && text.starts_with("else");
    if (around.holds(place) && around.start != around.end && !would_begin_with_else) return slot;
  }
  return slots_.end();
}

std::string Weave::version_of(Place place, std::vector<Change> changes) const {
  const std::size_t own = changes.size();
  for (const Change& addition : additions_) {
    const auto covers_it = [&](const Change& change) {
      return change.start < addition.start && addition.start < change.end;
    };
    if (covers_it({place.start, place.end}) &&
        std::ranges::none_of(std::span(changes).first(own), covers_it))
      changes.push_back(addition);
  }
  for (Change& change : changes) {
    change.start -= place.start;
    change.end -= place.start;
  }
  return applied(code_.text().substr(place.start, place.end - place.start), changes);
}

std::optional<Weave::Versions> Weave::versions_for(const Edit& edit) const {
  std::map<Place, std::vector<Change>> by_place;
  for (const Change& change : edit.changes) {
    const Place place{change.start, change.end};
    const auto slot = slot_around(place, change.text);
    if (slot == slots_.end()) return std::nullopt;
    by_place[change.inserts_lines() ? place : slot->first].push_back(change);
  }
  Versions versions;
  for (auto next = by_place.begin(); next != by_place.end();) {
    auto [place, changes] = *next;
    while (++next != by_place.end() && place.holds(next->first))
      changes.insert(changes.end(), next->second.begin(), next->second.end());
    if (place.end - place.start > kLongestVersion) return std::nullopt;
    versions[place] = version_of(place, changes);
  }
  return versions;
}

bool Weave::add(const Edit& edit) {
  const std::optional<Versions> versions = versions_for(edit);
  if (!versions) return false;
  return std::ranges::all_of(*versions, [&](const auto& entry) {
    const auto& [place, version] = entry;
    const Statement* const function = slot_around(place, "")->second.function;
    Slot& slot =
        slots_.try_emplace(place, Slot{Role::statement, function, slots_.size()}).first->second;
    if (slot.versions.contains(version)) return true;
    if (slot.role == Role::value && slot.versions.size() == kMostVersionsOfAValue) return false;
    std::size_t& bytes = added_bytes_[function];
    const std::size_t more = single_spaced(version).size() + kBytesOfAChoice;
    if (slot.number >= kMostSlots || (is_java_ && bytes + more > kMostBytesInAMethod)) return false;
    bytes += more;
    slot.versions.emplace(version, slot.versions.size() + 1);
    return true;
  });
}

std::optional<std::string> Weave::choices_for(const Edit& edit) const {
  const std::optional<Versions> versions = versions_for(edit);
  if (!versions) return std::nullopt;
  std::string choices;
  for (const auto& [place, version] : *versions) {
    const auto slot = slots_.find(place);
    if (slot == slots_.end() || !slot->second.versions.contains(version)) return std::nullopt;
    choices += fmt::format("{} {} ", slot->second.number, slot->second.versions.at(version));
  }
  return choices;
}

std::string Weave::text() {
  text_ = is_java_ ? "" : "extern int lockstep_choice[]; int lockstep_step(void);\n";
  origins_.assign(is_java_ ? 1 : 2, {});
  next_slot_ = slots_.begin();
  next_addition_ = 0;
  write({0, code_.text().size()}, nullptr);
  return text_;
}

void Weave::write(Place place, Slot* around) {
  while (next_slot_ != slots_.end() && place.holds(next_slot_->first)) {
    auto& [inner, slot] = *next_slot_++;
    write_own({place.start, inner.start}, around, inner.start != inner.end);
    write_slot(inner, slot);
    place.start = inner.end;
  }
  write_own(place, around, false);
}

void Weave::write_slot(Place place, Slot& slot) {
  const Frame& frame = kFrames.at(static_cast<std::size_t>(slot.role));
  const auto filled = [&](std::string_view part, std::size_t number) {
    return replaced_all(replaced_all(part, "@", fmt::format("{}choice[{}]", prefix_, slot.number)),
                        "#", std::to_string(number));
  };
  if (!slot.versions.empty()) emit(filled(frame.before_own, 0), &slot);
  if (place.start != place.end) write(place, &slot);
  for (std::size_t left = slot.versions.size(); const auto& [version, number] : slot.versions) {
    emit("\n", &slot);
    emit(filled(--left > 0 ? frame.before_version : frame.before_last, number) + version, &slot,
         version);
  }
  if (slot.versions.empty()) return;
  emit("\n", nullptr);
  emit(frame.after, &slot);
}

void Weave::write_own(Place place, Slot* around, bool takes_last_addition) {
  for (; next_addition_ < additions_.size(); ++next_addition_) {
    const Change& addition = additions_[next_addition_];
    if (addition.start >= place.end + (takes_last_addition ? 1 : 0)) break;
    emit(code_.text().substr(place.start, addition.start - place.start), around);
    emit(addition.text, around);
    place.start = addition.start;
  }
  emit(code_.text().substr(place.start, place.end - place.start), around);
}

void Weave::emit(std::string_view text, Slot* slot, const std::optional<std::string>& version) {
  const Origin origin{slot != nullptr ? std::vector{slot} : std::vector<Slot*>(), version};
  if (version) {
    origins_.back() = origin;
  } else if (slot != nullptr && !origins_.back().version) {
    origins_.back().slots.push_back(slot);
  }
  origins_.insert(origins_.end(), static_cast<std::size_t>(std::ranges::count(text, '\n')), origin);
  text_ += text;
}

std::size_t Weave::drop_versions(const Origin& origin) const {
  std::size_t dropped = origin.version ? origin.slots.front()->versions.erase(*origin.version) : 0;
  // A value of the wrong type gets the blame put on its neighbours, one after another.
  for (Slot* slot : origin.slots) {
    if (slot->role == Role::value && (has_dropped_ || !origin.version)) dropped += slot->clear();
  }
  return dropped;
}

std::size_t Weave::drop_around(const Origin& origin) {
  std::size_t dropped = 0;
  for (Slot* slot : origin.slots) dropped += slot->clear();
  if (dropped > 0 || origin.slots.empty()) return dropped;
  for (auto& [place, slot] : slots_) {
    if (slot.function == origin.slots.front()->function) dropped += slot.clear();
  }
  return dropped;
}

bool Weave::drop_blamed(const std::set<int>& lines) {
  std::vector<Origin> blamed;
  for (const int line : lines) {
    if (line >= 1 && line <= std::ssize(origins_))
      blamed.push_back(origins_[static_cast<std::size_t>(line - 1)]);
  }
  std::size_t dropped = 0;
  for (const Origin& origin : blamed) dropped += drop_versions(origin);
  has_dropped_ = true;
  // An error in the program's own text may only follow from those, so it waits for its turn.
  if (dropped > 0) return true;
  for (const Origin& origin : blamed) dropped += drop_around(origin);
  return dropped > 0;
}

}  // namespace lockstep::check
