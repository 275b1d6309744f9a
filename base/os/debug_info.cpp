#include "base/os/debug_info.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>
#include <gelf.h>

#include <algorithm>
#include <boost/core/demangle.hpp>
#include <map>
#include <memory>
#include <ranges>

namespace lockstep::os {
namespace {

/// The program's file, as libelf reads it.
class OwnFile {
 public:
  OwnFile() {
    elf_version(EV_CURRENT);
    elf_.reset(elf_begin(file_.number(), ELF_C_READ_MMAP, nullptr));
  }

  [[nodiscard]] Elf* elf() const { return elf_.get(); }

  /// Calls `visit` with each symbol, its name and its index.
  void for_each_symbol(const auto& visit) const {
    for_each_section(SHT_SYMTAB, [&](const GElf_Shdr& header, Elf_Data* data) {
      GElf_Sym symbol{};
      for (int index = 0; gelf_getsym(data, index, &symbol) != nullptr; ++index)
        visit(symbol, elf_strptr(elf(), header.sh_link, symbol.st_name), index);
    });
  }

  /// Calls `visit` with each relocation that the linker has applied and kept a record of.
  void for_each_relocation(const auto& visit) const {
    for_each_section(SHT_RELA, [&](const GElf_Shdr& header, Elf_Data* data) {
      if ((header.sh_flags & SHF_ALLOC) != 0) return;  // These are for the dynamic loader.
      GElf_Rela relocation{};
      for (int index = 0; gelf_getrela(data, index, &relocation) != nullptr; ++index)
        visit(relocation);
    });
  }

 private:
  void for_each_section(GElf_Word type, const auto& visit) const {
    for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf(), section)) != nullptr;) {
      GElf_Shdr header{};
      if (gelf_getshdr(section, &header) != nullptr && header.sh_type == type)
        visit(header, elf_getdata(section, nullptr));
    }
  }

  Descriptor file_ = Descriptor::open("/proc/self/exe", O_RDONLY);
  std::unique_ptr<Elf, int (*)(Elf*)> elf_{nullptr, elf_end};
};

/// For each address in the file that was asked about, the frames so far, outermost first.
using FramesByAddress = std::map<Dwarf_Addr, Frames>;

auto entries_between(FramesByAddress& frames, Dwarf_Addr start, Dwarf_Addr end) {
  return std::ranges::subrange(frames.lower_bound(start), frames.lower_bound(std::max(start, end)));
}

/// Calls `visit` with each address that lies in the code of `die`, and with its frames.
void for_each_address_in(Dwarf_Die& die, FramesByAddress& frames, const auto& visit) {
  Dwarf_Addr base = 0;
  Dwarf_Addr start = 0;
  Dwarf_Addr end = 0;
  for (std::ptrdiff_t next = 0; (next = dwarf_ranges(&die, next, &base, &start, &end)) > 0;) {
    if (start == 0) continue;  // The linker has discarded this code.
    for (auto& [address, found] : entries_between(frames, start, end)) visit(address, found);
  }
}

const char* text_attribute(Dwarf_Die& die, unsigned name) {
  Dwarf_Attribute attribute{};
  return dwarf_formstring(dwarf_attr_integrate(&die, name, &attribute));
}

Dwarf_Word number_attribute(Dwarf_Die& die, unsigned name) {
  Dwarf_Attribute attribute{};
  Dwarf_Word number = 0;
  dwarf_formudata(dwarf_attr(&die, name, &attribute), &number);
  return number;
}

std::string function_name(Dwarf_Die& die) {
  if (const char* mangled = text_attribute(die, DW_AT_linkage_name))
    return boost::core::demangle(mangled);
  const char* const plain = text_attribute(die, DW_AT_name);
  return plain != nullptr ? plain : "";
}

void set_place(Frame& frame, Dwarf_Die& unit, const char* file, int line, int column) {
  if (file == nullptr) return;
  const char* const folder = text_attribute(unit, DW_AT_comp_dir);
  frame.file = (fs::path(folder != nullptr ? folder : "") / file).lexically_normal();
  frame.line = line;
  frame.column = column;
}

