"""Watches solution.py, which lies beside this file, through sys.settrace.

check/watch/watcher.h says what is asked of it and what it writes. The solution's own interpreter
runs this file, so it uses only what Python 3.7 has.
"""

from __future__ import annotations

import ast
import json
import os
import sys
import threading
from collections.abc import Iterable, Mapping
from itertools import islice
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

SOLUTION = os.path.join(os.path.dirname(__file__), "solution.py")
MOST_LINES = 600_000
MOST_TURNS = 200
MOST_FRAMES = 40
DEEPEST = 5
exit_at_once = os._exit


def nested(entries: Iterable[tuple[object, object]], width: int, depth: int) -> dict[str, Any]:
    """A key such as (row, column) becomes two levels, so that it reads like a grid."""
    tree: dict[str, Any] = {}
    for key, value in islice(entries, width * width):
        *outer, inner = map(str, key if isinstance(key, tuple) and key else (key,))
        level = tree
        for name in (part + "," for part in outer):
            if not isinstance(level.get(name), dict):
                level[name] = {}
            level = level[name]
        level[inner] = plain(value, width, depth)
    return tree


def plain(value: Any, width: int, depth: int = DEEPEST) -> object:
    if isinstance(value, (int, float)):
        return int(value) if abs(value) < 2**62 and value == int(value) else None
    if isinstance(value, str):
        return value[:width]
    if depth == 0:
        return None
    if isinstance(value, (list, tuple)) or type(value).__name__ == "deque":
        return [
            item if type(item) is int and abs(item) < 2**62 else plain(item, width, depth - 1)
            for item in islice(value, width)
        ]
    if isinstance(value, Mapping):
        return nested(value.items(), width, depth - 1)
    if isinstance(value, (set, frozenset)):
        return nested(((item, 1) for item in value), width, depth - 1)
    if type(value).__module__ != "__main__":
        return None
    names: Iterable[str] = getattr(value, "__dict__", ()) or getattr(value, "__slots__", ())
    return {"." + name: plain(getattr(value, name, None), width, depth - 1) for name in names}


def frames_from(frame: FrameType | None) -> list[FrameType]:
    """The solution's own, innermost first."""
    frames = []
    while frame:
        if frame.f_code.co_filename == SOLUTION:
            frames.append(frame)
        frame = frame.f_back
    return frames


def function_of(frame: FrameType) -> str:
    return "" if frame.f_code.co_name.startswith("<") else frame.f_code.co_name


class ComprehensionsAsGenerators(ast.NodeTransformer):
    """Gives each comprehension a frame of its own, which is not traced.

    From Python 3.12 on it runs in the frame around it. There its variables would hide those of the
    solution, and each of its items would count as a line that ran.
    """

    def generator(self, item: ast.expr, node: Any) -> ast.expr:
        generator: ast.expr = self.visit(ast.GeneratorExp(item, node.generators))
        return ast.copy_location(generator, node)

    def unpacked(self, node: ast.ListComp | ast.SetComp) -> list[ast.expr]:
        return [ast.Starred(self.generator(node.elt, node), ast.Load())]

    def visit_ListComp(self, node: ast.ListComp) -> ast.expr:
        return ast.copy_location(ast.List(self.unpacked(node), ast.Load()), node)

    def visit_SetComp(self, node: ast.SetComp) -> ast.expr:
        return ast.copy_location(ast.Set(self.unpacked(node)), node)

    def visit_DictComp(self, node: ast.DictComp) -> ast.expr:
        if node.value is None:  # Python 3.15 has {**each for each in dicts}.
            items = ast.Call(ast.Attribute(node.key, "items", ast.Load()), [], [])
            entry: ast.expr = ast.Starred(items, ast.Load())
        else:
            entry = ast.Tuple([node.key, node.value], ast.Load())
        # The solution may have a variable named `dict`.
        new_dict = ast.Attribute(ast.Dict([], []), "__class__", ast.Load())
        call = ast.Call(new_dict, [self.generator(ast.copy_location(entry, node), node)], [])
        return ast.copy_location(call, node)


def compile_solution() -> CodeType:
    with open(SOLUTION, "rb") as script:
        tree = ast.parse(script.read(), SOLUTION)
    if sys.version_info >= (3, 12):
        tree = ast.fix_missing_locations(ComprehensionsAsGenerators().visit(tree))
    code: CodeType = compile(tree, SOLUTION, "exec", dont_inherit=True)
    return code


