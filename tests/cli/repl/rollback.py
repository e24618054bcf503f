#!/usr/bin/env python3
"""After inputs that fail at their very end, a generated program gives what it gives when fresh."""

import os
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(os.environ["TOP_SRCDIR"], "tests/backends/explain/inputs")))
from sessions import COUNT, converse, generate  # noqa: E402

loaded = 0
for seed in range(COUNT):
    Path("good.td").write_text(generate(seed))
    Path("same.td").write_text(generate(seed) + '\nassert 0, "planted";\n')
    Path("other.td").write_text(generate(seed + 1) + "\ndef : Planted;\n")
    fresh = converse([":load good.td", ":show", ":show --class=*"])
    used = converse([":load same.td", ":load other.td", ":load good.td", ":show", ":show --class=*"])
    assert used[:2] == [{"failed": True}] * 2, f"seed {seed}"
    assert used[2:] == fresh, f"seed {seed}"
    loaded += "defined" in fresh[0]
assert loaded > COUNT / 2, "too few of the programs are well-formed"
