"""Counts the instructions of each game's turn loop, `solve` and `fuzz`.

It fails if one is over 3% above its count in bench/counts.json. A count, unlike a time, repeats on
a busy machine.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

STORED = Path(__file__).resolve().parents[1] / "counts.json"
MOST_GROWTH = 0.03
SOLVED_BOARDS = 1000
FUZZED_BOARDS = 200
PATIENCE_SECONDS = 600  # Valgrind slows a program down so much that it could seem to hang.
LEAST_COUNT = 500_000  # No loop plays its boards in fewer.


class Loop(NamedTuple):
    """Only the instructions inside `function` count, so start-up does not dilute them."""

    name: str
    function: str
    command: list[str]
    boards: str = ""


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def loops_of(game: str, build: Path) -> list[Loop]:
    lockstep, measure = str(build / "lockstep"), str(build / "bench/lockstep_measure")
    boards = output_of(lockstep, "gen", game, "--seed=1", f"--count={SOLVED_BOARDS}")
    return [
        Loop(f"{game}/turn-loop", "*lockstep::detail::play_through<*", [measure, "play", game],
             boards),
        Loop(f"{game}/solve", "lockstep::fuzz::solve_stream(*)",
             [lockstep, "solve", game, "--many", "--jobs=1"], boards),
        Loop(f"{game}/fuzz", "lockstep::fuzz::run_campaign(*)",
             [lockstep, "fuzz", game, "--seed=1", f"--cases={FUZZED_BOARDS}", "--no-corpus",
              "--jobs=1", f"--patience={PATIENCE_SECONDS}"]),
    ]


def count(loop: Loop) -> int:
    """Over the process and the workers that it forks.

    A worker is killed once it has written its last result, so the counts are saved before a write.
    """
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["valgrind", "--quiet", "--tool=callgrind", f"--toggle-collect={loop.function}",
             "--dump-before=write", f"--callgrind-out-file={folder}/%p", *loop.command],
            input=loop.boards, stdout=subprocess.DEVNULL, cwd=folder, text=True, check=True,
            env={"PATH": os.environ["PATH"]})
        total = sum(int(line.split()[1]) for profile in Path(folder).iterdir()
                    for line in profile.read_text().splitlines() if line.startswith("totals:"))
    if total < LEAST_COUNT:
        sys.exit(f"{loop.name}: the loop did not run inside {loop.function}")
    return total


def toolchain_of(build: Path) -> str:
    cache = (build / "CMakeCache.txt").read_text()
    compiler = cache.split("\nCMAKE_CXX_COMPILER:")[1].split("=")[1].splitlines()[0]
    version = output_of(compiler, "-dumpfullversion", "-dumpversion").strip()
    return f"{Path(compiler).resolve().name} {version}"


def is_within_bounds(counts: dict[str, int], stored: dict[str, int]) -> bool:
    """Prints each count beside the stored one."""
    over = []
    for name, now in counts.items():
        growth = now / stored[name] - 1 if name in stored else float("inf")
        print(f"{name:26}{now:15,}{growth:+9.1%}")
        if growth > MOST_GROWTH:
            over.append(name)
    if over:
        print(f"Over {MOST_GROWTH:.0%} more instructions, or no stored count: {', '.join(over)}.",
              "If that is meant, run: ./run counts --store", file=sys.stderr)
    return not over


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run counts", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--store", action="store_true", help="keep these counts as the new ones")
    arguments = parser.parse_args()
    toolchain = toolchain_of(arguments.build)
    stored = json.loads(STORED.read_text())
    if not arguments.store and stored["toolchain"] != toolchain:
        print(f"The stored counts are those of {stored['toolchain']}, and this is {toolchain}.",
              "Run `./run counts --store` before your change, to have counts of your own.",
              file=sys.stderr)
        return 2

    games = output_of(str(arguments.build / "lockstep"), "games").splitlines()
    loops = [loop for line in games for loop in loops_of(line.split()[0], arguments.build)]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        counts = dict(zip((loop.name for loop in loops), pool.map(count, loops)))
    if arguments.store:
        STORED.write_text(json.dumps({"toolchain": toolchain, "counts": counts}, indent=2) + "\n")
    return 0 if is_within_bounds(counts, counts if arguments.store else stored["counts"]) else 1


if __name__ == "__main__":
    sys.exit(main())
