// An instruction that lies in memory as a struct of bit fields does.
include "base.td"

def : RuleMachine {
  let MemoryOrder = [RuleSpan<7, 0>, RuleSpan<11, 8>, RuleSpan<15, 12>, RuleSpan<31, 16>];
}

def SET : Written<(ins GPR:$a, GPR:$b, i16imm:$c), " $a, $b, $c"> {
  let Size = 4;
  bits<4> a;
  bits<4> b;
  bits<16> c;
  bits<32> Inst = {c, b, a, 0b10101010};
}
//> same aa213412 | SET %R1 %R2 4660 | set r1, r2, 4660
//> set big-endian
//> same aa121234 | SET %R1 %R2 4660 | set r1, r2, 4660
