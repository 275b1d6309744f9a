"""Makes small edits to the source of optimized/, one at a time, and counts what catches each.

An edit is compiled in a scratch folder and linked before the library, so the checkout is never
changed. Lanes are compiled for this machine's best vectors alone, to save time.
"""

import argparse
import json
import os
import random
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "separate"
FUZZ_BOARDS = 20_000
# A replay takes under a second, unless it waits out a hang on one case after another.
REPLAY_SECONDS = 20

SWAPS = {
    " + ": " - ", " - ": " + ", " * ": " + ", " += ": " -= ", " -= ": " += ", " |= ": " = ",
    " < ": " <= ", " <= ": " < ", " > ": " >= ", " >= ": " > ", " == ": " != ", " != ": " == ",
    " && ": " || ", " || ": " && ", " & ": " | ", " | ": " & ", " ^ ": " | ",
    " << ": " >> ", " >> ": " << ",
    "::Min(": "::Max(", "::Max(": "::Min(", "::And(": "::Or(", "::Or(": "::And(",
}
NUMBER = re.compile(r"(?<![\w.'])(0x[0-9a-f]+|\d+)(?![\w.'])")
# An assignment, an increment or a call that is a whole line, with or without an `if`.
STATEMENT = re.compile(r"\s+(if \(.*\) \w.*|\+\+\w.*|[\w.\[\]()>-]+ [-+|&]?= .*|[\w.\[\]]+\(.*\));")
NO_LOGIC = re.compile(r"\s*(#|template|static_assert|using|HWY_UNROLL)")


@dataclass(frozen=True, order=True)
class Edit:
    file: str
    line: int
    new_code: str

    def __str__(self) -> str:
        old = (ROOT / self.file).read_text().splitlines()[self.line - 1]
        return f"{self.file}:{self.line}\n  - {old.strip()}\n  + {self.new_code.strip()}"


def value_of(literal: str) -> int:
    """Python spells an octal number otherwise than C++."""
    return int(re.sub(r"^0(?=\d)", "0o", literal), 0)


def edits_of(code: str) -> Iterator[str]:
    for old, new in SWAPS.items():
        for match in re.finditer(re.escape(old), code):
            yield code[: match.start()] + new + code[match.end():]
    for match in NUMBER.finditer(code):
        yield code[: match.start()] + str(value_of(match[0]) + 1) + code[match.end():]
    if STATEMENT.fullmatch(code):
        yield ";"


def all_edits() -> Iterator[Edit]:
    """In each game's folder. What the games share has no rule in it."""
    for path in sorted(ROOT.glob("optimized/*/*")):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            code = line.split("//")[0].rstrip()
            if not NO_LOGIC.match(code):
                for new_code in edits_of(code):
                    yield Edit(str(path.relative_to(ROOT)), number, new_code)


def succeeds(command: list[str], seconds: float | None = None) -> bool:
    try:
        run = subprocess.run(command, cwd=BUILD, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        return False
    return run.returncode == 0


class Builder:
    """Rebuilds the program as the ordinary build does, but with another optimized/."""

    def __init__(self) -> None:
        # With an object for each source file, one can take the place of another.
        for step in (["--preset", "separate"], ["--build", "--preset", "separate"]):
            subprocess.run(["cmake", *step], cwd=ROOT, stdout=sys.stderr, check=True)
        entries = json.loads((BUILD / "compile_commands.json").read_text())
        self.compile = {
            str(Path(entry["file"]).relative_to(ROOT)): shlex.split(entry["command"])
            for entry in entries
            if re.search(r"lockstep_(optimized|games)\.dir/", entry["command"])
        }
        self.headers = {unit: self.headers_of(unit) for unit in self.compile}
        commands = subprocess.check_output(["ninja", "-t", "commands", "lockstep"], cwd=BUILD)
        self.link = [word for word in shlex.split(commands.decode().splitlines()[-1])
                     if word not in (":", "&&")]

    def flags(self, unit: str) -> list[str]:
        return self.compile[unit][: self.compile[unit].index("-o")]

    def headers_of(self, unit: str) -> str:
        # -MM would leave out the kernels, which are included through a header of Highway's.
        return subprocess.check_output([*self.flags(unit), "-M", str(ROOT / unit)], text=True)

    def build(self, edit: Edit | None, folder: Path) -> Path | None:
        """None if the edit does not compile. With no edit, all of optimized/ is compiled."""
        shutil.copytree(ROOT / "optimized", folder / "optimized")
        if edit:
            lines = (folder / edit.file).read_text().splitlines()
            lines[edit.line - 1] = edit.new_code
            (folder / edit.file).write_text("\n".join(lines) + "\n")
        objects: list[str] = []
        for unit, headers in self.headers.items():
            if edit.file in headers if edit else unit.startswith("optimized/"):
                source = folder / unit if (folder / unit).exists() else ROOT / unit
                objects.append(str(folder / f"{len(objects)}.o"))
                compiler, *flags = self.flags(unit)
                quick = ["-O1", "-g0", "-w", "-march=native", "-DHWY_COMPILE_ONLY_STATIC"]
                if not succeeds([compiler, f"-I{folder}", *flags, *quick,
                                 "-c", str(source), "-o", objects[-1]]):
                    return None
        program = folder / "lockstep"
        link = [self.link[0], *objects, *self.link[1:]]
        link[link.index("-o") + 1] = str(program)
        return program if succeeds(link) else None


def outcome_of(edit: Edit | None, builder: Builder) -> str:
    folder_name = Path(edit.file).parent.name.replace("_", "-") if edit else ""
    games = [path.name for path in sorted(ROOT.glob(f"corpus/{folder_name}*"))]
    with tempfile.TemporaryDirectory() as scratch:
        program = builder.build(edit, Path(scratch))
        if program is None:
            return "no build"
        replay = [str(program), "corpus", "replay", "--jobs", "1", "--corpus", str(ROOT / "corpus")]
        if not all(succeeds([*replay, game], REPLAY_SECONDS) for game in games):
            return "corpus"
        fuzz = [str(program), "fuzz", *games, "--no-corpus", "--corpus", scratch, "--jobs", "1"]
        fuzz += ["--seed", "1", "--cases", str(FUZZ_BOARDS)]
        return "survives" if succeeds(fuzz) else "fuzz"


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run measure edits", description=__doc__)
    parser.add_argument("--count", type=int, default=150, help="edits to draw (default: 150)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    possible = sorted(all_edits())
    count = max(0, min(arguments.count, len(possible)))
    edits = sorted(random.Random(arguments.seed).sample(possible, count))
    builder = Builder()
    if (unedited := outcome_of(None, builder)) != "survives":
        print(f"lockstep: even with no edit, the outcome is '{unedited}'", file=sys.stderr)
        return 2

    counts: dict[str, Counter[str]] = {}
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for edit, outcome in zip(edits, pool.map(lambda each: outcome_of(each, builder), edits)):
            counts.setdefault(Path(edit.file).parent.name, Counter())[outcome] += 1
            print(f"{outcome}: {edit}", file=sys.stderr, flush=True)
    print(f"{count} of {len(possible)} possible edits\n")
    print("| Folder | Edits that compile | Caught by the corpus | Then by `fuzz` | Survive |")
    print("|---|--:|--:|--:|--:|")
    for folder, counted in counts.items():
        cells = [counted[outcome] for outcome in ("corpus", "fuzz", "survives")]
        print(f"| {folder} | {sum(cells)} | {' | '.join(map(str, cells))} |")
    return 0


if __name__ == "__main__":
    sys.exit(main())
