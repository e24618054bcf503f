"""tdgen diff of two whole AMDGPU trees, and writing its headers, each beside one evaluation."""

from collections.abc import Sequence
from dataclasses import dataclass

from session import Command, Section, Session, median, verdict

MOST_EVALUATIONS = 3
DIFFERENT = 1


def beside_evaluation(session: Session, command: Command, status: int) -> list[str]:
    evaluate = [session.tdgen, *session.target_arguments("llvm-21", "AMDGPU"), "--null-backend"]
    rounds = [
        (session.run_once(command, status), session.run_once(evaluate)) for _ in range(session.runs)
    ]
    whole, one = (median(costs) for costs in zip(*rounds))
    ratio = whole.seconds / one.seconds
    goal = f"{MOST_EVALUATIONS}: {verdict(ratio <= MOST_EVALUATIONS)}"
    return [str(whole), str(one), f"{ratio:.1f}", goal]


@dataclass(frozen=True)
class Diff:
    options: Sequence[str] = ()

    def __call__(self, session: Session) -> list[str]:
        arguments = session.target_arguments("llvm-21", "AMDGPU")
        overlay = session.corpus("refactors/buf-wrong-bit")
        diff = [session.tdgen, "diff", *arguments, arguments[-1], "--new-include", overlay]
        return beside_evaluation(session, [*diff, *self.options], DIFFERENT)


def headers_row(session: Session) -> list[str]:
    arguments = session.target_arguments("llvm-21", "AMDGPU")
    command = [session.tdgen, *arguments, "--rules=auto", "--gen-c=output"]
    return beside_evaluation(session, command, 0)


SECTION = Section(
    "tdgen diff and --gen-c",
    ["Whole run", "One evaluation", "Evaluations", "Goal"],
    {
        "diff-amdgpu": Diff(),
        "diff-amdgpu-all": Diff(["--with-records", "--tables", "--instrs"]),
        "gen-c-amdgpu": headers_row,
    },
)
