#include "base/os/landing_pads.h"

#include <cstring>

namespace lockstep::os {

struct UnwindBases {
  void* text;
  void* data;
  void* function;
};

/// The unwinder's own lookup, which no header declares.
extern "C" const std::uint8_t* _Unwind_Find_FDE(void* address, UnwindBases* bases);

namespace {

constexpr std::uint8_t kOmitted = 0xff;
constexpr std::uint8_t kInLeb128 = 0x01;

std::uintptr_t take_leb128(const std::uint8_t*& bytes) {
  std::uintptr_t number = 0;
  for (int shift = 0;; shift += 7) {
    number |= (*bytes & std::uintptr_t{0x7f}) << shift;
    if ((*bytes++ & 0x80) == 0) return number;
  }
}

/// In position-independent code, an entry has four words, a length, and then the offset to it.
const std::uint8_t* table_of(const std::uint8_t* entry) {
  std::int32_t offset = 0;
  if (entry == nullptr || entry[16] != sizeof offset) return nullptr;
  std::memcpy(&offset, entry + 17, sizeof offset);
  return offset != 0 ? entry + 17 + offset : nullptr;
}

}  // namespace

bool is_past_landing_pad(std::uintptr_t address) {
  UnwindBases bases{};
  const std::uint8_t* bytes = table_of(_Unwind_Find_FDE(reinterpret_cast<void*>(address), &bases));
  // A table that starts otherwise has its pads in a section of their own, as Clang's do here.
  if (bytes == nullptr || *bytes++ != kOmitted) return false;
  if (*bytes++ != kOmitted) take_leb128(bytes);  // Where the types of the handlers are.
  if (*bytes++ != kInLeb128) return false;
  const std::uintptr_t length = take_leb128(bytes);
  for (const std::uint8_t* const end = bytes + length; bytes < end;) {
    take_leb128(bytes);  // The start of some calls,
    take_leb128(bytes);  // and their length.
    const std::uintptr_t pad = take_leb128(bytes);
    take_leb128(bytes);  // The action.
    if (pad != 0 && address >= reinterpret_cast<std::uintptr_t>(bases.function) + pad) return true;
  }
  return false;
}

}  // namespace lockstep::os
