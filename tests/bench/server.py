"""tdgen-lsp with BUFInstructions.td open, beside one plain evaluation of AMDGPU.td."""

import signal
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from session import Failed, Section, Session, Skipped, verdict

sys.path.append(str(Path(__file__).resolve().parents[1] / "lsp/inputs"))
from client import Client, Document  # noqa: E402

ANCHOR = "\nclass MUBUF_Pseudo "
HOVERS = {
    "def": "\ndef |BUFFER_WBINVL1 ",
    "defm": "\ndefm |BUFFER_LOAD_FORMAT_X ",
    "let": "let |mayLoad = ",
    "class": "\nclass |MUBUF_Pseudo ",
}
COMPLETIONS = {"class": ":\n  |BUF_Pseudo", "let": "let |mayLoad = ", "value": "= ps.|Mnemonic"}
FEW_EDITS, MANY_EDITS = 20, 500


@contextmanager
def open_buf(session: Session) -> Iterator[Document]:
    program = session.build_dir / "tdgen-lsp"
    if not program.exists():
        raise Skipped("tdgen-lsp was not built")
    client = Client(program=program)
    try:
        document = client.open(session.corpus("llvm-21/llvm/lib/Target/AMDGPU/BUFInstructions.td"))
        document.diagnostics()
        yield document
        client.end()
    finally:
        client.process.kill()


def edit(document: Document) -> None:
    """Adds a def, and waits for the diagnostics."""
    document.replace(ANCHOR, f"\ndef Added{document.version};{ANCHOR}")
    if any(found["severity"] == 1 for found in document.diagnostics()):
        raise Failed("the server reports an error")


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    if action() in ([], ""):
        raise Failed("the server's answer is empty")
    return time.perf_counter() - start


def plain_seconds(session: Session, document: Document) -> float:
    """The server is paused meanwhile, or its linting would slow this."""
    evaluate = [session.tdgen, *session.target_arguments("llvm-21", "AMDGPU"), "--null-backend"]
    document.client.process.send_signal(signal.SIGSTOP)
    taken = session.run_once(evaluate).seconds
    document.client.process.send_signal(signal.SIGCONT)
    return taken


def compare(
    session: Session, document: Document, goal: float, measure: Callable[[], float]
) -> list[str]:
    rounds = [(measure(), plain_seconds(session, document)) for _ in range(session.runs)]
    own, plain = (statistics.median(times) for times in zip(*rounds))
    ratio = statistics.median(first / second for first, second in rounds)
    return [f"{own:.3f} s", f"{plain:.3f} s", f"{ratio:.2f}", f"{goal}: {verdict(ratio <= goal)}"]


def edit_row(session: Session) -> list[str]:
    with open_buf(session) as document:
        return compare(session, document, 1.5, lambda: seconds(lambda: edit(document)))


def slowest_request(
    pieces: dict[str, str], ask: Callable[[Document, str], object]
) -> Callable[[Session], list[str]]:
    """Each is asked once after an edit, when nothing that it needs has been looked up yet."""

    def row(session: Session) -> list[str]:
        with open_buf(session) as document:

            def measure() -> float:
                edit(document)
                return max(seconds(lambda: ask(document, piece) or "") for piece in pieces.values())

            return compare(session, document, 0.1, measure)

    return row


def resident_after(document: Document, edits: int) -> float:
    while document.version <= edits:
        edit(document)
    document.hover(HOVERS["def"])
    status = Path(f"/proc/{document.client.process.pid}/status")
    if not status.exists():
        raise Skipped("there is no /proc")
    return int(status.read_text().split("VmRSS:")[1].split()[0]) / 1024


def memory_row(session: Session) -> list[str]:
    with open_buf(session) as document:
        early, late = resident_after(document, FEW_EDITS), resident_after(document, MANY_EDITS)
    ratio = late / early
    return [f"{late:.0f} MiB", f"{early:.0f} MiB", f"{ratio:.2f}", f"1.1: {verdict(ratio <= 1.1)}"]


SECTION = Section(
    f"tdgen-lsp, beside one evaluation; its memory after {MANY_EDITS} edits, beside {FEW_EDITS}",
    ["Server", "Beside", "Ratio", "Goal"],
    {
        "lsp-edit": edit_row,
        "lsp-hover": slowest_request(HOVERS, Document.hover),
        "lsp-completion": slowest_request(COMPLETIONS, Document.labels),
        "lsp-memory": memory_row,
    },
)
