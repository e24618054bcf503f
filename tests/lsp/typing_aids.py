"""Completion, signature help, inlay hints and semantic tokens, also in text that is half written."""

from inputs.client import contains, equal
from inputs.sample import start

folder, client, part = start("p")
part.diagnostics()
FIELDS = ["Inst", "reg", "Text", "Size", "Twin"]


def typed(line, ask):
    """Asks with the line added before `def User`, and takes it away again."""
    part.replace("def User", line.replace("|", "") + "\ndef User")
    answer = ask(line if "|" in line else line + "|\ndef User")
    part.replace(line.replace("|", "") + "\ndef User", "def User")
    return answer


for line, wanted in {
    "def X : ": ["Insn", "Load"],
    "def X : Load<1>, i": ["Insn"],
    "defm X : ": ["Pair"],
    "def X : Load<1> { let ": FIELDS,
    "def X : Load<1> { int Tall; let T": ["Tall", "Text", "Twin"],
    "let Si": ["Size"],
    "def X { int a = ST.": FIELDS,
    "def X { int a = ST.Twin.Twin.S": ["Size"],
    'def X { int a = !cast<Load>("LD_lo").': FIELDS,
    "class X<list<Insn> all> { int a = all[0].": FIELDS,
    "multiclass X { defvar v = Load<1>; def a { int b = v.": FIELDS,
    "def X { Insn a = LD": ["LD_lo", "LD_hi"],
    'def X { Insn a = !cast<Insn>("LD|"); }': ["LD_lo", "LD_hi"],
    "def X : Insn<1, te": ["text = ", "Text"],
    "class X<int width> { int a = wi": ["width", "Wide"],
    "def X { int a = !su": ["!sub", "!subst", "!substr"],
    'include "Ba': ["Base.td"],
    'include "tdgen/Tar|"': ["Target.td", "Target/"],
    "// def X : ": [],
    'def X { string s = "L': [],
}.items():
    equal((line, sorted(typed(line, part.labels))), (line, sorted(wanted)))


def signature(piece):
    answer = part.ask("signatureHelp", piece)
    return answer and (answer["signatures"][0]["label"], answer.get("activeParameter"))


INSN = 'Insn<bits<4> op, string text = "nop">'
equal(typed("def X : Insn<", signature), (INSN, 0))
equal(typed("def X : Insn<{1, 0, 0, 1}, ", signature), (INSN, 1))
equal(typed("def X : Insn<text = ", signature), (INSN, 1))
equal(typed("defm X : Pair<", signature), ("Pair<bits<4> op>", 0))
equal(signature("!add(op,| 1)"), ("!add(a, b, ...) -> int", None))
equal(signature("Pair<2>|;"), None)

hints = part.ask("inlayHint", range=part.range(part.text))
equal(
    [(hint["label"], hint["position"]) for hint in hints],
    [("op:", part.position(piece)) for piece in ["!add", "Pair<|2", "Insn<|9", "Insn<|n"]],
)


def colours(document):
    types = client.offers["semanticTokensProvider"]["legend"]["tokenTypes"]
    data, lines = document.ask("semanticTokens/full")["data"], document.text.split("\n")
    line = column = 0
    for i in range(0, len(data), 5):
        line, column = line + data[i], data[i + 1] + (0 if data[i] else column)
        yield lines[line][column : column + data[i + 2]], types[data[i + 3]]


contains(list(colours(part)), ("Pair", "function"), ("op", "parameter"), ("Load", "class"))
contains(list(colours(part)), ("Size", "property"), ("Wide", "variable"), ("LD_lo", "enumMember"))

# The macro comes from the root, and the second include of a guarded file skips it all.
(folder / "Root.td").write_text('#define ON\ninclude "If.td"\ninclude "If.td"\n')
text = "#ifndef G\n#define G\n#ifdef ON\ndef A;\n#else\ndef B;\n#endif\n#endif\n"
conditional = list(colours(client.open(folder / "If.td", text)))
equal([word for word, colour in conditional if colour == "comment"], ["def B;"])
contains(conditional, ("A", "enumMember"))
client.end()
