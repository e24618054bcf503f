#!/usr/bin/env python3
"""For every field of generated programs and of our own, the story adds up to the real value."""

import os
import re
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(os.environ["HERE"], "inputs")))
from sessions import COUNT, converse, generate  # noqa: E402


def bits_of(spans):
    return [bit for span in spans for bit in range(span["high"], span["low"] - 1, -1)]


def joined(left, right):
    if isinstance(left, dict):
        return {"args": left["args"] + right["args"]}
    return left + right


def carry_out(assignments):
    """The value that the assignments which are not overridden give."""
    value = None
    for step in assignments:
        given = step["value"]
        if step["overridden"]:
            value = value if step["bits"] else given
        elif step["bits"]:
            for bit, part in zip(reversed(bits_of(step["bits"])), given):
                value[bit] = part
        elif step["mode"] == "set" or value is None:
            value = given
        else:
            value = joined(value, given) if step["mode"] == "append" else joined(given, value)
    return value


def check_steps(step):
    """An arm that was taken, and a fold's last round, give the value of the whole."""
    last = step["steps"][-1] if step["steps"] else None
    if last and last["type"] == step["type"] and last["type"] in ("int", "string"):
        is_fold = last["role"] == "round" and len(last["variables"]) == 2
        if is_fold or last["role"] in ("then", "else", "arm"):
            assert last["value"] == step["value"], step
    for below in step["steps"]:
        check_steps(below)


def check_program(load, pattern="*"):
    """Returns the number of fields that it checked."""
    loaded, before = converse([load, f":show {pattern}"])
    subjects = [
        f"{record['name']}.{field}"
        for record in before.get("records", [])
        if "failed" not in loaded and record["kind"] == "def"
        for field in record["fields"]
        if re.fullmatch(r"\w+", record["name"])
    ]
    inputs = [load, *(f":explain {subject}" for subject in subjects), f":show {pattern}"]
    _, *explanations, after = converse(inputs)
    assert before == after, f"{load}: explaining changed the records"
    for subject, explained in zip(subjects, explanations):
        told, real = carry_out(explained["assignments"]), explained["value"]
        if isinstance(told, dict) and "printable" not in told:
            real = {"args": real["args"]}
        assert told == real, f"{load}: {subject} is {real}, but its story gives {told}"
        for assignment in explained["assignments"]:
            if assignment["trace"]:
                check_steps(assignment["trace"])
    return len(subjects)


checked = 0
for seed in range(COUNT):
    Path(f"{seed}.td").write_text(generate(seed))
    checked += check_program(f":load {seed}.td")
assert checked > COUNT, "the generated programs have too few fields"
assert check_program(f":load {os.environ['TOP_SRCDIR']}/td/buf/Buf.td", "*_SWAP_OFFEN*") > 0
