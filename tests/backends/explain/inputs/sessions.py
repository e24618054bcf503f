"""Generated programs, and the REPL driven through JSON."""

import json
import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(os.environ["TOP_SRCDIR"], "tests/lang/differential")))
from programs.statements import generate  # noqa: E402, F401

COUNT = int(os.environ.get("PROGRAMS", "40"))


def converse(inputs, *arguments):
    """The answer to each input."""
    done = subprocess.run(
        [os.environ["TDGEN"], "repl", "--json", *arguments],
        input="\n".join(inputs).encode(),
        capture_output=True,
        check=False,
    )
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode in (0, 1) and len(answers) == len(inputs), done.stderr.decode()
    return answers
