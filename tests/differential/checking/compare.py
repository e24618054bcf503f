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
    SET_ASIDE = "set aside: LLVM crashed or hung"
    CRASHED = "tdgen crashed or hung"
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
        return self.status in (0, 1) and b"Sanitizer" not in self.messages

    def texts(self, severity: bytes) -> list[bytes]:
        return re.findall(rb"^<stdin>:\d+:\d+: " + severity + rb": (.*)", self.messages, re.M)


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
    """As many warnings, and each `dump` in turn; tdgen may put notes of its own between them."""
    our_notes = iter(ours.texts(b"note"))
    return (len(ours.texts(b"warning")) == len(theirs.texts(b"warning"))
            and all(note in our_notes for note in theirs.texts(b"note")))


@dataclass(frozen=True)
class Tools:
    tdgen: str
    oracle: str

    def run_both(self, program: str, action: str) -> tuple[Result, Result]:
        return (run([self.tdgen, action, "-"], program, SUBJECT_SECONDS),
                run([self.oracle, action, "-"], program, ORACLE_SECONDS, ORACLE_BYTES))

    def judge(self, program: str) -> Verdict:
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
            return Verdict.RECORDS_DIFFER
        if not same_messages(ours, theirs):
            return Verdict.MESSAGES_DIFFER
        return self.judge_json(program)

    def judge_json(self, program: str) -> Verdict:
        ours, theirs = self.run_both(program, "--dump-json")
        if not ours.is_orderly:
            return Verdict.CRASHED
        if not theirs.is_orderly:
            return Verdict.SET_ASIDE
        return Verdict.ACCEPTED if ours.output == theirs.output else Verdict.JSON_DIFFERS
