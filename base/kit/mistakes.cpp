#include <stdexcept>

#include <lockstep/mistakes.h>

namespace lockstep {
namespace detail {

/// Every instance has the same code. Each also has a section of its own, as an inline decision has,
/// whatever the compiler's flags are.
template <int kWhich>
int twin() {
  return 0;
}

void* Extra::position(const std::type_info& type) const {
  const AnyPosition* const position = rules_.position_;
  if (position == nullptr || position->type == nullptr || *position->type != type) {
    throw std::logic_error(
        "a mistake takes a position that its engine does not give: the engine needs a public "
        "`Position& position()` of that very type, and has none until its constructor has ended");
  }
  return position->address;
}

}  // namespace detail

namespace {

bool linker_folds_equal_functions() {
  // Without `volatile` the compiler would answer this itself, before the linker has run.
  int (*const volatile one)() = detail::twin<1>;
  int (*const volatile other)() = detail::twin<2>;
  return one == other;
}

}  // namespace

ChangedRules::ChangedRules() = default;
ChangedRules::ChangedRules(ChangedRules&& other) noexcept = default;
ChangedRules::~ChangedRules() = default;

ChangedRules::ChangedRules(AnyFunction decision, AnyFunction caller, void* body,
                           void* (*copier)(const void*), void (*deleter)(void*), bool replaces) {
  changes_.push_back({decision, caller, {body, deleter}, copier, replaces});
  if (linker_folds_equal_functions()) {
    throw std::logic_error(
        "this program was linked with --icf=all, which gives equal functions one address, so a "
        "mistake could change the wrong decision; link it with --icf=none");
  }
}

ChangedRules::ChangedRules(const ChangedRules& other) : position_(other.position_) {
  changes_.reserve(other.changes_.size());
  for (const auto& [decision, caller, body, copier, replaces] : other.changes_)
    changes_.push_back(
        {decision, caller, {copier(body.get()), body.get_deleter()}, copier, replaces});
}

ChangedRules& ChangedRules::operator=(ChangedRules other) {
  changes_.swap(other.changes_);
  position_ = other.position_;
  return *this;
}

ChangedRules ChangedRules::seeing(const detail::AnyPosition& position) const {
  ChangedRules rules = *this;
  rules.position_ = &position;
  return rules;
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
