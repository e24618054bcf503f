#!/bin/sh
# --instrs compares encodings, operand lists and assembly strings, and nothing else.
# shellcheck disable=SC2016 # the dollars belong to TableGen
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

cp "$TOP_SRCDIR/tests/backends/show/inputs/machine.td" .
COMMON='include "machine.td"'

# altered STATUS BODY: compares an instruction with itself under some lets.
altered() {
    sides "$1" 'def LI : Op<1, "li">;' "def LI : Op<1, \"li\"> { $2 }" --instrs
}

altered 0 'let AddedComplexity = 5; int Unrelated = 1;'
verdict 'Same: no difference in 1 instruction'
altered 1 'let Inst{15-13} = 7;'
contains stdout '1 instruction changed: Inst{15-13}' 'Inst{15-13}: 0b000 -> 0b111'
altered 1 'let Inst{11-8} = imm{3-0}; let Inst{3-0} = imm{7-4};'
contains stdout 'Inst{3-0}: imm{3-0} -> imm{7-4}' 'Inst{11-8}: imm{7-4} -> imm{3-0}'
altered 1 'let Size = 3;'
contains stdout 'Size: 2 -> 3' 'Inst: 2 bytes: { 0b0001, imm{7-4}, rd{1-0}, ??, imm{3-0} } -> 3 bytes'
altered 1 'let isPseudo = true;'
contains stdout 'Inst: loses 2 bytes'
altered 1 'let AsmString = "movi $rd, $imm";'
contains stdout 'AsmString: "li\t$rd, $imm" -> "movi $rd, $imm"'
altered 1 'let InOperandList = (ins GPR:$src, imm8:$imm); let Constraints = "$rd = $src";'
contains stdout 'operands[0]: GPR:$rd, written -> GPR:$rd, written, tied to $src' \
    'operands[1]: gains GPR:$src, tied to $rd'
run 0 tdgen diff old.td new.td --instrs --field Inst
run 1 tdgen diff old.td new.td --instrs --field operands
altered 1 'let InOperandList = (ins target:$imm);'
contains stdout 'operands[1]: imm8:$imm -> target:$imm' \
    'operand hooks: gains $imm, encoded by encodeTarget'
altered 1 'let DecoderNamespace = "Other"; bits<16> SoftFail = 0x1000;'
contains stdout 'DecoderNamespace: "" -> "Other"' 'SoftFail{12}: 0 -> 1'

# A new opcode renumbers the others, which is no change to them.
sides 1 'def LI : Op<1, "li">; def OR : Op<3, "or">;' \
    'def ADD : Op<2, "add">; def LI : Op<1, "li">;' --instrs
verdict 'Different: 1 removed, 1 added, of 3 instructions'

# An operand's type may be a helper.
with_helper='let InOperandList = (ins Operand<i32>:$imm) in def LI : Op<1, "li">;'
sides 0 "$with_helper" "defvar unused = Operand<i8>; $with_helper" --instrs

modes() {
    echo "def Wide : HwMode<[]>;
class Bits<bits<8> word> : InstructionEncoding { let Size = 1; bits<8> Inst = word; }
let OutOperandList = (outs), InOperandList = (ins) in def NOP : Instruction {
  let EncodingInfos = EncodingByHwMode<[DefaultMode, Wide], [Bits<0>, Bits<$1>]>;
}"
}
sides 1 "$(modes 1)" "$(modes 3)" --instrs
contains stdout '1 instruction changed: Wide.Inst{1}'

altered 2 'let Size = 1000;'
contains stderr 'the new side (new.td) has an ill-formed'
