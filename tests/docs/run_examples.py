#!/usr/bin/env python3
"""Runs the examples in Markdown pages and compares what they print with what the page shows.

docs/testing.md describes how an example is written.
"""

from __future__ import annotations

import argparse
import difflib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
SHARED_FOLDERS = ("td", "examples", "docs")
SECONDS = 300

BLOCK = re.compile(r"(?:^<!-- needs: ([^\n]*) -->\n+)?^( *)```(\S*)\n(.*?)^\2```$", re.M | re.S)
FILE_NAME = re.compile(r"(?://|/\*|#|dnl) ((?:[\w.-]+/)*(?:[\w-]+\.[\w.]+|Makefile))(?: \*/)?\n")
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
VALUE = re.compile(r"^(\S.*?)\s+// => (.*)$", re.M)
GAP = re.compile(r"\s*(?:// |/\* |# )?\.\.\.(?: \*/)?")


@dataclass(frozen=True)
class Block:
    line: int
    language: str
    text: str
    needs: list[str]


def blocks_of(page: str) -> Iterator[Block]:
    for match in BLOCK.finditer(page):
        needs, indent, language, text = match.groups()
        yield Block(page.count("\n", 0, match.start(3)) + 1, language,
                    re.sub(f"(?m)^{indent}", "", text), (needs or "").split())


def mismatch(shown: str, actual: str) -> str | None:
    """How they differ, if they do. Trailing blanks do not count, and a gap stands for any lines."""
    want, got = ([line.rstrip() for line in text.rstrip().splitlines()] for text in (shown, actual))
    pattern = "".join(r"(?:.*\n)*?" if GAP.fullmatch(line) else re.escape(line + "\n")
                      for line in want)
    if re.fullmatch(pattern, "".join(line + "\n" for line in got)):
        return None
    return "\n".join(difflib.unified_diff(want, got, "shown", "actual", lineterm=""))


class Reader:
    """Follows one page from top to bottom in an empty folder, as its reader would."""

    def __init__(self, scratch: Path, tdgen: Path) -> None:
        self.folder = scratch / "work"
        for name in SHARED_FOLDERS:
            if (SOURCE / name).is_dir():
                shutil.copytree(SOURCE / name, self.folder / name, copy_function=shutil.copyfile)
        for folder, _, _ in os.walk(self.folder):
            os.chmod(folder, 0o755)  # `make distcheck` makes the source read-only.
        (scratch / "bin").mkdir()
        for link in (scratch / "bin" / "tdgen", self.folder / "tdgen"):
            link.symlink_to(tdgen)
        self.environment = {**os.environ, "LC_ALL": "C",
                            "PATH": f"{scratch / 'bin'}{os.pathsep}{os.environ['PATH']}"}

    def shell(self, command: str, given: str = "") -> tuple[int, str]:
        done = subprocess.run(["sh", "-c", command], cwd=self.folder, env=self.environment,
                              input=given, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              encoding="utf-8", errors="replace", timeout=SECONDS, check=False)
        return done.returncode, done.stdout

    def follow(self, block: Block) -> Iterator[str | None]:
        """Yields a complaint, or None, for each thing that it checks."""
        if named := FILE_NAME.match(block.text):
            yield from self.keep_file(named[1], block.text)
        if block.language == "console":
            yield from self.run_commands(block.text)
        elif block.language == "tablegen" and VALUE.search(block.text):
            yield self.check_values(block.text)

    def keep_file(self, name: str, text: str) -> Iterator[str | None]:
        if Path(name).parts[0] in SHARED_FOLDERS and (SOURCE / name).exists():
            excerpt = text.partition("\n")[2]
            yield mismatch(f"...\n{excerpt}...\n", (SOURCE / name).read_text(encoding="utf-8"))
            return
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def run_commands(self, text: str) -> Iterator[str | None]:
        steps = COMMAND.findall(text)
        if not steps:
            yield "a console block needs a line that starts with '$ '"
        status = 0
        for (command, shown), (following, _) in zip(steps, [*steps[1:], ("", "")]):
            status, output = self.shell(f"(exit {status})\n{command}")
            problem = mismatch(shown, output)
            if not problem and status and "error:" not in shown and following != "echo $?":
                problem = f"exit status {status}\n{output}"
            yield problem and f"$ {command}\n{problem}"

    def check_values(self, text: str) -> str | None:
        # A dag takes a value of any type, and `field` lets it stay unresolved.
        holder = "def shown_{0:09} {{ field dag Value = (shown 0, {1}); }}"
        program = "def shown;\n" + VALUE.sub(lambda m: holder.format(m.start(), m[1]), text)
        status, output = self.shell("tdgen --print-records -", program)
        values = re.findall(r"Value = \(shown 0, (.*)\);$", output, re.M)
        if status:
            return output
        return mismatch("\n".join(value for _, value in VALUE.findall(text)), "\n".join(values))


def check_page(page: Path, tdgen: Path) -> bool:
    checked = failed = 0
    with tempfile.TemporaryDirectory() as scratch:
        reader = Reader(Path(scratch), tdgen)
        for block in blocks_of(page.read_text(encoding="utf-8")):
            if missing := [program for program in block.needs if not shutil.which(program)]:
                print(f"{page}:{block.line}: skipped: needs {', '.join(missing)}")
                continue
            for problem in reader.follow(block):
                checked += 1
                if problem:
                    failed += 1
                    print(f"{page}:{block.line}: FAILED: {problem}\n")
    print(f"{page}: {checked - failed} of {checked} examples hold")
    return failed == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tdgen", type=Path, default=os.environ.get("TDGEN", "./tdgen"))
    parser.add_argument("pages", type=Path, nargs="*", metavar="PAGE.md",
                        default=[SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))])
    options = parser.parse_args()
    results = [check_page(page, options.tdgen.absolute()) for page in options.pages]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
