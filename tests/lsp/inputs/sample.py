"""A small description in three files, of which only Root.td evaluates by itself."""

from .client import Client, project

BASE = """\
// An instruction.
class Insn<bits<4> op, string text = "nop"> {
  bits<8> Inst;
  bits<4> reg;
  let Inst{7-4} = op;
  let Inst{3-0} = reg;
  string Text = text;
  int Size = 1;
  Insn Twin = ?;
}
class Load<bits<4> op> : Insn<op, "ld">;
defvar Wide = 2;
"""

PART = """\
multiclass Pair<bits<4> op> {
  def _lo : Load<op>;
  def _hi : Load<!add(op, 1)> { let Size = Wide; }
}
defm LD : Pair<2>;
let Size = 4 in
def ST : Insn<9, text = "st"> {
  let Twin = LD_lo;
}
def User { Insn I = !cast<Insn>("LD_hi"); int S = ST.Size; }
foreach n = [1, 2] in def R#n : Insn<n>;
"""

ROOT = """\
include "Base.td"
include "Part.td"
def Last : Load<7> { let Twin = ST; }
"""


def start(name, **options):
    folder = project(name, Base=BASE, Part=PART, Root=ROOT)
    client = Client(**options)
    return folder, client, client.open(folder / "Part.td")
