#include <lockstep/mistakes.h>

namespace lockstep {

ChangedRules::ChangedRules() = default;
ChangedRules::~ChangedRules() = default;

ChangedRules::ChangedRules(AnyFunction decision, AnyFunction caller, void* body,
                           void* (*copier)(const void*), void (*deleter)(void*), bool replaces) {
  changes_.push_back({decision, caller, {body, deleter}, copier, replaces});
}

ChangedRules::ChangedRules(const ChangedRules& other) {
  changes_.reserve(other.changes_.size());
  for (const auto& [decision, caller, body, copier, replaces] : other.changes_)
    changes_.push_back(
        {decision, caller, {copier(body.get()), body.get_deleter()}, copier, replaces});
}

ChangedRules& ChangedRules::operator=(ChangedRules other) {
  changes_.swap(other.changes_);
  return *this;
}

ChangedRules operator+(ChangedRules first, ChangedRules second) {
  for (ChangedRules::Change& change : second.changes_) {
    auto at = first.changes_.end();
    while (change.replaces && at != first.changes_.begin() && !(at - 1)->replaces) --at;
    first.changes_.insert(at, std::move(change));
  }
  return first;
}

}  // namespace lockstep
