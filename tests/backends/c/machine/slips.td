// ARGS: --gen-c-encoder -o /dev/null
// Each kind of slip is reported once, at its first case.
include "inputs/base.td"

def half : SubRegIndex<16>;
def WHOLE : Register<"whole"> { // WARNING @: 'WHOLE' has 2 SubRegs, but 1 SubRegIndices
  let SubRegs = [R0, R1];
  let SubRegIndices = [half];
}
def TYPO : Register<"typo"> { let HWEncoding = 7; }
def All : RegisterClass<"Toy", [i32], 32, (add GPR, TYPO)>; // WARNING @: 'R7' and 'TYPO' of the class 'All' both have the HWEncoding 7

class Byte<dag inputs, string asm> : Op<(outs), inputs, asm, 1> {
  bits<4> a;
  bits<16> Inst;
  let Inst{7-0} = { 0b0000, a };
}
def SHARED : Byte<(ins All:$a), "op $a">;
def LEFT_OUT : Byte<(ins GPR:$a, GPR:$b), "op $a, $b">; // WARNING @: 'LEFT_OUT' prints '$b', but its encoding does not store it (and likewise 1 more encoding)
def LEFT_OUT_TOO : Byte<(ins GPR:$a, i32imm:$n), "op $a, $n">;
def CUT : Byte<(ins GPR:$a), "op $a"> { let Inst{9} = 1; } // WARNING @: 'CUT' uses bit 9 of its encoding, which its Size of 1 leaves out (and likewise 1 more encoding)
def CUT_OPERAND : Byte<(ins GPR:$a), "op $a"> { let Inst{15-12} = a; }

// These are no slips.
def Only : RegisterClass<"Toy", [i32], 32, (add R2)>;
def Nested : RegisterClass<"Toy", [i32], 32, (add R0, WHOLE)>;
def PART : Byte<(ins Nested:$a), "op $a"> { let Inst{15-8} = 0; }
def NO_CHOICE : Byte<(ins GPR:$a, Only:$b, i32imm:$quiet), "op $a, $b, $$quiet">;
def EMPTY : Byte<(ins GPR:$a, i32imm:$n), "op $a, $n"> { bits<0> n; }
def TIED : Byte<(ins GPR:$a), "op $b"> {
  let OutOperandList = (outs GPR:$b);
  let Constraints = "$a = $b";
}
def BY_HOOK : Byte<(ins GPR:$a, GPR:$b), "op $a, $b"> { let PostEncoderMethod = "addB"; }
