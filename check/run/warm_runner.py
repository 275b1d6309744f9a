"""Runs a solution on one board after another, each in a fork of one warm interpreter.

    warm_runner.py compile SCRIPT    report a syntax error, as the interpreter would
    warm_runner.py serve SCRIPT      speak the protocol of check/run/runner.h

It imports little, because every page of this process makes each fork slower.
"""

from __future__ import annotations

import atexit
import builtins
import fcntl
import gc
import os
import sys
from types import CodeType, ModuleType

REQUESTS, REPLIES, LIFELINE = 3, 4, 5
SIGKILL = 9

# Importing these has no effect that a solution could tell from importing them itself.
PRELOADABLE = frozenset(
    "array bisect collections copy dataclasses decimal enum fractions functools heapq itertools "
    "json math operator pprint queue random re string threading time typing".split()
)


def compile_script(path: str) -> CodeType:
    with open(path, "rb") as script:
        code: CodeType = compile(script.read(), path, "exec", dont_inherit=True)
    return code


def exit_status(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def run(code: CodeType, module: ModuleType) -> int:
    try:
        exec(code, vars(module))
    except SystemExit as request:
        return exit_status(request)
    except BaseException as error:
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0


def shut_down(module: ModuleType) -> None:
    """The parts of an interpreter's exit that can still write output."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    vars(module).clear()
    for stream in (sys.stdout, sys.stderr):
        if not getattr(stream, "closed", False):
            stream.flush()


def answer_board(code: CodeType, module: ModuleType) -> None:
    status = 1
    try:
        os.setpgid(0, 0)
        # If lockstep dies, the kernel kills this group, and the server then finds no more requests.
        fcntl.fcntl(LIFELINE, fcntl.F_SETOWN, -os.getpid())
        os.close(REQUESTS)
        os.close(REPLIES)
        status = run(code, module)
        shut_down(module)
    finally:
        os._exit(status)


def serve(path: str) -> None:
    code = compile_script(path)
    for name in PRELOADABLE.intersection(code.co_names):
        __import__(name)
    if sys.version_info >= (3, 13):
        __import__("traceback")  # Or each board that crashes would, to print its error.
    module = ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=builtins)
    sys.modules["__runner__"] = sys.modules["__main__"]
    sys.modules["__main__"] = module
    sys.argv = [path]
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or a collection in the child would touch, and so copy, every page.

    os.write(REPLIES, b"0 0 0 1\n")
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            answer_board(code, module)
        _, status, usage = os.wait4(child, 0)
        try:
            os.killpg(child, SIGKILL)
        except OSError:
            pass  # It left nothing behind.
        seconds = usage.ru_utime + usage.ru_stime
        os.write(REPLIES, b"%d %d %f 1\n" % (status, usage.ru_maxrss, seconds))


def main(action: str, path: str) -> int:
    if action == "serve":
        serve(path)
        return 0
    try:
        compile_script(path)
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
