// The part of reading that need not be inlined: why a board is refused.

#include <lockstep/detail/breach.h>
#include <lockstep/detail/pass.h>
#include <lockstep/message.h>

#include "base/language/language.h"

namespace lockstep::detail {

void ReadingPass::fail_for_repeat(const Reader& reader, Claims& claims, Number value, Field field,
                                  int owner, Role role) {
  if (role == Role::own_id) {
    reader.fail(say(
        "{field} is {value}, which is listed twice; each number from 1 to {count} must come once",
        name_of(field.name, owner), value, field.high));
  }
  const int first = claims.holder(claims.key_of(value, field.name))->owner;
  reader.fail(say("{field} is {value}, as {other} is; no two may be equal",
                  name_of(field.name, owner), value, name_of(field.name, first)));
}

void ReadingPass::fail_for_shared(const Reader& reader, const Claims& claims, Cell cell,
                                  Claims::Key key, const char* name, int owner) {
  const Claims::Claim& first = *claims.holder(key);
  reader.fail(say("{figure} starts on {cell}, as {other} does; each needs a cell of its own",
                  name_of(name, owner), cell, name_of(first.name, first.owner)));
}

std::string describe_even(const char* field, int owner, int value) {
  return say("{field} is {value}; it must be odd", name_of(field, owner), value);
}

std::string describe_breach(const Clause& clause, Breach breach, const NumberSlot& slot,
                            int origin) {
  const auto& [name, low, high, words] = clause.field;
  if (is_count(clause)) {
    const std::string allowed = words != nullptr ? translated(words)
                                : low == high    ? std::to_string(low)
                                                 : say("from {low} to {high}", low, high);
    return say("{field} is {value}; it must be {allowed}", name_of(name, 0), breach.found, allowed);
  }
  const auto written = [&](Number tile) {
    return slot.letters != nullptr ? std::string{'"', static_cast<char>(tile), '"'}
                                   : std::to_string(tile);
  };
  return say("{field}, at {cell}, is {value}; it must be {allowed}", name_of(name, 0),
             as_written(breach.cell, origin), written(breach.found), written(clause.value));
}

std::string describe_misfit(const std::string& field, const Member& value,
                            const std::vector<Member>& allowed) {
  constexpr std::size_t kMostListed = 20;
  if (allowed.empty())
    return say("{field} is {value}, but none is allowed there any more", field, to_string(value));
  std::vector<std::string> choices;
  for (const Member& each : allowed) choices.push_back(to_string(each));
  if (choices.size() > kMostListed) {
    choices.resize(kMostListed);
    choices.emplace_back("...");
  }
  return say("{field} is {value}; there it must be one of {choices}", field, to_string(value),
             listed(choices));
}

void AnyFormat::read_and_check(Reader& reader, AnyBoard& into) const {
  read(reader, into);
  const std::string problem = promise_broken_by(into);
  if (!problem.empty()) reader.fail(problem);
}

}  // namespace lockstep::detail
