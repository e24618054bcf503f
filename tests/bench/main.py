"""Runs the benchmark, and prints its results as Markdown tables.

make bench [ROWS='evaluate-* scale-defs'] [RUNS=5]

To add a table, write a module with a SECTION (see session.py) and list it below.
"""

import argparse
import fnmatch
import os
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import diffs
import generated
import inline
import machine_code
import scaling
import server
import targets
from session import Failed, Section, Session, Skipped

SECTIONS = [
    targets.SECTION,
    scaling.SECTION,
    generated.RATES_SECTION,
    inline.SECTION,
    machine_code.SECTION,
    generated.COMPILE_SECTION,
    diffs.SECTION,
    server.SECTION,
]

SOURCE_DIR = Path(__file__).resolve().parents[2]
COLUMN_WIDTH = 20


def print_row(cells: Sequence[str]) -> None:
    print("| " + " | ".join(cell.ljust(COLUMN_WIDTH) for cell in cells) + " |", flush=True)


def chosen_rows(section: Section, patterns: Sequence[str]) -> list[str]:
    return [name for name in section.rows if any(fnmatch.fnmatch(name, p) for p in patterns)]


def run_row(section: Section, name: str, runs: int) -> bool:
    shared_dir = Path(os.environ.get("TDGEN_SHARED", SOURCE_DIR.parent / "shared")).resolve()
    with tempfile.TemporaryDirectory(prefix="tdgen-bench.") as scratch:
        session = Session(SOURCE_DIR, Path.cwd(), shared_dir, Path(scratch), runs)
        try:
            print_row([name, *section.rows[name](session)])
        except Skipped as reason:
            print_row([name, f"skipped: {reason}"])
        except Failed as reason:
            print_row([name, f"FAILED: {reason}"])
            return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=["*"], help="names or patterns")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs takes a number from 1")
    for pattern in options.rows:
        if not any(chosen_rows(section, [pattern]) for section in SECTIONS):
            names = " ".join(name for section in SECTIONS for name in section.rows)
            parser.error(f"no row matches '{pattern}'; the rows are: {names}")

    print(f"Medians of {options.runs} whole-process runs, on {os.cpu_count()} processors.")
    succeeded = True
    for section in SECTIONS:
        names = chosen_rows(section, options.rows)
        if names:
            print(f"\n{section.title}\n")
            print_row(["Row", *section.columns])
            print_row(["-" * COLUMN_WIDTH] * (len(section.columns) + 1))
        for name in names:
            succeeded &= run_row(section, name, options.runs)
    return 0 if succeeded else 1


if __name__ == "__main__":
    sys.exit(main())
