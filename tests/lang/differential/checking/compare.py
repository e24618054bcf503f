"""Runs one program through tdgen and llvm-tblgen, and judges the two results."""

from __future__ import annotations

import enum
import os
import re
import resource
import subprocess
from dataclasses import dataclass

# LLVM prints a stack trace when it crashes, which is slow to symbolize.
ENVIRONMENT = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"}
ORACLE_SECONDS = 5
ORACLE_BYTES = 2 << 30
SUBJECT_SECONDS = 60


class Verdict(enum.Enum):
    ACCEPTED = "accepted by both"
    REFUSED = "refused by both"
    SET_ASIDE = "set aside: LLVM crashed, hung or gave no sound answer"
    CRASHED = "tdgen crashed, hung or failed in silence"
    ONLY_LLVM_ACCEPTS = "only LLVM accepts"
    ONLY_TDGEN_ACCEPTS = "only tdgen accepts"
    RECORDS_DIFFER = "--print-records differs"
    JSON_DIFFERS = "--dump-json differs"
    MESSAGES_DIFFER = "dumps or warnings differ"

    @property
    def is_difference(self) -> bool:
        return self not in (Verdict.ACCEPTED, Verdict.REFUSED, Verdict.SET_ASIDE)


@dataclass(frozen=True)
class Result:
    status: int | None  # None after a hang
    output: bytes
    messages: bytes

    @property
    def is_orderly(self) -> bool:
        """It ended with a result, or with an error that it explained."""
        is_explained = self.status == 1 and b"error: " in self.messages
        return (self.status == 0 or is_explained) and b"Sanitizer" not in self.messages

    def texts(self, severity: bytes) -> list[bytes]:
        return re.findall(rb"^<stdin>:\d+:\d+: " + severity + rb": (.*)", self.messages, re.M)

    def summary(self) -> list[str]:
        """Lines fit for a diff: the first error, or else the output and the dumps."""
        if self.status != 0:
            errors = re.findall(rb".*error: .*", self.messages)
            lines = [f"status {self.status}".encode(), *errors[:1]]
        else:
            lines = self.output.replace(b',"', b',\n"').splitlines() + self.texts(b"note")
        return [line.decode(errors="replace") for line in lines]

    def unused_arguments(self) -> int:
        return sum(text.startswith(b"unused") for text in self.texts(b"warning"))


def run(command: list[str], program: str, seconds: int, memory: int | None = None) -> Result:
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=ENVIRONMENT) as child:
        if memory and hasattr(resource, "prlimit"):
            resource.prlimit(child.pid, resource.RLIMIT_AS, (memory, memory))
        try:
            output, messages = child.communicate(program.encode(), seconds)
        except subprocess.TimeoutExpired:
            child.kill()
            return Result(None, b"", b"")
        return Result(child.returncode, output, messages)


def same_messages(ours: Result, theirs: Result) -> bool:
    """As many unused arguments, and each `dump` in turn, perhaps among other notes."""
    our_notes = iter(ours.texts(b"note"))
    return (ours.unused_arguments() == theirs.unused_arguments()
            and all(note in our_notes for note in theirs.texts(b"note")))


@dataclass(frozen=True)
class Tools:
    tdgen: str
    oracle: str
    standard: str

    def run_tdgen(self, program: str, action: str) -> Result:
        return run([self.tdgen, f"--std={self.standard}", action, "-"], program, SUBJECT_SECONDS)

    def run_both(self, program: str, action: str) -> tuple[Result, Result]:
        return (self.run_tdgen(program, action),
                run([self.oracle, action, "-"], program, ORACLE_SECONDS, ORACLE_BYTES))

    def judge(self, program: str) -> Verdict:
        verdict = self.judge_records(program)
        return self.judge_json(program) if verdict is Verdict.ACCEPTED else verdict

    def gives(self, program: str, verdict: Verdict) -> bool:
        """Whether it shows that difference; for most, fewer runs can tell than judge() needs."""
        if verdict in (Verdict.CRASHED, Verdict.JSON_DIFFERS):
            return self.judge(program) is verdict
        accepts = self.run_tdgen(program, "--null-backend").status == 0
        return (accepts != (verdict is Verdict.ONLY_LLVM_ACCEPTS)
                and self.judge_records(program) is verdict)

    def judge_records(self, program: str) -> Verdict:
        ours, theirs = self.run_both(program, "--print-records")
        if not ours.is_orderly:
            return Verdict.CRASHED
        if not theirs.is_orderly:
            return Verdict.SET_ASIDE
        if ours.status != theirs.status:
            return Verdict.ONLY_TDGEN_ACCEPTS if theirs.status else Verdict.ONLY_LLVM_ACCEPTS
        if ours.status:
            return Verdict.REFUSED
        if ours.output != theirs.output:
            # LLVM leaves a dropped def in its defsets, and then prints whatever took its memory.
            is_garbage = b"is dropped" in ours.messages and "defset" in program
            return Verdict.SET_ASIDE if is_garbage else Verdict.RECORDS_DIFFER
        return Verdict.ACCEPTED if same_messages(ours, theirs) else Verdict.MESSAGES_DIFFER

    def judge_json(self, program: str) -> Verdict:
        ours, theirs = self.run_both(program, "--dump-json")
        if not ours.is_orderly:
            return Verdict.CRASHED
        if not theirs.is_orderly:
            return Verdict.SET_ASIDE
        return Verdict.ACCEPTED if ours.output == theirs.output else Verdict.JSON_DIFFERS
