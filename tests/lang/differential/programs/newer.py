"""Rewrites a program for LLVM 22 into one that uses what LLVM 23 added."""

from __future__ import annotations

import random
import re


def closing_parenthesis(text: str, start: int) -> int:
    """Where the parenthesis that is open at `start` closes, or the end of the text."""
    depth = 1
    for index in range(start, len(text)):
        depth += {"(": 1, ")": -1}.get(text[index], 0)
        if depth == 0:
            return index
    return len(text)


def with_switches(program: str, rng: random.Random) -> str:
    while (start := program.find("!cond(")) >= 0 and rng.random() < 0.7:
        inside = start + len("!cond(")
        end = closing_parenthesis(program, inside)
        switch = f"!switch({rng.choice('01')}, {program[inside:end]}, ?"
        program = program[:start] + switch + program[end:]
    return program


def modernise(program: str, seed: int) -> str:
    rng = random.Random(seed)
    program = re.sub(r"(\bf\d+)<([^<>=]*)> =", r"\1{\2} =", program)
    program = re.sub(r"!filter\(", lambda _: rng.choice(["!filter(", "!sort("]), program)
    modes = ["let append ", "let prepend "] + 8 * ["let "]
    program = re.sub(r"\blet (?=\w+ =)", lambda _: rng.choice(modes), program)
    return with_switches(program, rng)
