#!/usr/bin/env python3
"""Does the job of signatures.c on the JSON dump: tdgen --dump-json FILE.td | ./signatures.py"""

import json
import sys
from typing import Any


def operands(dag: dict[str, Any] | None) -> str:
    text = ""
    for value, name in dag["args"] if dag else []:
        kind = value.get("def", "_") if isinstance(value, dict) else "_"
        text += f" {name or '_'}:{kind}"
    return text


records = json.load(sys.stdin)
for name in sorted(records["!instanceof"].get("Instruction", [])):
    record = records[name]
    line = record["!locs"][0].rpartition(":")[2]
    outputs, inputs = operands(record["OutOperandList"]), operands(record["InOperandList"])
    print(f"{name} (line {line}, {record['Size'] or 0} bytes){outputs} <-{inputs}")