/// Adds a frame for each inlined call under `parent`. One walk serves all addresses, where
/// dwarf_getscopes would walk the whole unit again for each of them.
void add_inlined_calls(Dwarf_Die& unit, Dwarf_Die& parent, FramesByAddress& frames) {
  Dwarf_Die die{};
  for (int status = dwarf_child(&parent, &die); status == 0; status = dwarf_siblingof(&die, &die)) {
    if (dwarf_tag(&die) == DW_TAG_inlined_subroutine) {
      for_each_address_in(die, frames, [&](Dwarf_Addr /*address*/, Frames& found) {
        Dwarf_Files* files = nullptr;
        dwarf_getsrcfiles(&unit, &files, nullptr);
        set_place(found.back(), unit,
                  dwarf_filesrc(files, number_attribute(die, DW_AT_call_file), nullptr, nullptr),
                  static_cast<int>(number_attribute(die, DW_AT_call_line)),
                  static_cast<int>(number_attribute(die, DW_AT_call_column)));
        found.push_back({function_name(die), "", 0});
      });
    }
    add_inlined_calls(unit, die, frames);
  }
}

/// Moves the addresses that `unit` describes from `pending` to `done`. Several units may describe
/// the one copy of an inline function, and only the first may add to its frames.
void describe_unit(Dwarf_Die& unit, FramesByAddress& pending, FramesByAddress& done) {
  FramesByAddress own;
  for_each_address_in(unit, pending,
                      [&](Dwarf_Addr address, const Frames& found) { own[address] = found; });
  add_inlined_calls(unit, unit, own);
  for (auto& [address, found] : own) {
    Dwarf_Line* const row = dwarf_getsrc_die(&unit, address);
    int line = 0;
    int column = 0;
    dwarf_lineno(row, &line);
    dwarf_linecol(row, &column);
    set_place(found.back(), unit, dwarf_linesrc(row, nullptr, nullptr), line, column);
    pending.erase(address);
  }
  done.merge(own);
}

}  // namespace

std::vector<Frames> frames_at(std::span<const std::uintptr_t> addresses) {
  const auto in_file = [shift = own_image().shift](std::uintptr_t address) {
    return address < shift ? address : address - shift;
  };
  FramesByAddress pending;
  for (const std::uintptr_t address : addresses) pending[in_file(address)] = {Frame()};

  const OwnFile file;
  file.for_each_symbol([&](const GElf_Sym& symbol, const char* name, int /*index*/) {
    if (GELF_ST_TYPE(symbol.st_info) != STT_FUNC) return;
    for (auto& entry : entries_between(pending, symbol.st_value, symbol.st_value + symbol.st_size))
      entry.second.front().function = boost::core::demangle(name);
  });

  FramesByAddress done;
  const std::unique_ptr<Dwarf, int (*)(Dwarf*)> dwarf(
      dwarf_begin_elf(file.elf(), DWARF_C_READ, nullptr), dwarf_end);
  Dwarf_CU* at = nullptr;
  for (Dwarf_Die unit{};
       dwarf_get_units(dwarf.get(), at, &at, nullptr, nullptr, &unit, nullptr) == 0;)
    describe_unit(unit, pending, done);
  done.merge(pending);

  std::vector<Frames> frames;
  for (const std::uintptr_t address : addresses) {
    const Frames& outermost_first = done.at(in_file(address));
    frames.emplace_back(outermost_first.rbegin(), outermost_first.rend());
  }
  return frames;
}

std::vector<std::uintptr_t> calls_to(std::string_view function) {
  // On x86-64 and on Arm alike, a call's relocation covers the last 4 bytes of the instruction.
  constexpr std::uintptr_t kRelocatedBytes = 4;
  const OwnFile file;
  const std::uintptr_t shift = own_image().shift;
  std::vector<std::uintptr_t> calls;
  file.for_each_symbol([&](const GElf_Sym& /*symbol*/, const char* name, int index) {
    if (name != function) return;
    file.for_each_relocation([&](const GElf_Rela& relocation) {
      if (GELF_R_SYM(relocation.r_info) == static_cast<GElf_Xword>(index))
        calls.push_back(shift + relocation.r_offset + kRelocatedBytes);
    });
  });
  std::ranges::sort(calls);
  return calls;
}

}  // namespace lockstep::os
