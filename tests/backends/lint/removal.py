#!/usr/bin/env python3
"""Remove from a copy all that lint calls dead, again and again: diff must find no value changed."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

TDGEN = os.environ["TDGEN"]
LLVM = Path(os.environ["TDGEN_SHARED"], "corpus/llvm-21/llvm")
TARGET, FILE = os.environ.get("LINTED", "AMDGPU/BUFInstructions.td").split("/")
TOKEN = re.compile(rb'//[^\n]*|/\*.*?\*/|\[\{.*?\}\]|"(?:\\.|[^"\\])*"|[{}]', re.S)
ROUNDS = int(os.environ.get("ROUNDS", 1))
if not LLVM.is_dir():
    print("no corpus")
    sys.exit(77)


def unwrapped(text):
    """Without the braces of the block that it starts with, if it does."""
    opening, depth = re.match(rb"(\s|//[^\n]*\n)*\{", text), 0
    for token in TOKEN.finditer(text) if opening else []:
        depth += (token[0] == b"{") - (token[0] == b"}")
        if token[0] == b"}" and depth == 0:
            return text[opening.end() : token.start()] + text[token.end() :]
    return text


def without(text, finding):
    lines = text.splitlines(keepends=True)
    start, end = (
        sum(map(len, lines[: finding[key]["line"] - 1])) + finding[key]["column"] - 1
        for key in ("start", "end")
    )
    before, after = text[:start], text[end:]
    if finding["check"].startswith("unused"):
        # An outer `let` or a loop needs something to apply to.
        return before + (b"{}" if re.search(rb"\b(in|then|else)\s*$", before) else b"") + after
    if comma := re.match(rb"\s*,", after):
        return before + after[comma.end() :]
    if comma := re.search(rb",(\s|//[^\n]*\n)*\Z", before[-400:]):
        return before[: len(before) - len(comma[0])] + after
    before = re.sub(rb"let\s+\Z", b"", before)
    if semicolon := re.match(rb"\s*;", after):
        return before + after[semicolon.end() :]
    return before + unwrapped(re.sub(rb"\A(\s|//[^\n]*\n)*in\b", b"", after))


Path(".git").mkdir()
copy = Path("lib", TARGET)
shutil.copytree(LLVM / "lib/Target" / TARGET, copy, copy_function=shutil.copyfile)
os.chmod(copy, 0o755)
flags = ["-I", str(LLVM / "include"), "--no-warn-on-unused-template-args"]
removed, roots = [], []
for _ in range(ROUNDS):
    result = subprocess.run([TDGEN, "lint", "--json", *flags, copy / FILE], capture_output=True)
    assert result.returncode in (0, 1), result.stderr
    report = json.loads(result.stdout)
    roots = report["roots"]
    dead = [finding for finding in report["findings"] if finding["check"] != "overlapping-bits"]
    text, last_start = (copy / FILE).read_bytes(), (10**9, 0)
    for finding in sorted(dead, key=lambda f: (f["end"]["line"], f["end"]["column"]), reverse=True):
        if (finding["end"]["line"], finding["end"]["column"]) <= last_start:
            text = without(text, finding)
            last_start = (finding["start"]["line"], finding["start"]["column"])
            removed.append(finding["check"])
    (copy / FILE).write_bytes(text)

print({check: removed.count(check) for check in sorted(set(removed))})
assert removed and roots
for root in roots:
    original = LLVM / "lib/Target" / TARGET / Path(root).name
    command = [TDGEN, "diff", "--strict", "--order", *flags, original, root]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr[:2000]
