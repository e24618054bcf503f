#!/bin/sh
# The engine has room for the largest descriptions that the model accepts.
. "$TOP_SRCDIR/tests/backends/assembler/inputs/lib.sh"

cat >Large.td <<'END'
include "tdgen/Target.td"

foreach i = 0...299 in
  def F#i : SubtargetFeature<"f"#i, "", "", "">;
def HasLast : Predicate<"">, AssemblerPredicate<(all_of F99)>;
def Wide : HwMode<[HasLast]>;
def Byte : Operand<i8>;

// An instruction of each length, the longest of which has all the operands that one may.
foreach size = 1...255 in
  def OP#size : Instruction {
    bits<2048> Inst = size;
    let Size = size;
    let AsmString = "op"#size;
    let OutOperandList = (outs);
    let InOperandList = (ins);
  }
def LONGEST : Instruction, Requires<[HasLast]> {
  bits<8> x999;
  bits<2048> Inst = 0;
  let Inst{2047-2040} = x999;
  let AsmString = "longest $x999";
  let Size = 256;
  let OutOperandList = (outs);
  let InOperandList = !dag(ins, !listsplat(Byte, 1000), !foreach(i, !range(1000), "x"#i));
}

class Form<bits<16> word> : InstructionEncoding { bits<16> Inst = word; let Size = 2; }
def MODAL : Instruction {
  let EncodingInfos = EncodingByHwMode<[DefaultMode, Wide], [Form<0x0102>, Form<0x0202>]>;
  let AsmString = "modal";
  let OutOperandList = (outs);
  let InOperandList = (ins);
}
def Large : Target;
END
printf '    %s\n' op1 'longest 171' op255 modal op9 >large.s
tdgen asm Large.td --cpu=+f99 large.s -o large.bin
equal "$(wc -c <large.bin | tr -d ' ')" $((1 + 256 + 255 + 2 + 9))
equal "$(od -An -tx1 -j256 -N2 large.bin | xargs)" 'ab ff'
tdgen disasm Large.td --cpu=+f99 large.bin | same large.s
equal "$(echo modal | tdgen asm Large.td --hex)" '02 01'
equal "$(echo modal | tdgen asm Large.td --hex --cpu=+f99)" '02 02'

cat >Features.td <<'END'
include "tdgen/Target.td"
foreach i = 0...65535 in
  def F#i : SubtargetFeature<"f"#i, "", "", "">;
def Features : Target;
END
run 1 tdgen asm Features.td large.s
contains stderr 'asm and disasm take at most 65535 features'
