"""Definitions, references, implementations, links, symbols and folding, in a part of a root."""

from inputs.client import brief, equal
from inputs.sample import start

folder, client, part = start("p")
equal(part.diagnostics(), [])

for piece, wanted in {
    "Load<op>": ["Base.td:11:7"],
    "Load|<op>": ["Base.td:11:7"],
    "Pair<2>": ["Part.td:1:12"],
    "Load<|op>": ["Part.td:1:25"],
    "Wide": ["Base.td:12:8"],
    "Size = 4": ["Base.td:8:7"],
    "ST.|Size": ["Base.td:8:7"],
    "ST.Size": ["Part.td:7:5"],
    "text =": ["Base.td:2:31"],
    "Insn<|n>": ["Part.td:11:9"],
    "LD_lo": ["Part.td:2:7", "Part.td:5:6"],
    '"LD|_hi"': ["Part.td:3:7", "Part.td:5:6"],
    "foreach": [],
}.items():
    equal((piece, part.places("definition", piece)), (piece, wanted))

equal(part.places("references", "Load<op>"), ["Part.td:2:13", "Part.td:3:13", "Root.td:3:12"])
equal(part.places("references", "ST :", True), ["Part.td:7:5", "Part.td:10:51", "Root.td:3:33"])
equal(part.places("references", "LD :"), ["Part.td:8:14", "Part.td:10:34"])
equal(part.places("references", "Size = 4"), ["Part.td:3:37", "Part.td:6:5", "Part.td:10:54"])
equal(part.places("references", "op> {"), ["Part.td:2:18", "Part.td:3:23"])
equal(part.places("implementation", "Load<op>"), ["Part.td:2:7", "Part.td:3:7", "Root.td:3:5"])
equal(part.places("implementation", "Insn<9")[0], "Base.td:11:7")
equal(part.places("implementation", "Pair<bits"), ["Part.td:5:11"])

root = client.open(folder / "Root.td")
equal(root.places("definition", "Base.td"), ["Base.td:1:1"])
equal([link["target"] for link in root.ask("documentLink")][1], part.uri)


def tree(symbols):
    return [(s["name"], tree(s["children"])) if s["children"] else s["name"] for s in symbols]


equal(
    tree(part.ask("documentSymbol")),
    [("Pair", ["_lo", "_hi"]), "LD", "ST", ("User", ["I", "S"]), "R#n"],
)
found = client.ask("workspace/symbol", query="ld_")
equal([(s["name"], brief(s["location"])) for s in found], [("LD_lo", "Part.td:2:7"), ("LD_hi", "Part.td:3:7")])

folded = client.open("untitled:1", "// a\n// b\n#ifdef X\ndef A {\n  int x;\n}\n#endif\n")
equal(
    sorted((f["startLine"], f["endLine"], f.get("kind", "")) for f in folded.ask("foldingRange")),
    [(0, 1, "comment"), (2, 5, "region"), (3, 4, "")],
)

ahead = client.open("untitled:ahead", "class A;\nclass B { A a; }\nclass A { int x; }")
equal(ahead.places("definition", "A a"), ["untitled:ahead:3:7"])

# Errors cost the latest evaluation a multiclass and its defs, and the lines have moved.
part.replace("multiclass Pair", "\n\nmulticlass Pair")
part.replace("!add(op, 1)", "!add(op, ")
assert part.diagnostics()
equal(part.places("definition", "LD_lo"), ["Part.td:4:7", "Part.td:7:6"])
equal(part.places("definition", "Load<|op>"), ["Part.td:3:25"])
part.replace("def User", "def New : Load<\ndef User")
equal(part.places("definition", "New : |Load"), ["Base.td:11:7"])
client.end()
