"""Assembling RISC-V beside llvm-mc, and disassembling AMDGPU kernels beside LLVM's C API."""

import itertools
import os
import shutil
import statistics
from collections.abc import Callable
from functools import partial

from generated import COMPILER, generate, llvm_flags, output_of
from session import Command, Section, Session, Skipped, verdict

LINES = 200_000
AMDGPU_CPU = ("gfx1030", "+wavefrontsize32")
TIMES_LLVM_MC = 3  # the goals
TIMES_LLVM = 8

KERNELS_GLUE = """
#include "kernels.h"
static amdgpu_config config;
bool generated_starts(const char *cpu) { return amdgpu_init_config(&config, cpu); }
size_t generated_disassemble(const uint8_t *bytes, size_t length, char *text, size_t capacity)
{
    amdgpu_inst inst;
    int size = amdgpu_decode(&config, bytes, length, 0, &inst);
    return size > 0 && amdgpu_print(&config, &inst, text, capacity) > 0 ? (size_t)size : 0;
}
"""


def vectors(session: Session, name: str) -> list[list[str]]:
    path = session.shared_dir / "vectors" / name
    if not path.exists():
        raise Skipped(f"there is no {path}")
    return [line.split("\t") for line in path.read_text().splitlines() if line[0] != "#"]


def interpreter(session: Session, cpu: str) -> Command:
    arguments = session.target_arguments("llvm-21", "RISCV")
    return [session.tdgen, "asm", f"--cpu={cpu}", *arguments, "program.s", "-o", "output"]


def compiled_assembler(session: Session, cpu: str) -> Command:
    sources = [session.source_dir / "tests/bench/assembler.c", generate(session, "RISCV")]
    output_of(session, [*COMPILER, "-I.", "-o", "assembler", *sources])
    return ["./assembler", cpu, "program.s", "output"]


def assemble_row(assembler: Callable[[Session, str], Command], session: Session) -> list[str]:
    llvm_mc = shutil.which(os.environ.get("LLVM_MC", "llvm-mc-22"))
    if not llvm_mc:
        raise Skipped("llvm-mc is not installed")
    rows = [row for row in vectors(session, "riscv-code.tsv") if "assemble" in row[5].split(",")]
    cpu, _, features = rows[0][0].partition(",")
    texts = itertools.cycle(row[4] + "\n" for row in rows if row[0] == rows[0][0])
    (session.scratch / "program.s").write_text("".join(itertools.islice(texts, LINES)))

    triple = "riscv32" if "rv32" in cpu else "riscv64"
    options = [f"-triple={triple}", f"-mcpu={cpu}", f"-mattr={features}", "-filetype=obj"]
    ours, theirs = session.medians(
        assembler(session, rows[0][0]), [llvm_mc, *options, "program.s", "-o", "output"]
    )
    faster = theirs.seconds / ours.seconds
    goal = f"{TIMES_LLVM_MC}x: {verdict(faster >= TIMES_LLVM_MC)}"
    return [f"{LINES}", str(ours), str(theirs), f"{faster:.1f}x", goal]


def disassemble_row(session: Session) -> list[str]:
    flags = llvm_flags(session)
    if not flags:
        raise Skipped("LLVM's C API is not installed")
    rows = vectors(session, "amdgpu-code.tsv")
    code = "\n".join(row[2] for row in rows if row[0] == ",".join(AMDGPU_CPU))
    source = generate(session, "AMDGPU")
    source.write_text(source.read_text() + KERNELS_GLUE)
    bench = session.source_dir / "tests/bench"
    flags += ["-I.", f"-I{bench}"]
    output_of(session, [*COMPILER, "-o", "kernels", bench / "kernels.c", source, *flags])

    runs = [output_of(session, ["./kernels", *AMDGPU_CPU], code) for _ in range(session.runs)]
    columns = zip(*map(str.split, runs))
    count, ours, theirs = (statistics.median(map(float, column)) for column in columns)
    goal = f"{TIMES_LLVM}x: {verdict(ours >= TIMES_LLVM * theirs)}"
    rates = [f"{rate / 1e6:.2f} M/s" for rate in (ours, theirs)]
    return [f"{count:.0f}", *rates, f"{ours / theirs:.1f}x", goal]


SECTION = Section(
    "Machine code, beside LLVM",
    ["Instructions", "tdgen", "LLVM", "Speed", "Goal"],
    {
        "assemble-riscv": partial(assemble_row, interpreter),
        "assemble-compiled": partial(assemble_row, compiled_assembler),
        "disassemble-amdgpu": disassemble_row,
    },
)
