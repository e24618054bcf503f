"""The generated C: how fast it runs beside other disassemblers, and what it costs to compile."""

import os
import shlex
import shutil
import statistics
import subprocess
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from session import Command, Cost, Failed, Section, Session, Skipped, median, verdict

COMPILER = [*shlex.split(os.environ.get("CC", "cc")), "-O2"]
TIMES_LLVM = 10  # the goals
TIMES_CAPSTONE = 5
MAX_COMPILE_SECONDS = 30
MAX_COMPILE_MEBIBYTES = 1024


def output_of(session: Session, command: Command, given: str = "") -> str:
    done = subprocess.run(command, cwd=session.scratch, input=given, capture_output=True, text=True)
    if done.returncode != 0:
        raise Failed(f"{shlex.join(map(str, command))}\n{done.stderr[:1000]}")
    return done.stdout


def generate(session: Session, target: str) -> Path:
    """Writes a target's headers, and gives a C file that defines all that is in them."""
    arguments = session.target_arguments("llvm-21", target)
    output_of(session, [session.tdgen, *arguments, "--rules=auto", "--gen-c=."])
    includes = [f'#include "{header.name}"\n' for header in sorted(session.scratch.glob("*.h"))]
    source = session.scratch / "implementation.c"
    source.write_text(f"#define {target.upper()}_IMPLEMENTATION\n" + "".join(includes))
    return source


def llvm_flags(session: Session) -> list[str]:
    config = os.environ.get("LLVM_CONFIG", "llvm-config-22")
    if not shutil.which(config):
        return []
    headers = Path(output_of(session, [config, "--includedir"]).strip())
    if not (headers / "llvm-c/Disassembler.h").exists():
        return []
    libraries = output_of(session, [config, "--ldflags", "--libs"]).split()
    return ["-DWITH_LLVM", f"-I{headers}", *libraries]


def capstone_flags(session: Session) -> list[str]:
    try:
        flags = output_of(session, ["pkg-config", "--cflags", "--libs", "capstone >= 5"])
        folder = output_of(session, ["pkg-config", "--variable=libdir", "capstone"]).strip()
    except (Failed, FileNotFoundError):
        return []
    return ["-DWITH_CAPSTONE", *shlex.split(flags), f"-Wl,-rpath,{folder}"]


def measure_rates(session: Session) -> dict[str, float]:
    """The median of each figure that rates.c prints."""
    vectors = session.shared_dir / "vectors/riscv.tsv"
    if not vectors.exists():
        raise Skipped(f"there is no {vectors}")
    rows = [line.split("\t") for line in vectors.read_text().splitlines() if line[0] != "#"]
    sources = [
        session.source_dir / "tests/bench/rates.c",
        session.source_dir / "tests/bench/peers.c",
        generate(session, "RISCV"),
    ]
    flags = ["-I.", *llvm_flags(session), *capstone_flags(session)]
    output_of(session, [*COMPILER, "-o", "rates", *sources, *flags])

    figures: dict[str, list[float]] = {}
    for _ in range(session.runs):
        report = output_of(session, ["./rates"], "\n".join(row[2] for row in rows))
        for name, figure in map(str.split, report.splitlines()):
            figures.setdefault(name, []).append(float(figure))
    return {name: statistics.median(values) for name, values in figures.items()}


@dataclass
class Rates:
    """One program measures every row, when the first is asked for."""

    figures: dict[str, float] = field(default_factory=dict)

    def row(self, session: Session, job: str) -> list[str]:
        self.figures = self.figures or measure_rates(session)
        cells = [f"{self.figures['samples']:.0f}", f"{self.figures[job] / 1e6:.1f} M/s"]
        if job != "disassemble":  # the others cannot decode without printing
            return [*cells, "", "", ""]
        cells += [self.peer("llvm"), self.peer("capstone")]
        goals = [
            f"{times}x {peer}: {verdict(self.figures[job] >= times * self.figures[peer.lower()])}"
            for peer, times in (("LLVM", TIMES_LLVM), ("Capstone", TIMES_CAPSTONE))
            if peer.lower() in self.figures
        ]
        return [*cells, "; ".join(goals) or "not judged"]

    def peer(self, name: str) -> str:
        if name not in self.figures:
            return "not installed"
        rate = self.figures[name]
        return f"{rate / 1e6:.1f} M/s ({self.figures['disassemble'] / rate:.1f}x)"


def cpu_cost(session: Session, command: Command) -> Cost:
    before = os.times()
    mebibytes = session.run_once(command).mebibytes
    after = os.times()
    user = after.children_user - before.children_user
    return Cost(user + after.children_system - before.children_system, mebibytes)


def compile_row(session: Session, target: str) -> list[str]:
    source = generate(session, target)
    command: Command = [*COMPILER, "-c", "-o", "implementation.o", source]
    cost = median([cpu_cost(session, command) for _ in range(session.runs)])
    headers = sum(header.stat().st_size for header in session.scratch.glob("*.h"))
    compiled = (session.scratch / "implementation.o").stat().st_size
    met = cost.seconds < MAX_COMPILE_SECONDS and cost.mebibytes < MAX_COMPILE_MEBIBYTES
    goal = f"{MAX_COMPILE_SECONDS} s, 1 GiB: {verdict(met)}"
    return [f"{headers / 2**20:.1f} MiB", f"{compiled / 2**20:.1f} MiB", str(cost), goal]


RATES = Rates()

RATES_SECTION = Section(
    "Generated RISC-V code, in instructions for each second of CPU time",
    ["Samples", "tdgen", "LLVM", "Capstone", "Goal"],
    {
        f"riscv-{job}": partial(RATES.row, job=job)
        for job in ("encode", "print", "decode", "disassemble")
    },
)

COMPILE_SECTION = Section(
    "Compiling all of a target's generated code at -O2, in CPU time",
    ["Headers", "Object file", "Compiler", "Goal"],
    {
        f"compile-{target.lower()}": partial(compile_row, target=target)
        for target in ("RISCV", "AMDGPU")
    },
)
