"""Counts how often `compare` sees a planted slowdown of 2%, and how often it sees one that is not.

Every run compares the planted program with a new copy of itself, while each core has a neighbour
that computes and sweeps the caches in bursts.
"""

import argparse
import json
import multiprocessing
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

# Each game of the planted program, and its true speed beside the plain one's.
TRUTHS = {"slowed": 1 / 1.02, "plain": 1.0}
SWEPT_BYTES = 32 << 20

Result = dict[str, Any]


def disturb(core: int) -> None:
    os.sched_setaffinity(0, {core})
    memory = bytearray(SWEPT_BYTES)
    while True:
        end = time.monotonic() + random.uniform(0.001, 0.2)
        sweeps = random.random() < 0.5
        while time.monotonic() < end:
            if sweeps:
                memory.reverse()
        time.sleep(random.uniform(0, 0.02))


def compare(program: Path, game: str, options: list[str]) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copy(program, folder)
        output = subprocess.check_output(
            [program, "compare", "plain", "turn-loop", f"{game}/turn-loop", "--against", copy,
             "--no-counts", "--json", *options])
    result: Result = json.loads(output)
    return result


def row(game: str, results: list[Result]) -> str:
    truth = TRUTHS[game]
    verdicts = [result["verdict"] for result in results]
    cells = [
        f"{truth:.3f}",
        *(verdicts.count(verdict) for verdict in ("slower", "no-change", "faster")),
        f"{statistics.median(result['ratio'] for result in results):.3f}",
        f"±{statistics.median(result['high'] - result['low'] for result in results) / 2:.3f}",
        sum(result["low"] <= truth <= result["high"] for result in results)]
    return "| " + " | ".join(map(str, cells)) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--runs", type=int, default=20, help="of each kind")
    parser.add_argument("--seconds", help="for each run (default: that of compare)")
    parser.add_argument("--quiet-machine", action="store_true", help="start no neighbours")
    arguments = parser.parse_args()
    program = arguments.build / "bench" / "lockstep_planted"
    options = ["--seconds", arguments.seconds] if arguments.seconds else []

    # As daemons, they end when this program does.
    for core in set() if arguments.quiet_machine else os.sched_getaffinity(0):
        multiprocessing.Process(target=disturb, args=(core,), daemon=True).start()
    results: dict[str, list[Result]] = {game: [] for game in TRUTHS}
    for _ in range(arguments.runs):
        for game, of_game in results.items():
            of_game.append(compare(program, game, options))

    print("| True ratio | Called slower | No change seen | Called faster | Median ratio "
          "| Median interval | Intervals that hold the truth |\n|--:|--:|--:|--:|--:|--:|--:|")
    for game, of_game in results.items():
        print(row(game, of_game))


if __name__ == "__main__":
    main()
