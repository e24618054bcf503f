#!/bin/sh
# A description's text cannot break out of a line, a comment or a JSON string.
. "$TOP_SRCDIR/tests/backends/assembler/inputs/lib.sh"

escape=$(printf '\033')
cat >Odd.td <<END
include "tdgen/Target.td"
include "tdgen/Rules.td"
def : RuleMachine { let Comments = []; }
class Op<bits<8> opcode, string asm> : Instruction {
  bits<8> Inst = opcode;
  let OutOperandList = (outs);
  let InOperandList = (ins);
  let AsmString = asm;
}
def A : Op<0, "two\\nlines">;
def B : Op<1, "label: x">;
def C : Op<2, "a /* b */ .byte 9">;
def D : Op<3, "clear ${escape}[2J \\"">;
def E : Op<4, "">;
def F : Op<5, "x = y">;
def G : Op<6, ".byte 9">;
def H : Op<7, "add. x">;
def Odd : Target;
END
printf '\0\1\2\3\4\5\6\7' >all.bin
tdgen disasm Odd.td all.bin >all.s
lacks all.s "$escape"
contains all.s '/* two\nlines: its text is not one statement */' '/* a /* b * / .byte 9: its' '    x = y' '    add. x'
tdgen asm Odd.td all.s | cmp - all.bin

need python3
tdgen disasm Odd.td all.bin --json | python3 -c '
import json, sys
texts = [each["text"] for each in json.load(sys.stdin)["instructions"]]
assert texts[0] == "two\nlines" and texts[3] == "clear \x1b[2J \"", texts'