class Watcher:
    def __init__(self, request: list[str]) -> None:
        self.width, self.mark, self.turn = map(int, request[:3])
        self.followed = request[3:]
        self.log_path = os.path.abspath("watch-log")
        self.ran: dict[int, list[Any]] = {}
        self.moments: list[dict[str, object]] = []
        self.values: dict[str, object] = {}
        self.scopes: list[FrameType] = []
        self.tick = self.marks = self.marked_at = self.line = 0
        self.frame: FrameType | None = None
        self.is_following = False
        self.crash: list[int] = []
        self.is_at_fault = False

    def changes(self, names: list[str] | None) -> dict[str, object]:
        variables: dict[str, object] = {}
        for frame in reversed(self.scopes):
            variables.update(frame.f_locals)
        changed = {}
        for name in names or variables:
            value = None if name.startswith("__") else plain(variables.get(name), self.width)
            if value != self.values.get(name):
                changed[name] = self.values[name] = value
        return changed

    def look(self, kind: str) -> None:
        lines = [line for line, record in self.ran.items() if record[4] > self.marked_at]
        self.moments.append({"kind": kind, "lines": lines, "values": self.changes(None)})
        self.marked_at = self.tick

    def look_for_a_write(self) -> None:
        changed = self.changes(self.followed)
        if changed:
            callers = [frame.f_lineno for frame in frames_from(self.frame)[1:MOST_FRAMES]]
            self.moments.append(
                {"kind": "write", "lines": [self.line, *callers], "values": changed}
            )

    def trace(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        if event == "call" and (
            code.co_filename != SOLUTION or (code.co_name[0] == "<" and code.co_name != "<module>")
        ):
            return None  # A lambda or a comprehension is part of the line that uses it.
        if self.is_following:
            self.look_for_a_write()
        if event == "return":
            self.leave(frame)
        elif event != "exception" and frame.f_lineno:
            line = frame.f_lineno
            is_new = line != self.line or frame is not self.frame
            if is_new and line == self.mark and event == "line" and self.marks < MOST_TURNS:
                self.pass_mark(frame)
            self.frame, self.line = frame, line
            self.tick += 1
            record = self.ran.get(line) or self.ran.setdefault(
                line, [line, function_of(frame), 0, self.tick, 0]
            )
            if event == "call":
                record[1] = function_of(frame)  # The line of its `def` has run outside it too.
            else:
                record[2] += is_new
            record[4] = self.tick
            if self.tick == MOST_LINES:
                self.write_log()
                exit_at_once(1)
        return self.trace

    def pass_mark(self, frame: FrameType) -> None:
        self.scopes = frames_from(frame)
        self.look("turn")
        self.marks += 1
        self.is_following = self.marks == self.turn

    def leave(self, frame: FrameType) -> None:
        if self.scopes and frame is self.scopes[0]:
            self.look("end")
            self.is_following = False
        callers = frames_from(frame.f_back)
        if callers:
            self.frame, self.line = callers[0], callers[0].f_lineno

    def note_crash(self, error: BaseException) -> None:
        step = error.__traceback__
        while step:
            if step.tb_frame.f_code.co_filename == SOLUTION:
                self.crash = [step.tb_lineno, *self.crash][:MOST_FRAMES]
            elif step.tb_frame.f_code is Watcher.trace.__code__:
                # A full stack or a full memory is the solution's doing wherever it strikes.
                self.is_at_fault = not isinstance(error, (RecursionError, MemoryError))
            step = step.tb_next
        if self.is_at_fault:
            print(type(error).__name__ + ":", *str(error).split(), file=sys.stderr)

    def note_crash_of_thread(self, failure: Any) -> None:
        if failure.exc_type is not SystemExit:
            self.note_crash(failure.exc_value)

    def exit(self, status: int) -> NoReturn:
        """Stands in for os._exit, after which there is no chance to write the log."""
        sys.settrace(None)
        for frame in frames_from(sys._getframe()):
            self.trace(frame, "return", None)
        self.write_log()
        exit_at_once(status)

    def write_log(self) -> None:
        if self.is_at_fault:
            return
        log = {
            "ran": list(self.ran.values()),
            "moments": self.moments,
            "crash": self.crash,
            "stopped": self.tick >= MOST_LINES,
        }
        with open(self.log_path, "w") as file:
            file.write(json.dumps(log))


def main() -> None:
    with open("watch-request") as request:
        watcher = Watcher(request.read().split())
    code = compile_solution()
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = SOLUTION
    setattr(os, "_exit", watcher.exit)
    setattr(threading, "excepthook", watcher.note_crash_of_thread)
    threading.settrace(watcher.trace)
    sys.settrace(watcher.trace)
    try:
        exec(code, vars(module))
    except Exception as error:
        watcher.note_crash(error)
        sys.exit(1)
    finally:
        sys.settrace(None)
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        setattr(os, "_exit", exit_at_once)
        watcher.write_log()


main()
