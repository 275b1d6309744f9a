#include "check/watch/value.h"

#include <algorithm>
#include <functional>
#include <set>

#include <fmt/format.h>

#include "base/text.h"

namespace lockstep::check {
namespace {

const Key kOpen{0, "[*]"};

/// A list this short may be a record, whose items mean different things.
constexpr std::size_t kLongestRecord = 8;
constexpr std::size_t kLongestPath = 4;

void add_paths(const Value& value, Path& path, std::set<Path>& paths) {
  if (!path.ends_within_a_key()) paths.insert(path);
  if (path.keys.size() == kLongestPath) return;
  const auto go_into = [&](const Key& key, const Value& part) {
    path.keys.push_back(key);
    add_paths(part, path, paths);
    path.keys.pop_back();
  };
  // The first items are often unused, or figures that are gone.
  constexpr std::size_t kItemsLookedAt = 3;
  const bool may_open = std::ranges::count(path.keys, kOpen) < 2;
  std::size_t items = 0;
  for (const auto& [key, part] : value.parts()) {
    if (!key.name.empty() || value.parts().size() <= kLongestRecord) go_into(key, part);
    if (key.name.empty() && may_open && items++ < kItemsLookedAt)
      go_into({kOpen.index, kOpen.name, key.goes_on}, part);
  }
}

bool is_member(const Key& key) { return key.name.starts_with('.'); }

std::string bare_name(const Key& key) {
  if (key.name.empty()) return std::to_string(key.index);
  return is_member(key) ? key.name.substr(1) : key.name;
}

void add_entries(const Value& map, const std::string& key_so_far,
                 std::vector<std::string>& entries) {
  for (const auto& [key, value] : map.parts()) {
    const std::string name = key_so_far + bare_name(key);
    if (key.goes_on) {
      add_entries(value, name + ", ", entries);
    } else {
      entries.push_back((key_so_far.empty() ? name : '(' + name + ')') + ": " + value.written());
    }
  }
}

}  // namespace

Value Value::number(std::int64_t number) {
  Value value;
  value.kind_ = Kind::number;
  value.reading_ = number;
  return value;
}

Value Value::text(std::string text) {
  Value value = number(static_cast<std::int64_t>(std::hash<std::string>()(text) >> 2));
  value.kind_ = Kind::text;
  value.text_ = std::move(text);
  return value;
}

Value Value::list(std::vector<Part> items) {
  Value value = map(std::move(items));
  value.kind_ = Kind::list;
  return value;
}

Value Value::map(std::vector<Part> parts) {
  Value value = number(std::ssize(parts));
  value.kind_ = Kind::map;
  value.parts_ = std::move(parts);
  return value;
}

const Value* Value::at(const Key& key) const {
  if (kind_ == Kind::list) {
    const bool is_inside = key.name.empty() && key.index >= 0 && key.index < std::ssize(parts_);
    return is_inside ? &parts_[static_cast<std::size_t>(key.index)].value : nullptr;
  }
  const auto found = std::ranges::find(parts_, key, &Part::key);
  return found != parts_.end() ? &found->value : nullptr;
}

Value Value::with(const Key& key, Value part) const {
  Value changed = *this;
  const auto found = std::ranges::find(changed.parts_, key, &Part::key);
  if (found != changed.parts_.end()) found->value = std::move(part);
  return changed;
}

std::string Value::written() const {
  if (kind_ == Kind::nothing) return "null";
  if (kind_ == Kind::number) return std::to_string(reading_);
  if (kind_ == Kind::text) return '"' + text_ + '"';
  std::vector<std::string> items;
  if (kind_ == Kind::map) {
    add_entries(*this, "", items);
    return '{' + joined(items, ", ") + '}';
  }
  for (const Part& part : parts_) items.push_back(part.value.written());
  return '[' + joined(items, ", ") + ']';
}

const Value* Path::in(const Variables& variables) const {
  const auto found = variables.find(variable);
  const Value* value = found != variables.end() ? found->second.get() : nullptr;
  for (auto key = keys.begin(); key != keys.end() && value != nullptr; ++key)
    value = value->at(*key);
  return value;
}

std::string Path::written() const {
  std::string text = variable;
  bool is_within_a_key = false;
  for (const Key& key : keys) {
    text += is_member(key) ? key.name
                           : fmt::format("{}{}{}", is_within_a_key ? "" : "[", bare_name(key),
                                         key.goes_on ? ", " : "]");
    is_within_a_key = key.goes_on;
  }
  return text;
}

int Table::dimensions() const { return static_cast<int>(std::ranges::count(path.keys, kOpen)); }

Path Table::at(Index index) const {
  Path filled = path;
  std::size_t next = 0;
  for (Key& key : filled.keys) {
    if (key == kOpen) key = {index.at(next++), "", key.goes_on};
  }
  return filled;
}

std::int64_t Table::read(const Variables& variables, Index index) const {
  const auto found = variables.find(path.variable);
  if (found == variables.end()) return kAbsent;
  const Value* value = found->second.get();
  std::size_t next = 0;
  for (const Key& key : path.keys) {
    value = key == kOpen ? value->at({index[next++]}) : value->at(key);
    if (value == nullptr) return kAbsent;
  }
  return value->reading();
}

std::vector<Table> tables_in(std::span<const Variables* const> samples) {
  std::set<Path> paths;
  for (const Variables* variables : samples) {
    for (const auto& [name, value] : *variables) {
      Path path{name};
      add_paths(*value, path, paths);
    }
  }
  std::vector<Table> tables;
  for (const Path& path : paths) tables.push_back({path});
  return tables;
}

}  // namespace lockstep::check
