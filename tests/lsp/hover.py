"""Hover shows evaluated values, and quotes a source's text so that it stays text."""

from inputs.client import Client, contains, equal
from inputs.sample import start

folder, client, part = start("p")

changed, unchanged = part.hover("ST :").split("Fields as its class has them:")
contains(changed, "def ST : Insn", "1001", "reg", "int Size = 4;", "Insn Twin = LD_lo;")
contains(changed, "bits<8> Inst = { 1, 0, 0, 1, reg{3-0} };", "ST: 8 bits")
contains(unchanged, "bits<4> reg")
contains(part.hover("LD :"), "2 records:", "LD_lo\nLD_hi")
contains(part.hover("R#n"), "R1\nR2")
contains(part.hover('"LD|_hi"'), "def LD_hi : Load", "int Size = 2;")
contains(part.hover("Size = Wide"), "1 value:", "2 // in LD_hi, set at Part.td:3")
contains(part.hover("let Size = 4"), "4 // in ST, set at Part.td:6")
contains(part.hover("ST.|Size"), "3 values", "1 // in LD_lo and 3 more, set at Base.td:8")
contains(part.hover("Insn<9"), '// An instruction.\nclass Insn<bits<4> op, string text = "nop">')
contains(part.hover("Wide"), "defvar Wide = 2", "Its value:")
contains(part.hover("!add"), "!add(a, b, ...) -> int")
equal(part.hover("foreach"), None)
contains(client.open("untitled:nameless", "class C { int N = 3; } def : C;").hover("def"), "N = 3")

part.replace("Pair<2>", "Pair<4>")
contains(part.hover("LD_lo"), "{ 0, 1, 0, 0, reg{3-0} }")
part.replace("Pair<4>", "Pair<4")
contains(part.hover("LD_lo"), "From the last evaluation without errors.", "{ 0, 1, 0, 0, reg")

source = "// ```\n// [a](b) <img>\nclass C; def D : C { code c = [{\n````\n# x }]; }"
marked = client.open("untitled:marked", source)
equal(marked.hover("C;"), "````tablegen\n// ```\n// [a](b) <img>\nclass C\n````")
contains(marked.hover("D :"), "`````tablegen\nstring c = [{\\n````\\n# x }];\n`````")
client.end()

client = Client(capabilities={"textDocument": {"hover": {"contentFormat": ["plaintext"]}}})
contents = client.open("untitled:plain", "class C<int n = 1>;").ask("hover", "C<")["contents"]
equal(contents, {"kind": "plaintext", "value": "class C<int n = 1>"})
client.end()
