#!/usr/bin/python3
"""Holds po/CATALOGUE/LANGUAGE/PART.po to the messages in the source.

With --update it first adds the new messages, untranslated, and drops those that are gone.
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast

import polib

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ["base", "include", "fuzz", "check", "cli", "games", "reference"]
KEYWORDS = ["say", "fail", "counted:2,3", "require:2", "LOCKSTEP_PART:3", "note_part:5"]
KIT_WORDS = [Path("include/lockstep/grid.h")]
PLACE = re.compile(r"\{[^{}]*\}")
# "이(가)" and its like, which base/language/particles.cpp settles where they follow a place.
PARTICLE = r"(?:이\(가\)|은\(는\)|을\(를\)|과\(와\)|\(으\)로|\(이\))"
AFTER_A_PLACE = re.compile(r"\}['\")\]]*" + PARTICLE)
ANY_PARTICLE = re.compile(PARTICLE + r"|가\(이\)|는\(은\)|를\(을\)|와\(과\)")
# The table in docs/translations.md has what to write for each. A game's own catalogue is exempt, as
# it keeps to the words of its statement.
DROPPED_WORD = re.compile("게임|프로그램|채점기|상황|움직임|코퍼스|새니타이저|뮤턴트|퍼징|샤드|워커")

Messages = dict[str, polib.POEntry]
Part = tuple[str, str]  # The catalogue, and the name of a .po file in it.


def part_of(path: Path) -> Part:
    top = path.parts[0]
    if top in ("games", "reference"):
        return "games", path.parts[1] if len(path.parts) > 2 else "common"
    if path.suffix == ".js":
        return "harness", "page"
    return "harness", top if top in ("fuzz", "check", "cli") else "common"


def sources() -> dict[Part, list[Path]]:
    paths = [path for folder in FOLDERS for path in ROOT.glob(f"{folder}/**/*")
             if path.suffix in (".cpp", ".h") and not path.stem.endswith(("_test", "_fuzzer"))]
    parts: dict[Part, list[Path]] = {}
    for path in sorted([*paths, *ROOT.glob("cli/page/**/*.js")]):
        relative = path.relative_to(ROOT)
        parts.setdefault(part_of(relative), []).append(relative)
    return parts


def extract(paths: list[Path], *options: str) -> Messages:
    text = subprocess.run(
        ["xgettext", "--from-code=UTF-8", "--force-po", "--output=-", "--keyword=", *options,
         *(f"--keyword={keyword}" for keyword in KEYWORDS), *map(str, paths)],
        cwd=ROOT, check=True, capture_output=True, encoding="utf-8").stdout
    return {entry.msgid: entry for entry in polib.pofile(text)}


def messages_by_part(translated: Messages) -> dict[Part, list[polib.POEntry]]:
    """A message that several parts have belongs to "common", and to the harness's if that has it.

    A game's tables hold bare literals. Those of several words are messages, as no name has a space.
    Those of one word, such as a scene's "score", are kept once they are translated, and a test
    asks for them. So it is with the words that the kit lends to a game's tables.
    """
    owners: dict[str, tuple[Part, polib.POEntry]] = {}
    for part, paths in sorted(sources().items()):  # The harness comes last.
        messages = extract(paths)
        plurals = {entry.msgid_plural for entry in messages.values()}
        tables = paths if part[0] == "games" else KIT_WORDS if part[1] == "common" else []
        for text, entry in (extract(tables, "--extract-all") if tables else {}).items():
            signs = [" " in text, text in translated]
            if text.isascii() and text not in plurals and (
                    any(signs) if part[0] == "games" else all(signs)):
                messages.setdefault(text, entry)
        for text, entry in messages.items():
            owners[text] = ((part[0], "common") if text in owners else part, entry)
    parts: dict[Part, list[polib.POEntry]] = {}
    for part, entry in owners.values():
        parts.setdefault(part, []).append(entry)
    return parts


def forms_of(entry: polib.POEntry) -> list[str]:
    plurals = cast(dict[int, str], entry.msgstr_plural)  # polib's stubs take it for a list.
    return list(plurals.values()) if entry.msgid_plural else [entry.msgstr]


def problems_of(entry: polib.POEntry, part: Part) -> Iterator[str]:
    for form in forms_of(entry):
        if not form or entry.fuzzy:
            yield "has no translation"
        elif set(PLACE.findall(form)) != set(PLACE.findall(entry.msgid)):
            yield "has other places in its translation"
        elif re.search("[{}]", PLACE.sub("", form)):
            yield "has a stray brace in its translation"
        elif ANY_PARTICLE.search(form if part[1] == "page" else AFTER_A_PLACE.sub("", form)):
            yield "has a particle that would be printed in both its forms"
        elif part[0] == "harness" and (dropped := DROPPED_WORD.search(form)):
            yield f"has the word {dropped[0]}; docs/translations.md has the one to use"


def update(path: Path, messages: list[polib.POEntry], translated: Messages,
           header: dict[str, str]) -> None:
    catalogue = polib.POFile(wrapwidth=100)
    catalogue.header = "The translations are model-written."
    catalogue.metadata = header
    for message in messages:
        blank = polib.POEntry(msgid=message.msgid, msgid_plural=message.msgid_plural,
                              msgstr_plural={0: ""} if message.msgid_plural else {})
        known = translated.get(message.msgid, blank)
        catalogue.append(known if known.msgid_plural == message.msgid_plural else blank)
    path.parent.mkdir(exist_ok=True)
    catalogue.save(str(path))


def check(language: str, updates: bool) -> Iterator[str]:
    def path_of(part: Part) -> Path:
        return ROOT / "po" / part[0] / language / f"{part[1]}.po"

    def read() -> dict[Part, Messages]:
        return {(path.parts[-3], path.stem): {each.msgid: each for each in polib.pofile(str(path))}
                for path in ROOT.glob(f"po/*/{language}/*.po")}

    translated = {text: entry for part in read().values() for text, entry in part.items()}
    wanted = messages_by_part(translated)
    if updates:
        header = polib.pofile(str(path_of(("harness", "common")))).metadata
        for part, messages in wanted.items():
            update(path_of(part), messages, translated, header)
    found = read()
    for part in sorted(wanted.keys() | found.keys()):
        name = path_of(part).relative_to(ROOT)
        texts = {message.msgid for message in wanted.get(part, [])}
        entries = found.get(part, {})
        for text in sorted(texts - entries.keys()):
            yield f"{name}: {text!r} is missing; --update adds it"
        for text, entry in entries.items():
            problems = problems_of(entry, part) if text in texts else ["is not in this source"]
            yield from (f"{name}:{entry.linenum}: {text!r} {problem}" for problem in problems)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true")
    updates = parser.parse_args().update
    problems = [problem for folder in sorted(ROOT.glob("po/harness/*"))
                for problem in check(folder.name, updates)]
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
