"""Times lockstep, bare RapidCheck and bare libFuzzer to each bug of the Othello example.

Each gets one core, and a time runs from the program's start to the end of its report.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BARE = ROOT / "examples" / "othello" / "bare"
BUGS = ["run", "hash", "shift", "komi", "pair", "book"]
SEEDS = [1, 2, 3]
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

Command = Callable[[int], list[str]]  # From a seed.


def lockstep(program: Path, bug: str) -> Command:
    return lambda seed: [str(program), "fuzz", bug, f"--seed={seed}", "--jobs=1", "--no-corpus",
                         "--cases=1000000000"]


def compiled(compiler: str, source: str, bug: str, flags: list[str], folder: Path) -> str:
    program = str(folder / f"{source}-{bug}")
    subprocess.run([compiler, "-std=c++20", "-O2", f"-I{ROOT}/include", f"-DBUG={bug}",
                    str(BARE / f"{source}.cpp"), "-o", program, *flags,
                    *(SANITIZERS if bug == "shift" else [])], check=True)
    return program


def rapidcheck(bug: str, folder: Path) -> Command:
    program = compiled("g++", "rapidcheck", bug, ["-lrapidcheck"], folder)
    # Its sizes grow evenly over all the cases, so endless ones would all be tiny.
    script = ('for ((round = 0; ; round++)); do '
              'RC_PARAMS="seed=$(($1 * 1000000 + round)) max_success=1000" "$0" || exit; done')
    return lambda seed: ["bash", "-c", script, program, str(seed)]


def libfuzzer(bug: str, folder: Path) -> Command:
    program = compiled("clang++-19", "libfuzzer", bug, ["-fsanitize=fuzzer"], folder)
    return lambda seed: [program, f"-seed={seed}", "-use_value_profile=1"]


def seconds_to_finding(command: list[str], limit: int, folder: Path) -> float:
    start = time.monotonic()
    status = subprocess.run(["timeout", str(limit), *command], cwd=folder, check=False,
                            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode
    if status in (0, 2):
        raise SystemExit(f"{command} exited with {status}")
    return float("inf") if status == 124 else time.monotonic() - start


def cell(command: Command, limit: int, folder: Path) -> str:
    times: list[float] = []
    for seed in SEEDS:
        if times.count(float("inf")) > len(SEEDS) // 2:  # The median is settled.
            break
        times.append(seconds_to_finding(command(seed), limit, folder))
    median = statistics.median(times)
    return f"{median:.2f} s" if median < limit else f"over {limit} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--limit", type=int, default=60, help="seconds for each run")
    parser.add_argument("bugs", nargs="*", default=BUGS)
    options = parser.parse_args()
    build = options.build.resolve()
    subprocess.run(["cmake", "--build", build, "--parallel", str(os.cpu_count()), "--target",
                    "othello", "othello_sanitized", "othello_guided"],
                   check=True, stdout=subprocess.DEVNULL)
    print("| Bug | lockstep | lockstep, guided | RapidCheck | libFuzzer |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for bug in options.bugs:
            plain = lockstep(build / ("othello_sanitized" if bug == "shift" else "othello"), bug)
            guided = None if bug == "shift" else lockstep(build / "othello_guided", bug)
            cells = [cell(command, options.limit, folder) if command else "" for command in
                     (plain, guided, rapidcheck(bug, folder), libfuzzer(bug, folder))]
            print(f"| `{bug}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
