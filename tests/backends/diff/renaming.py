#!/usr/bin/env python3
"""Seeded renamings: each is found as renames alone, and a value changed under it is still found."""

import json
import os
import random
import subprocess
from pathlib import Path

CLASSES = """
class Node; def op : Node;
class Leaf<int n> : Node { int N = n; }
class Link<int n, Node next> : Node { int N = n; Node Next = next; }
class Fan<int n, list<Node> all, dag tree> : Node { int N = n; list<Node> All = all; dag Tree = tree; }
"""


def description(rng):
    """Statements with {i} for the name of def i, and NUMBER for its value. Many are twins."""
    statements = []
    for i in range(rng.randint(3, 40)):

        def ref():
            name = "{%d}" % rng.randrange(i) if i else "op"
            return f"Link<0, {name}>" if rng.random() < 0.2 else name

        parent = rng.choice(
            ["Node", "Leaf<NUMBER>", f"Link<NUMBER, {ref()}>",
             f"Fan<NUMBER, [{ref()}, {ref()}], (op {ref()}, (op {ref()}))>"]
        )
        tail = f" def : Link<1, {ref()}>;" if rng.random() < 0.3 else ""
        statements.append((f"def {{{i}}} : {parent};{tail}", rng.randrange(3)))
    return statements


def write(path, statements, names):
    lines = [text.replace("NUMBER", str(number)).format(*names) for text, number in statements]
    Path(path).write_text(CLASSES + "\n".join(lines) + "\n")


def diff():
    command = [os.environ["TDGEN"], "diff", "--json", "--renames", "--order", "old.td", "new.td"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1, result.stderr
    report = json.loads(result.stdout)
    members = [member for group in report["records"]["groups"] for member in group["members"]]
    return {kind: count for kind, count in report["summary"].items() if count}, members


def trial(seed):
    rng = random.Random(seed)
    statements = description(rng)
    old = [f"old{i}" for i in range(len(statements))]
    chosen = rng.sample(range(len(old)), rng.randint(1, len(old)))
    new = [f"n{rng.randrange(10**9)}" if i in chosen else name for i, name in enumerate(old)]
    write("old.td", statements, old)
    write("new.td", statements, new)
    summary, members = diff()
    assert summary == {"renamed": len(chosen)}, (seed, summary)
    pairs = {(member["old"]["record"], member["new"]["record"]) for member in members}
    assert pairs == {(old[i], new[i]) for i in chosen}, seed

    valued = [i for i, (text, _) in enumerate(statements) if "NUMBER" in text]
    if not valued:
        return 0
    slip = rng.choice(valued)
    text, number = statements[slip]
    statements[slip] = (text, 99)
    write("new.td", statements, new)
    summary, members = diff()
    slipped = [member for member in members if member["name"] == new[slip]]
    assert len(slipped) == 1, (seed, summary)
    if slipped[0]["old"] is None:  # its only value changed, and nothing else ties the two names
        assert text.count("Leaf<NUMBER>") == 1, (seed, text)
        return 0
    edits = [(edit["path"], edit["new"]) for edit in slipped[0]["edits"]]
    assert edits == [("N", "99")], (seed, edits)
    return 1


first, count = int(os.environ.get("SEED", 1)), int(os.environ.get("TRIALS", 100))
paired = sum(trial(seed) for seed in range(first, first + count))
assert paired > 0.9 * count, paired
