"""Rename edits every root that shares the name, and refuses if a record would change."""

from inputs.client import brief, contains, equal, project, refusal
from inputs.sample import start

folder, client, part = start("p")


def renamed(document, piece, name):
    changes = document.ask("rename", piece, newName=name)["changes"]
    return sorted(
        f"{brief({'uri': uri, **edit})} {edit['newText']}".removesuffix(f" {name}")
        for uri, edits in changes.items()
        for edit in edits
    )


def reason(document, piece, name):
    return refusal(document.ask, "rename", piece, newName=name)[1]


equal(part.ask("prepareRename", "Load<op>"), part.range("Load"))
equal(renamed(part, "Load<op>", "Fetch"), ["Base.td:11:7", "Part.td:2:13", "Part.td:3:13", "Root.td:3:12"])
equal(renamed(part, "Pair<2>", "Two"), ["Part.td:1:12", "Part.td:5:11"])
equal(renamed(part, "ST.Size", "Store"), ["Part.td:10:51", "Part.td:7:5", "Root.td:3:33"])
equal(renamed(part, "Size = 4", "Bytes"), ["Base.td:8:7", "Part.td:10:54", "Part.td:3:37", "Part.td:6:5"])
equal(renamed(part, "text =", "words"), ["Base.td:2:31", "Base.td:7:17", "Part.td:7:18"])
equal(renamed(part, "Wide", "Broad"), ["Base.td:12:8", "Part.td:3:44"])
equal(renamed(part, "n = [", "k"), ["Part.td:11:29", "Part.td:11:38", "Part.td:11:9"])
equal(renamed(part, "LD :", "GET"), ["Part.td:10:34 GET_hi", "Part.td:5:6", "Part.td:8:14 GET_lo"])
equal(renamed(part, "_lo :", "_low"), ["Part.td:2:7", "Part.td:8:14 LD_low"])

contains(reason(part, "Load<op>", "Insn"), "would have an error")
contains(reason(part, "Load<op>", "def"), "not a name")
contains(reason(part, "Load<op>", "a b"), "not a name")
contains(reason(part, "LD_lo", "X"), "rename the part")
contains(refusal(part.ask, "prepareRename", "foreach")[1], "nothing here")

# An error elsewhere is no obstacle, unless it hides a use.
part.replace("def User", "def Bad { int x = ; }\ndef User")
equal(renamed(part, "Pair<2>", "Two"), ["Part.td:1:12", "Part.td:5:11"])
part.replace("def Bad {", "def Bad : , Load<1> {")
contains(reason(part, "Load<op>", "Fetch"), "an error hides", "Part.td:10")
part.replace("def Bad : , Load<1> {", 'def Bad : , K<!cast<Insn>("ST")> {')
contains(reason(part, "ST :", "Store"), "an error hides", "Part.td:10")
part.replace("Pair<2>", "Pair<2, 2>")
contains(reason(part, "LD :", "GET"), "an error hides the definition")

lone = client.open(
    "untitled:lone",
    'class N { string S = NAME; }\ndef A : N;\ndef B; def C { bit E = !exists<N>("Z"); }\n'
    "class K<int a> { int b = 1; int c = !add(a, b); }\ndef D : K<5>;\n"
    'def PQ; def U { string s = !cast<string>(PQ); }',
)
contains(reason(lone, "A :", "Z"), 'A.S would change from "A" to "Z"')
contains(reason(lone, "a>", "b"), "D.c would change from 6 to")
contains(reason(lone, "PQ;", "QR"), "U.s would change")

unnamed = client.open("untitled:unnamed", 'multiclass M { def "" ; }\ndefm A : M;')
contains(reason(unnamed, '"" ;', "B"), "nothing here")

uses = 'include "Lib.td"\ndef D : A;'
folder = project("two", Lib="class A;", One=uses, Two=uses)
equal(renamed(client.open(folder / "One.td"), "A;", "B"), ["Lib.td:1:7", "One.td:2:9", "Two.td:2:9"])
equal((folder / "Lib.td").read_text(), "class A;")
client.end()
