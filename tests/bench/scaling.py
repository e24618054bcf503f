"""Made-up inputs at a usual size and at ten times it, to show how cost grows."""

import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from session import Command, Failed, Section, Session, Skipped, verdict

FACTOR = 10
MOST_GROWTH = 12
LLVM_PATIENCE = 20  # seconds


def defs(count: int, _folder: Path) -> str:
    lines = ["class C<int n> { int N = n; bits<32> B = n; string S = NAME # n; int M = !add(N, 1); }"]
    return "\n".join(lines + [f"def d{i} : C<{i}>;" for i in range(count)])


def fields(count: int, _folder: Path) -> str:
    declarations = "".join(f"  int f{i} = !add(n, {i});\n" for i in range(count))
    lets = "".join(f"  let f{i} = f{i + 1};\n" for i in range(0, count - 1, 2))
    return f"class C<int n> {{\n{declarations}}}\nforeach i = 1...10 in def d#i : C<i> {{\n{lets}}}"


def list_fold(count: int, _folder: Path) -> str:
    fold = f"!foldl([]<int>, !range({count}), all, i, !listconcat(all, [i]))"
    return f"def d {{ list<int> L = {fold}; }}"


def string_fold(count: int, _folder: Path) -> str:
    return f'def d {{ string S = !foldl("", !range({count}), all, i, all # i # ","); }}'


def inheritance(count: int, _folder: Path) -> str:
    lines = ["class C0<int n> { int N = n; }"]
    lines += [f"class C{i}<int n> : C{i - 1}<n>;" for i in range(1, count)]
    return "\n".join(lines + [f"foreach i = 1...100 in def d#i : C{count - 1}<i>;"])


def inheritance_with_fields(count: int, _folder: Path) -> str:
    lines = ["class C0;"] + [f"class C{i} : C{i - 1} {{ int f{i} = {i}; }}" for i in range(1, count)]
    return "\n".join(lines + [f"def d : C{count - 1};"])


def table_rows(count: int, _folder: Path) -> str:
    return f"""include "tdgen/Tables.td"
class Row<int n> {{ bits<32> Key = !mul(n, 7); string Name = NAME; bit Odd = !and(n, 1); }}
foreach i = 1...{count} in def r#i : Row<i>;
def Rows : GenericTable {{
  let FilterClass = "Row";
  let Fields = ["Key", "Name", "Odd"];
  let PrimaryKey = ["Key"];
  let PrimaryKeyName = "rowByKey";
}}
def rowByName : SearchIndex {{ let Table = Rows; let Key = ["Name"]; }}"""


def includes(count: int, folder: Path) -> str:
    for i in range(count):
        (folder / f"part{i}.td").write_text(f"#ifndef P{i}\n#define P{i}\ndef d{i};\n#endif\n")
    return "\n".join(f'include "part{i}.td"' for i in range(count))


@dataclass(frozen=True)
class Growth:
    source: Callable[[int, Path], str]  # given the size, and a folder for any other files
    size: int
    action: str = "--null-backend"
    llvm_action: str = "--null-backend"

    def __call__(self, session: Session) -> list[str]:
        inputs = [self._write(session, size) for size in (self.size, self.size * FACTOR)]
        usual, large = session.medians(*([session.tdgen, self.action, *each] for each in inputs))
        time, memory = large.seconds / usual.seconds, large.mebibytes / usual.mebibytes
        return [
            f"{self.size:,}",
            str(usual),
            str(large),
            f"{time:.1f}x, {memory:.1f}x: {verdict(max(time, memory) <= MOST_GROWTH)}",
            ", ".join(self._llvm_time(session, each) for each in inputs),
        ]

    def _write(self, session: Session, size: int) -> Command:
        root = session.scratch / f"size{size}.td"
        root.write_text(self.source(size, session.scratch) + "\n")
        return ["-I", session.source_dir / "td", root, "-o", "output"]

    def _llvm_time(self, session: Session, arguments: Command) -> str:
        try:
            command = [session.llvm_tblgen(), self.llvm_action, *arguments]
            return f"{session.run_once(command, timeout=LLVM_PATIENCE).seconds:.2f} s"
        except subprocess.TimeoutExpired:
            return f"over {LLVM_PATIENCE} s"
        except Skipped:
            return "absent"
        except Failed:
            return "fails"


SECTION = Section(
    f"Growth: ten times the work in at most {MOST_GROWTH} times the time and memory",
    ["Size", "tdgen", "At ten times", "Time, memory", "llvm-tblgen, once"],
    {
        "scale-defs": Growth(defs, 50_000),
        "scale-fields": Growth(fields, 2_000),
        "scale-list-fold": Growth(list_fold, 2_000),
        "scale-string-fold": Growth(string_fold, 2_000),
        "scale-inheritance": Growth(inheritance, 200),
        "scale-inherited-fields": Growth(inheritance_with_fields, 200),
        "scale-table-rows": Growth(table_rows, 10_000, "--gen-c-tables", "--gen-searchable-tables"),
        "scale-includes": Growth(includes, 1_000),
    },
)
