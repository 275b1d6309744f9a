"""Watches the program `solution`, which lies beside this file and has native_hook.c in it.

gdb runs this. It speaks the protocol of check/run/runner.h, and check/watch/watcher.h says what is
asked of it and what it writes. An old gdb has an old Python, so this uses only what 3.7 has.
"""

from __future__ import annotations

import contextlib
import functools
import glob
import json
import mmap
import os
import subprocess
import sys
from collections.abc import Iterator

import gdb

HERE = os.path.dirname(os.path.abspath(__file__))
sys.path.insert(0, HERE)

from gdb_values import Reader  # noqa: E402

PROGRAM = os.path.join(HERE, "solution")
REQUESTS, REPLIES, OUTPUT = 3, 4, 9
MOST_TICKS = 10_000_000
MOST_TURNS = 200
MOST_FRAMES = 40
SIGILL = 4

# The words of `struct Shared`.
LIMIT, MARK, END_LINE, RANGE_COUNT, REASON, LINE, TICK, RANGES = range(8)
MOST_RANGES, MOST_LINES = 4096, 16384
LINES = RANGES + 2 * MOST_RANGES
TURN, WRITE, END = 1, 2, 3


def is_own(table: gdb.Symtab | None) -> bool:
    return table is not None and table.filename in ("solution.c", "solution.cpp")


def own_table() -> gdb.Symtab:
    main = gdb.lookup_global_symbol("main")
    assert main
    return main.symtab


@functools.lru_cache(maxsize=None)
def functions() -> dict[int, gdb.Symbol]:
    """By line. A lambda's first line belongs to the function around it.

    The compiler's own functions, which construct the globals, start at line 0. They claim the last
    line of the file too, but it belongs to the function that ends there.
    """
    found: dict[int, list[gdb.Symbol]] = {}
    for entry in own_table().linetable():
        block = gdb.block_for_pc(entry.pc)
        while block and not block.function:
            block = block.superblock
        if entry.line and block and block.function and is_own(block.function.symtab):
            found.setdefault(entry.line, []).append(block.function)
    return {
        line: min(claimants, key=lambda function: function.line or MOST_LINES)
        for line, claimants in found.items()
    }


def function_at(line: int) -> str:
    name = functions()[line].name.split("(")[0] if line in functions() else ""
    return "" if name.startswith(("_", "operator")) else name


def own_frames() -> Iterator[gdb.Frame]:
    frame: gdb.Frame | None = gdb.newest_frame()
    for _ in range(MOST_FRAMES):
        if frame is None:
            return
        if is_own(frame.find_sal().symtab):
            yield frame
        frame = frame.older()


def variables_in_scope() -> dict[str, tuple[gdb.Type, int]]:
    """Their types and addresses, which last for as long as the turn loop does."""
    found: dict[str, tuple[gdb.Type, int]] = {}
    for frame in own_frames():
        block: gdb.Block | None = frame.block()
        while block:
            for symbol in block:  # type: ignore[attr-defined]  # The stubs lack __iter__.
                is_declared = symbol.line < frame.find_sal().line or not symbol.needs_frame
                if (symbol.is_variable or symbol.is_argument) and is_own(symbol.symtab):
                    value = symbol.value(frame)
                    if is_declared and value.address is not None and symbol.name[:2] != "__":
                        found.setdefault(symbol.name, (value.type, int(value.address)))
            block = block.superblock
    return found


