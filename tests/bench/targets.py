"""Real targets, side by side with llvm-tblgen."""

from collections.abc import Sequence
from dataclasses import dataclass

from session import Cost, Section, Session, verdict

LLVM_GENERATORS = [
    f"--gen-{name}"
    for name in ("searchable-tables", "instr-info", "register-info", "emitter", "asm-writer")
]

ONE_CORE = ["taskset", "-c", "0"]


@dataclass(frozen=True)
class Comparison:
    tree: str
    target: str
    action: str
    times_faster: int  # the goals
    times_smaller: int
    llvm_actions: Sequence[str] = ()  # the same action unless given
    launcher: Sequence[str] = ()  # what both are run under

    def __call__(self, session: Session) -> list[str]:
        arguments = session.target_arguments(self.tree, self.target)
        destination = [] if self.llvm_actions else ["-o", "output"]
        ours, *parts = session.medians(
            [*self.launcher, session.tdgen, *arguments, self.action, *destination],
            *(
                [*self.launcher, session.llvm_tblgen(), *arguments, action, "-o", "output"]
                for action in self.llvm_actions or [self.action]
            ),
        )
        # Runs that follow one another add up in time, but not in memory.
        theirs = Cost(sum(part.seconds for part in parts), max(part.mebibytes for part in parts))
        faster = theirs.seconds / ours.seconds
        smaller = theirs.mebibytes / ours.mebibytes
        met = faster >= self.times_faster and smaller >= self.times_smaller
        goal = f"{self.times_faster}x, 1/{self.times_smaller}: {verdict(met)}"
        return [str(ours), str(theirs), f"{faster:.1f}x", f"1/{smaller:.1f}", goal]


SECTION = Section(
    "Beside llvm-tblgen",
    ["tdgen", "llvm-tblgen", "Speed", "Memory", "Goal"],
    {
        **{
            f"evaluate-{target.lower()}": Comparison("llvm-21", target, "--null-backend", 10, 2)
            for target in ("AMDGPU", "RISCV", "X86", "AArch64")
        },
        "evaluate-pisa": Comparison("pisa", "PISA", "--null-backend", 10, 2),
        **{
            f"one-core-{target.lower()}": Comparison(
                "pisa" if target == "PISA" else "llvm-21",
                target,
                "--null-backend",
                10,
                2,
                launcher=ONE_CORE,
            )
            for target in ("RISCV", "X86", "PISA", "AArch64")
        },
        "print-records-amdgpu": Comparison("llvm-21", "AMDGPU", "--print-records", 10, 4),
        "dump-json-pisa": Comparison("pisa", "PISA", "--dump-json", 20, 20),
        "gen-c-pisa": Comparison("pisa", "PISA", "--gen-c=output", 20, 2, LLVM_GENERATORS),
    },
)
