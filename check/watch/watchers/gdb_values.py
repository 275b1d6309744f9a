"""Reads a stopped program's variables as numbers, lists and dicts, for native_watcher.py.

gdb is slow to make a value of each element, so a type is turned once into a function that decodes
its bytes. Containers other than vector are left to libstdc++'s own printers.
"""

from __future__ import annotations

from itertools import islice
from typing import Any, Callable

import gdb

Decoder = Callable[[int], object]

DEEPEST = 5
INTEGERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_ENUM)
REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
FORMATS: dict[int, Any] = {1: "b", 2: "h", 4: "i", 8: "q"}


class Reader:
    def __init__(self) -> None:
        self.width = 0
        self.ranges: list[tuple[int, int]] = []  # All that has been read.
        self.decoders: dict[tuple[str, int, int], Decoder] = {}

    def integers(self, address: int, size: int, count: int) -> list[int]:
        if count == 0:
            return []
        memory = gdb.selected_inferior().read_memory(address, size * count)
        self.ranges.append((address, size * count))
        return list(memoryview(bytes(memory)).cast(FORMATS[size]))

    def read(self, kind: gdb.Type, address: int, depth: int = DEEPEST) -> object:
        """A variable that is not set yet may point anywhere."""
        try:
            return self.decoder(kind, depth)(address)
        except (gdb.error, ValueError, OverflowError, RuntimeError):
            return None

    def decoder(self, kind: gdb.Type, depth: int) -> Decoder:
        kind = kind.strip_typedefs().unqualified()
        if kind.code != gdb.TYPE_CODE_STRUCT or not kind.tag:
            return self.new_decoder(kind, depth)
        key = (kind.tag, kind.sizeof, depth)
        if key not in self.decoders:
            self.decoders[key] = self.new_decoder(kind, depth)
        return self.decoders[key]

    def new_decoder(self, kind: gdb.Type, depth: int) -> Decoder:
        size = kind.sizeof
        if kind.code in INTEGERS and size in FORMATS:
            return lambda address: self.integers(address, size, 1)[0]
        if depth > 0 and kind.code == gdb.TYPE_CODE_ARRAY:
            items, count = self.items(kind.target(), depth), kind.range()[1] + 1
            return lambda address: items(address, count)
        if depth > 0 and (kind.code in REFERENCES or self.points_at_a_struct(kind)):
            return self.pointer(kind.target(), depth)
        if depth > 0 and kind.code == gdb.TYPE_CODE_STRUCT:
            return self.struct(kind, depth)
        return lambda address: None

    @staticmethod
    def points_at_a_struct(kind: gdb.Type) -> bool:
        return (
            kind.code == gdb.TYPE_CODE_PTR
            and kind.target().strip_typedefs().code == gdb.TYPE_CODE_STRUCT
        )

    def pointer(self, kind: gdb.Type, depth: int) -> Decoder:
        target = self.decoder(kind, depth - 1)

        def decode(address: int) -> object:
            to = self.integers(address, 8, 1)[0]
            return to and target(to)

        return decode

    def items(self, kind: gdb.Type, depth: int) -> Callable[[int, int], object]:
        size = kind.sizeof
        if kind.strip_typedefs().code in INTEGERS and size in FORMATS:
            return lambda address, count: self.integers(address, size, min(count, self.width))
        item = self.decoder(kind, depth - 1)
        return lambda address, count: [
            item(address + size * i) for i in range(min(count, self.width))
        ]

    def struct(self, kind: gdb.Type, depth: int) -> Decoder:
        name = kind.tag or ""
        if name.startswith("std::vector<") and not name.startswith("std::vector<bool"):
            return self.vector(kind.template_argument(0), depth)
        if name.startswith("std::array<"):
            return self.decoder(kind.fields()[0].type, depth)
        if name.startswith("std::") and not name.startswith("std::pair<"):
            return lambda address: self.container(kind, address, depth)
        members = [
            ("." + field.name, field.bitpos // 8, self.decoder(field.type, depth - 1))
            for field in kind.fields()
            if field.name and hasattr(field, "bitpos") and not field.is_base_class
        ]
        return lambda address: {name: decode(address + at) for name, at, decode in members}

    def vector(self, item: gdb.Type, depth: int) -> Decoder:
        items = self.items(item, depth)

        def decode(address: int) -> object:
            start, end = self.integers(address, 8, 2)
            return items(start, (end - start) // item.sizeof) if end >= start else None

        return decode

    def container(self, kind: gdb.Type, address: int, depth: int) -> object:
        value = gdb.Value(address).cast(kind.pointer()).dereference()
        printer = gdb.default_visualizer(value)
        if printer is None or not hasattr(printer, "children"):
            return None
        self.ranges.append((address, kind.sizeof))
        parts = [
            self.part(child, depth - 1) for _, child in islice(printer.children(), 2 * self.width)
        ]
        if getattr(printer, "display_hint", lambda: None)() == "map":
            return {str(key): part for key, part in zip(parts[::2], parts[1::2])}
        return parts[: self.width]

    def part(self, child: Any, depth: int) -> object:
        if not isinstance(child, gdb.Value) or child.address is None:
            return int(child)
        return self.read(child.type, int(child.address), depth)