class Watcher:
    def __init__(self, request: list[str], reader: Reader) -> None:
        reader.width, self.mark, self.turn = map(int, request[:3])
        self.followed = request[3:]
        self.reader = reader
        with open("watch-shared", "w+b") as file:
            file.truncate(8 * (LINES + 3 * MOST_LINES))
            self.shared = memoryview(mmap.mmap(file.fileno(), 0)).cast("Q")
        self.shared[LIMIT], self.shared[MARK] = MOST_TICKS, self.mark
        self.variables: dict[str, tuple[gdb.Type, int]] = {}
        self.values: dict[str, object] = {}
        self.moments: list[dict[str, object]] = []
        self.marks = self.marked_at = 0
        self.crash: list[int] = []

    def ran(self) -> list[tuple[int, str, int, int, int]]:
        places = ((line, LINES + 3 * line) for line in functions() if line < MOST_LINES)
        return [
            (line, function_at(line), self.shared[at], self.shared[at + 1], self.shared[at + 2])
            for line, at in places
            if self.shared[at + 2]
        ]

    def changes(self, names: list[str]) -> dict[str, object]:
        self.reader.ranges.clear()
        now = {name: self.reader.read(*self.variables[name]) for name in names}
        changed = {name: value for name, value in now.items() if value != self.values.get(name)}
        self.values.update(changed)
        return changed

    def look(self, kind: str) -> None:
        lines = [record[0] for record in self.ran() if record[4] > self.marked_at]
        values = self.changes(list(self.variables))
        self.moments.append({"kind": kind, "lines": lines, "values": values})
        self.marked_at = self.shared[TICK]
        self.shared[RANGE_COUNT] = 0

    def stack(self) -> list[int]:
        """The line that ran last, and then its callers'."""
        line = self.shared[LINE]
        stack = [frame.find_sal().line for frame in own_frames()]
        own = [i for i, at in enumerate(stack) if function_at(at) == function_at(line)]
        return [line, *stack[own[0] + 1 if own else 0:]]

    def follow(self) -> None:
        """Notes what has changed, and has the hook stop when any of its bytes next does."""
        changed = self.changes([name for name in self.followed if name in self.variables])
        if changed:
            self.moments.append({"kind": "write", "lines": self.stack(), "values": changed})
        ranges = self.reader.ranges[:MOST_RANGES]
        for i, (start, size) in enumerate(ranges):
            self.shared[RANGES + 2 * i], self.shared[RANGES + 2 * i + 1] = start, size
        self.shared[RANGE_COUNT] = len(ranges)

    def pass_mark(self) -> None:
        if not self.variables:
            self.variables = variables_in_scope()
            loop = functions()[self.mark].name
            self.shared[END_LINE] = max(at for at, its in functions().items() if its.name == loop)
        self.look("turn")
        self.marks += 1
        if self.marks == MOST_TURNS:
            self.shared[MARK] = 0
        if self.marks == self.turn:
            self.follow()

    def stopped(self) -> None:
        reason, self.shared[REASON] = self.shared[REASON], 0
        if reason == TURN:
            self.pass_mark()
        elif reason == WRITE:
            self.follow()
        else:
            self.look("end")

    def run(self) -> int:
        """Returns a status as wait(2) gives it. Lines are counted well enough with no debugger."""
        if self.mark == 0:
            status = subprocess.run([PROGRAM], pass_fds=[OUTPUT]).returncode
            if status < 0 and self.shared[TICK] < MOST_TICKS:
                self.crash = [self.shared[LINE]]
            return status << 8 if status >= 0 else -status
        gdb.execute("run", to_string=True)
        while gdb.selected_inferior().pid and self.shared[REASON]:
            self.stopped()
            gdb.execute("continue", to_string=True)
        if not gdb.selected_inferior().pid:
            return int(gdb.parse_and_eval("$_exitcode")) << 8
        if self.shared[TICK] < MOST_TICKS:
            self.crash = self.stack()
        gdb.execute("kill", to_string=True)
        return SIGILL

    def write_log(self) -> None:
        log = {
            "ran": self.ran(),
            "moments": self.moments,
            "crash": self.crash,
            "stopped": self.shared[TICK] >= MOST_TICKS,
        }
        with open("watch-log", "w") as file:
            file.write(json.dumps(log))


def load_printers() -> None:
    """They come with the compiler. Without them, only arrays, vectors and structs are read."""
    for folder in glob.glob(os.path.join(os.environ["COMPILER_PREFIX"], "share/gcc*/python"))[:1]:
        sys.path.append(folder)
        gdb.execute("python import libstdcxx.v6; libstdcxx.v6.register_libstdcxx_printers(None)")


def set_up() -> None:
    # With no root to find them under, the shared libraries are not read anew for each run.
    for setting in (
        "confirm off", "startup-with-shell off", "disable-randomization off",
        "sysroot /nonexistent", "breakpoint always-inserted on", "print frame-arguments none",
    ):
        # Some builds of gdb cannot turn randomization off, and refuse even to leave it on.
        with contextlib.suppress(gdb.error):
            gdb.execute("set " + setting, to_string=True)
    gdb.execute("file " + json.dumps(PROGRAM, ensure_ascii=False), to_string=True)
    gdb.Breakpoint("*lockstep_stop", internal=True).silent = True
    load_printers()


def watch_board(reader: Reader) -> int:
    with open("watch-request") as request:
        watcher = Watcher(request.read().split(), reader)
    status = watcher.run()
    watcher.write_log()
    return status


def main() -> None:
    set_up()
    reader = Reader()
    if not gdb.parse_and_eval("$is_warm"):
        os._exit(1 if watch_board(reader) else 0)
    os.write(REPLIES, b"0 0 0 1\n")
    while os.read(REQUESTS, 1):
        os.write(REPLIES, b"%d 0 0 1\n" % watch_board(reader))


try:
    main()
except Exception as error:
    # gdb breaks its messages into lines, and each version adds words of its own after them.
    print(type(error).__name__ + ":", *str(error).split(), file=sys.stderr, flush=True)
    os._exit(1)
