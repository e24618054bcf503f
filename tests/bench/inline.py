"""examples/rv32i, on inline code, beside the same written by hand."""

import statistics
from functools import partial

from generated import COMPILER, output_of
from session import Section, Session, verdict

MOST_TIMES_SLOWER = 1.5


def row(session: Session, job: str) -> list[str]:
    example = session.source_dir / "examples/rv32i"
    library = session.source_dir / "td"
    actions = ["--gen-c=.", "--gen-c-inline", "-o", "rv32i_inline.h"]
    output_of(session, [session.tdgen, "-I", library, *actions, example / "RV32I.td"])
    sources = [session.source_dir / "tests/bench" / name for name in ("rv32i.c", "rv32i_by_hand.c")]
    sources += [example / "emitter.c", example / "emulator.c"]
    output_of(session, [*COMPILER, "-I.", "-o", "rv32i", *sources])

    runs = [output_of(session, ["./rv32i", job]).split() for _ in range(session.runs)]
    inline, by_hand = (statistics.median(map(float, seconds)) for seconds in zip(*runs))
    ratio = inline / by_hand
    goal = f"{MOST_TIMES_SLOWER}: {verdict(ratio <= MOST_TIMES_SLOWER)}"
    return [f"{inline:.3f} s", f"{by_hand:.3f} s", f"{ratio:.2f}", goal]


SECTION = Section(
    "Inline RV32I code beside hand-written code, in CPU time",
    ["Inline", "By hand", "Times as long", "Goal"],
    {f"inline-{job}": partial(row, job=job) for job in ("emit", "emulate")},
)
