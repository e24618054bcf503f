#!/usr/bin/env python3
"""Seeded descriptions: removing all that lint reports, at once, changes no record."""

import json
import os
import random
import subprocess
from pathlib import Path

TDGEN = os.environ["TDGEN"]
BASE = (
    "class Base<int n> { int A = 0; int B = n; int C = !add(A, B); bits<4> W = 0;"
    " list<int> L = []; bit Spare = 0; }"
)


def assignment(rng, names, fields):
    """Of a few values, so that many repeat each other."""
    low = rng.randrange(3)
    return rng.choice(
        [
            f"A = {rng.choice(['0', '1', *names])}",
            f"B = {rng.choice(['0', '1', *names, *fields])}",
            f"C = {rng.randrange(2)}",
            f"W = {rng.choice([0, 15])}",
            f"W{{{low + 1}-{low}}} = {rng.choice([0, 3])}",
            f"L = {rng.choice(['[]<int>', '[1]'])}",
        ]
    )


class Description:
    """Each `let` has a line of its own, and a stand-in for when it is removed."""

    def __init__(self, rng):
        self.rng, self.lines, self.stand_ins = rng, [BASE], {}
        self.classes, self.multiclasses = ["Base"], []
        for i in range(rng.randint(3, 12)):
            self.statement(f"N{i}")

    def add(self, line, stand_in=None):
        self.lines.append(line)
        if stand_in is not None:
            self.stand_ins[len(self.lines)] = stand_in

    def body(self, head, names):
        argument = self.rng.choice(["0", "1", *names])
        self.add(f"{head} : {self.rng.choice(self.classes)}<{argument}> {{")
        for _ in range(self.rng.randrange(4)):
            self.add(f"let {assignment(self.rng, names, ['A'])};", "")
        self.add("}")

    def statement(self, name):
        rng, kind = self.rng, self.rng.random()
        if kind < 0.25:
            self.body(f"class {name}<int n>", ["n"])
            self.classes.append(name)
        elif kind < 0.4:
            self.add(f"multiclass {name}<int n> {{")
            self.body("def _x", ["n"])
            self.add("}")
            self.multiclasses.append(name)
        elif kind < 0.6 and self.multiclasses:
            self.add(f"defm {name} : {rng.choice(self.multiclasses)}<{rng.randrange(2)}>;")
        elif kind < 0.8:
            outer = assignment(rng, [], []).replace("{", "<").replace("}", ">")
            self.add(f"let {outer} in {{", "let Spare = 0 in {")
            for i in range(rng.randint(1, 3)):
                self.statement(f"{name}_{i}")
            self.add("}")
        else:
            self.body(f"def {name}", [])


def tdgen(*arguments):
    command = [TDGEN, "--no-warn-on-unused-template-args", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def trial(seed):
    made = Description(random.Random(seed))
    lines = made.lines
    Path("old.td").write_text("\n".join(lines))
    result = tdgen("lint", "--json", "--disable=overlapping-bits", "old.td")
    assert result.returncode in (0, 1), (seed, result.stderr)
    findings = json.loads(result.stdout)["findings"]
    for finding in findings:
        first, last = finding["start"]["line"], finding["end"]["line"]
        if finding["check"].endswith("let"):
            lines[first - 1] = made.stand_ins[first]
        else:
            lines[first - 1 : last] = [""] * (last - first + 1)
    Path("new.td").write_text("\n".join(lines))
    result = tdgen("diff", "--strict", "old.td", "new.td")
    assert result.returncode == 0, (seed, result.stdout, result.stderr)
    return {finding["check"] for finding in findings}


first, count = int(os.environ.get("SEED", 1)), int(os.environ.get("TRIALS", 150))
seen = set().union(*(trial(seed) for seed in range(first, first + count)))
assert seen == {"unused-class", "unused-multiclass", "overridden-let", "redundant-let"}, seen
