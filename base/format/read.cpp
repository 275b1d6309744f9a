// The part of reading that need not be inlined: why a board is refused.

#include <lockstep/detail/pass.h>
#include <lockstep/message.h>

namespace lockstep::detail {

void ReadingPass::fail_for_repeat(Number value, NumberSlot slot) const {
  if (slot.role == Role::own_id) {
    reject(say(
        "{field} is {value}, which is listed twice; each number from 1 to {count} must come once",
        name_of(slot.field.name, slot.owner), value, slot.field.high));
  }
  const int first = claims_.holder(claims_.key_of(value, slot.field.name))->owner;
  reject(say("{field} is {value}, as {other} is; no two may be equal",
             name_of(slot.field.name, slot.owner), value, name_of(slot.field.name, first)));
}

void ReadingPass::fail_for_shared(Cell cell, CellSlot slot) const {
  const Claims::Claim& first = *claims_.holder(slot.key_of(cell));
  reject(say("{figure} starts on {cell}, as {other} does; each needs a cell of its own",
             name_of(slot.name, slot.owner), cell, name_of(first.name, first.owner)));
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
