#!/usr/bin/env python3
"""Names and strings stay text on the terminal and in JSON, SVG and DOT."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

NAME = 'a"]; b -> c; </text><script>&amp;]]>\\N \x1b[2J\n\u202e\uffff\\'
VISIBLE = 'a"]; b -> c; </text><script>&amp;]]>\\N \\x1B[2J\\n\\u202E\uffff\\'
SVG = "{http://www.w3.org/2000/svg}"

literal = NAME.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").encode()
Path("hostile.td").write_bytes(
    b'class Base; def "%s" : Base { string AsmString = "%s\xff"; bits<2> Inst = 1; }'
    % (literal, literal)
)


def show(*options):
    command = [os.environ["TDGEN"], "show", "hostile.td", *options]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.decode()


for text in show(), show("--layout"):
    assert text.count(VISIBLE) == 2 and VISIBLE + "\\xFF" in text, text
    assert "\x1b" not in text and "\u202e" not in text, text

[record] = json.loads(show("--json"))["records"]
assert record["name"] == NAME, record
assert record["fields"]["AsmString"]["value"] == NAME + "\ufffd", record
assert json.loads(show("--layout", "--json"))["layouts"][0]["name"] == NAME

picture = ElementTree.fromstring(show("--layout=svg"))
assert {element.tag for element in picture} == {SVG + "rect", SVG + "text", SVG + "path"}
assert picture.find(SVG + "text").text == VISIBLE.replace("\uffff", "\ufffd") + ": 2 bits"

if not shutil.which("dot"):
    print("dot is not installed, so the graph was not checked")
    sys.exit(77)
drawn = subprocess.check_output(["dot", "-Tjson"], input=show("--graph").encode())
graph = json.loads(drawn)
labels = [step["text"] for node in graph["objects"] for step in node["_ldraw_"] if "text" in step]
assert labels == [VISIBLE, "Base"] and len(graph["edges"]) == 1, labels
