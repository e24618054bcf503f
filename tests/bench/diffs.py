"""tdgen diff of two whole AMDGPU trees, beside one evaluation."""

from collections.abc import Sequence
from dataclasses import dataclass

from session import Section, Session, median, verdict

MOST_EVALUATIONS = 3
DIFFERENT = 1


@dataclass(frozen=True)
class Diff:
    options: Sequence[str] = ()

    def __call__(self, session: Session) -> list[str]:
        arguments = session.target_arguments("llvm-21", "AMDGPU")
        overlay = session.corpus("refactors/buf-wrong-bit")
        evaluate = [session.tdgen, *arguments, "--null-backend"]
        diff = [session.tdgen, "diff", *arguments, arguments[-1], "--new-include", overlay]
        rounds = [
            (session.run_once([*diff, *self.options], DIFFERENT), session.run_once(evaluate))
            for _ in range(session.runs)
        ]
        whole, one = (median(costs) for costs in zip(*rounds))
        ratio = whole.seconds / one.seconds
        goal = f"{MOST_EVALUATIONS}: {verdict(ratio <= MOST_EVALUATIONS)}"
        return [str(whole), str(one), f"{ratio:.1f}", goal]


SECTION = Section(
    "tdgen diff",
    ["Diff", "One evaluation", "Evaluations", "Goal"],
    {
        "diff-amdgpu": Diff(),
        "diff-amdgpu-all": Diff(["--with-records", "--tables", "--instrs"]),
    },
)
