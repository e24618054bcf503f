"""What the benchmark's sections share: running programs, medians, and the shape of a section."""

import os
import shlex
import shutil
import signal
import statistics
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


class Skipped(Exception):
    """The row needs something that is not on this machine."""


class Failed(Exception):
    """A program that the row measures did not succeed."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.mebibytes:.0f} MiB"


@dataclass(frozen=True)
class Session:
    source_dir: Path
    build_dir: Path
    shared_dir: Path
    scratch: Path  # empty at the start of each row; commands run here
    runs: int

    @property
    def tdgen(self) -> Path:
        return self.build_dir / "tdgen"

    def llvm_tblgen(self) -> str:
        name = os.environ.get("LLVM_TBLGEN", "llvm-tblgen-22")
        found = shutil.which(name)
        if not found:
            raise Skipped(f"{name} is not installed")
        return os.path.abspath(found)

    def corpus(self, path: str) -> Path:
        found = self.shared_dir / "corpus" / path
        if not found.exists():
            raise Skipped(f"there is no {found}")
        return found

    def target_arguments(self, tree: str, target: str) -> list[str | Path]:
        """The include folders, then the root file, of one of the corpus's targets."""
        llvm = self.corpus(tree) / "llvm"
        folder = llvm / "lib/Target" / target
        includes = [f"-I{path}" for path in (llvm / "include", folder, folder.parent)]
        return ["--no-warn-on-unused-template-args", *includes, folder / f"{target}.td"]

    def run_once(self, command: Command, status: int = 0, timeout: float | None = None) -> Cost:
        """One whole process. What it wrote to the file or folder `output` is then removed."""
        report = self.scratch / "cost"
        with subprocess.Popen(
            [self.build_dir / "tests/bench/measure", report, *command],
            cwd=self.scratch,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,
        ) as process:
            try:
                errors = process.communicate(timeout=timeout)[1].decode(errors="replace")
            except (subprocess.TimeoutExpired, KeyboardInterrupt):
                os.killpg(process.pid, signal.SIGKILL)
                raise
        if process.returncode != status:
            words = shlex.join(map(str, command))
            raise Failed(f"exit status {process.returncode} from {words}\n{errors[:1000]}")
        self._remove_output()
        seconds, kibibytes = report.read_text().split()
        return Cost(float(seconds), int(kibibytes) / 1024)

    def medians(self, *commands: Command) -> list[Cost]:
        """Each command's median cost. They take turns, so that a busy spell slows them alike."""
        rounds = [[self.run_once(command) for command in commands] for _ in range(self.runs)]
        return [median(costs) for costs in zip(*rounds)]

    def _remove_output(self) -> None:
        output = self.scratch / "output"
        if output.is_dir():
            shutil.rmtree(output)
        else:
            output.unlink(missing_ok=True)


def median(costs: Sequence[Cost]) -> Cost:
    return Cost(
        statistics.median(cost.seconds for cost in costs),
        statistics.median(cost.mebibytes for cost in costs),
    )


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


@dataclass(frozen=True)
class Section:
    """One table. A row has a name, and a function that measures and gives a cell for each column."""

    title: str
    columns: Sequence[str]
    rows: dict[str, Callable[[Session], Sequence[str]]]
