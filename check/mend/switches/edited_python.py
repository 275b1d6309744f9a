"""Runs one edit of a solution after another, as check/mend/editable.h says.

A run takes less time than a fork would, so all share this process. What one of them leaves behind
can only mislead the search, as an edit is confirmed in processes of its own.
"""

from __future__ import annotations

import functools
import os
import signal
import sys
import threading
import warnings
from types import CodeType

REQUESTS, REPLIES = 3, 4
CRASHED = 1 << 8
RECURSION_LIMIT = sys.getrecursionlimit()


class Endless(BaseException):
    pass


def stop(*_: object) -> None:
    raise Endless


@functools.lru_cache(maxsize=1024)
def compiled(statement: bytes) -> CodeType:
    code: CodeType = compile(statement, "solution.py", "exec", dont_inherit=True)
    return code


def execute(program: list[CodeType], names: dict[str, object], seconds: float) -> None:
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        for statement in program:
            exec(statement, names)
        for thread in threading.enumerate():
            if thread is not threading.current_thread():
                thread.join(seconds)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def run_edit() -> int:
    """Returns a status as wait(2) gives it."""
    with open("edit", "rb") as request:
        microseconds, text = request.read().split(b"\n", 1)
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.stdin = open(0, closefd=False)
    sys.stdout = output = open(1, "w", closefd=False)
    names: dict[str, object] = {"__name__": "__main__", "__file__": __file__}
    try:
        execute([compiled(part) for part in text.split(b"\0")], names, int(microseconds) / 1e6)
    except SystemExit as exit:
        return CRASHED if exit.code else 0
    except Endless:
        return signal.SIGXCPU
    except Exception:
        return CRASHED
    finally:
        names.clear()
        for stream in (sys.stdout, output):
            if not stream.closed:
                stream.flush()
    return 0


def serve() -> None:
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGPROF, stop)
    streams = [os.dup(0), os.dup(1)]
    os.write(REPLIES, b"0 0 0 1\n")
    while os.read(REQUESTS, 1):
        status = run_edit()
        for number, stream in enumerate(streams):
            os.dup2(stream, number)  # A program that says `open(0)` closes it.
        os.write(REPLIES, b"%d 0 0 %d\n" % (status, threading.active_count() == 1))


serve()
