#!/usr/bin/env python3
"""Seeded changes to our own instruction sets: harmless ones find nothing, and any other is found."""

import json
import os
import random
import re
import subprocess
from pathlib import Path

TDGEN = os.environ["TDGEN"]
TD = Path(os.environ["TOP_SRCDIR"], "td")
ROOTS = [TD / "buf/Buf.td", TD / "pisa/Pisa.td"]
EVERYTHING = ["--with-records", "--tables", "--instrs", "--strict"]
NOTHING = {"added": 0, "removed": 0, "changed": 0, "reshaped": 0}

# A def or defm on one line, for an instruction that no other has as its base opcode.
INSTRUCTION_LINE = re.compile(r"defm? \w+(?<!_X)(?<!DWORD) *:.*;$")
LITERAL = re.compile(r'//.*|include ".*"|(?P<string>"[^"\\]*")|\b(?P<number>0x[0-9a-f]+|\d+)\b')


def tdgen(*arguments):
    return subprocess.run([TDGEN, *map(str, arguments)], capture_output=True, text=True)


def overlay(name, text):
    """A folder that holds only this file."""
    folder = Path("overlay")
    folder.mkdir(exist_ok=True)
    for old in folder.iterdir():
        old.unlink()
    (folder / name).write_text(text)
    return folder


def diff(root, folder, *options):
    result = tdgen("diff", "--json", "--new-include", folder, root, root, *options)
    assert result.returncode in (0, 1), result.stderr
    report = json.loads(result.stdout)
    assert report["different"] == (result.returncode == 1)
    return report


def dump(root, *options):
    result = tdgen("--dump-json", *options, root)
    return json.loads(result.stdout) if result.returncode == 0 else None


def named_defs(records):
    """Each named def's values, with anonymous records written out in place."""

    def expand(value):
        if isinstance(value, list):
            return [expand(item) for item in value]
        if not isinstance(value, dict):
            return value
        if value.get("kind") == "def" and records[value["def"]]["!anonymous"]:
            return expand(records[value["def"]])
        return {k: expand(v) for k, v in value.items() if k not in ("printable", "!locs", "!name")}

    return {
        name: expand(record)
        for name, record in records.items()
        if not name.startswith("!") and not record["!anonymous"]
    }


def reordering_and_helpers_find_nothing(root, rng):
    lines = (root.parent / "Instructions.td").read_text().splitlines()
    movable = [line for line in lines if INSTRUCTION_LINE.match(line)]
    assert len(movable) > 5, root
    fixed = ["class Spare<int n> { int N = n; }", *(line for line in lines if line not in movable)]
    original = tdgen(root).stdout
    for _ in range(5):
        moved = movable + [f"defvar spare{i} = Spare<{i}>;" for i in range(rng.randint(1, 9))]
        rng.shuffle(moved)
        folder = overlay("Instructions.td", "\n".join(fixed + moved))
        assert tdgen("-I", folder, root).stdout != original
        report = diff(root, folder, *EVERYTHING)
        assert report["summary"] == NOTHING, report


def mutate(text, rng):
    literal = rng.choice([match for match in LITERAL.finditer(text) if match.lastgroup])
    changed = literal[0][:-1] + 'x"' if literal["string"] else str(int(literal[0], 0) ^ 1)
    return text[: literal.start()] + changed + text[literal.end() :]


def a_changed_value_is_found(root, rng):
    """The named records that are reported are exactly those whose dumps differ."""
    before = named_defs(dump(root))
    files = sorted(path for path in root.parent.glob("*.td") if path != root)
    found = 0
    for _ in range(12):
        path = rng.choice(files)
        folder = overlay(path.name, mutate(path.read_text(), rng))
        records = dump(root, "-I", folder)
        if records is None:
            continue
        after = named_defs(records)
        expected = {name for name in {*before, *after} if before.get(name) != after.get(name)}
        groups = diff(root, folder)["records"]["groups"]
        names = {member["name"] for group in groups for member in group["members"]}
        assert names & {*before, *after} == expected, (path, names ^ expected)
        assert all(group["kind"] != "reshaped" for group in groups)
        found += bool(expected)
    assert found > 3, f"only {found} of the changes to {root} had any effect"


for seed, root in enumerate(ROOTS, int(os.environ.get("SEED", 1))):
    reordering_and_helpers_find_nothing(root, random.Random(seed))
    a_changed_value_is_found(root, random.Random(seed))
