// The classes of tdgen/Rules/Machine.td that speak of the whole machine.
include "base.td"

def Short : RegAltNameIndex;
def : RuleMachine {
  let BigEndian = true;
  let WordSize = 2;
  let RegisterPrefix = "$";
  let RegisterNames = Short;
  let Registers = RuleRegister<>;
  let PrintsAliases = false;
  let Compresses = true;
  let Comments = ["--"];
  let OptionalCommas = true;
}

// ---- Bytes and text ----

def WORDS : Written<(ins), ""> {
  let Size = 4;
  bits<32> Inst = 0xa1a2a3a4;
}
//> same a3a4a1a2 | WORDS | words
//> parse words -- a comment => WORDS
//> parse words # none => error 7: unexpected '#'

def SP : Register<"r9", ["sp"]> {
  let HWEncoding = 9;
  let RegAltNameIndices = [Short];
}
def : RuleRegisterName<SP, "stack">;

// The classes list ACC, which is another register on each CPU.
def ACC : Register<"acc">;
def ACC_old : Register<"acc"> { let HWEncoding = 10; }
def ACC_new : Register<"acc"> { let HWEncoding = 11; }
def : RuleRegisterForm<"_old", [IsTiny]>;
def : RuleRegisterForm<"_new", [IsWide]>;
def : RuleRegistersNeed<["R[67]"], [IsWide]>;
def : RuleRegisterNamesNeed<["R5"], [IsWide]>;

def AnyReg : RegisterClass<"T", [i32], 32, (add GPR, SP, ACC)>;
def PUSH : Op1<0x01, AnyReg>;
def : InstAlias<"save", (PUSH R0)>;

//> same 0901 | PUSH %SP | push $sp
//> parse push $r9 => PUSH %SP
//> parse push $stack => PUSH %SP
//> parse push r1 => error 6: expected a register
//> same 0001 | PUSH %R0 | push $r0
//> parse save => PUSH %R0

//> decode 0601 => error: invalid instruction
//> check PUSH %R6 => error 0: register unknown or outside its class
//> parse push $r6 => error 6: a cannot be '$r6'; it takes this CPU's registers of the class AnyReg
//> disassemble 0501 => push $r5
//> parse push $r5 => error 6: a cannot be '$r5'; it takes this CPU's registers of the class AnyReg
//> decode 0a01 => error: invalid instruction
//> encode PUSH %ACC => error: register unknown or outside its class
//> cpu +tiny
//> same 0a01 | PUSH %ACC_old | push $acc
//> encode PUSH %ACC => 0a01
//> decode 0b01 => error: invalid instruction
//> cpu big
//> same 0b01 | PUSH %ACC_new | push $acc
//> encode PUSH %ACC_old => error: register unknown or outside its class
//> same 0601 | PUSH %R6 | push $r6
//> same 0501 | PUSH %R5 | push $r5

// A row, too, has its register only where the CPU does.
def ONLY : Op1<0x02, Reg<GPR, RuleRegisterRow<R6, 3>>>;
def EITHER : Op1<0x03, Reg<GPR, RuleChoice<[RuleRegisterRow<R6, 3>, RuleRegisterRow<R1, 3>]>>>;
//> same 0302 | ONLY %R6 | only $r6
//> same 0303 | EITHER %R6 | either $r6
//> cpu
//> decode 0302 => error: invalid instruction
//> encode ONLY %R6 => error: register unknown or outside its class
//> print ONLY %R6 => error: register unknown or outside its class
//> parse only $r6 => error 6: unexpected '$'
//> same 0303 | EITHER %R1 | either $r1
//> parse either $r6 => error 8: a cannot be '$r6'
//> cpu big

// ---- CPUs ----

def OLD : Op1<0x10, GPR> { let DecoderNamespace = "Old"; }
def NEW : Op1<0x10, GPR> { let DecoderNamespace = "New"; }
def : RuleNamespaces<["New", "Old", ""], [IsWide]>;
def : RuleNamespaces<["Old", ""]>;
//> decode 0010 => NEW %R0
//> cpu
//> decode 0010 => OLD %R0

def FeatureExtra : SubtargetFeature<"extra", "", "", "">;
def : RuleDefaultFeature<FeatureExtra, [IsWide]>;
def EXTRA : Op1<0x11, GPR>, Requires<[RuleFeatures<(all_of FeatureExtra)>]>;
//> decode 0011 => error: invalid instruction
//> cpu big
//> decode 0011 => EXTRA %R0
//> cpu big,-extra
//> decode 0011 => error: invalid instruction

// ---- Whole instructions ----

def : RuleMnemonic<"stow", "push", [IsWide]>;
//> parse stow $r1 => PUSH %R1
//> cpu
//> parse stow $r1 => error 1: this instruction needs the feature wide

def POP : Op1<0x20, GPR, " $a $a">;
def : RuleRespell<" $a", "!", [POP]>;
//> same 0120 | POP %R1 | pop! $r1

def HIDDEN : Op1<0x21, GPR>;
def : RuleNotParsed<[HIDDEN]>;
//> disassemble 0121 => hidden $r1
//> parse hidden $r1 => error 1: unknown instruction 'hidden'

def SPARE : Written<(ins), ""> {
  let Size = 2;
  bits<16> Inst;
  let Inst{11-0} = 0x022;
}
def : RuleUnsetBits<15, 8, 0xaf, [SPARE]>;
//> same a022 | SPARE | spare
//> decode 5022 => SPARE

let DecoderMethod = "decodeWhole", PostEncoderMethod = "fixWhole" in
def WHOLE : Op1<0x23, GPR>;
def : RuleByFields<["decodeWhole", "fixWhole"]>;
//> same 0123 | WHOLE %R1 | whole $r1

// ---- Compression, and commas ----

class CompressPat<dag input, dag output> {
  dag Input = input;
  dag Output = output;
  list<Predicate> Predicates = [IsTiny];
}
def Small : Imm<RuleNumber<max = 9>>;
def ADD : Written<(ins GPR:$a, Imm<RuleUnsigned<16>>:$b), " $a, $b"> {
  let Size = 4;
  bits<8> a;
  bits<16> b;
  bits<32> Inst = {b, a, 0b00110000};
}
def BUMP : Op1<0x31, Small>;
def : CompressPat<(ADD R1, Small:$n), (BUMP Small:$n)>;

//> parse add $r1, 9 => ADD %R1 9
//> parse add $r1 9 => ADD %R1 9
//> parse add, $r1, 9 => ADD %R1 9
//> parse add $r1,, 9 => error 9: expected a number
//> cpu +tiny
//> same 0931 | BUMP 9 | add $r1, 9
//> parse add $r1, 10 => ADD %R1 10
//> parse add $r2, 9 => ADD %R2 9
//> set no-aliases
//> same 0931 | BUMP 9 | bump 9
