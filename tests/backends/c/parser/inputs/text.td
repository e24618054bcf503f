// Text as people type it, and what they are told when it is wrong.
include "base.td"

def : RuleMachine { let Registers = RuleRegister<>; }

def LI : Written<(ins Imm<RuleSigned<64>>:$a), " $a"> {
  let Size = 9;
  bits<64> a;
  bits<72> Inst = {a, 0b00000001};
}
def MOV : Op2<0x02, GPR, GPR>;
def LOAD : Op2<0x03, GPR, Imm<RuleOptional<" offset:", RuleUnsigned<>>>, ".w [$a]$b">;

// ---- Spacing, case and comments ----

//> parse mov r1,r2 => MOV %R1 %R2
//> parse  	 mov	r1 ,  r2  => MOV %R1 %R2
//> parse MoV R1, r2 => MOV %R1 %R2
//> parse LOAD.W[ r1 ]OFFSET : 4 => LOAD %R1 4
//> parse load.w [r1] => LOAD %R1 0
//> parse li-1 => LI -1
//> parse mov r1, r2 # a => MOV %R1 %R2
//> parse mov r1, r2; a => MOV %R1 %R2
//> parse li 8 // 2 => LI 8
//> parse movr1, r2 => error 1: unknown instruction 'movr1'; did you mean 'mov'?
//> parse mov r 1, r2 => error 5: expected a register
//> parse load.w [r1] off set:4 => error 13: unexpected 'off'
//> parse li 1 2 => error 6: unexpected '2'

// ---- Numbers ----

//> parse li 0x1F => LI 31
//> parse li 0X1f => LI 31
//> parse li 0b101 => LI 5
//> parse li 017 => LI 15
//> parse li 0 => LI 0
//> parse li 'A' => LI 65
//> parse li '\n' => LI 10
//> parse li +5 => LI 5
//> parse li - 0x10 => LI -16
//> parse li 0xffffffffffffffff => LI -1
//> parse li 0x10000000000000000 => error 4: expected a number of at most 64 bits
//> parse li 0x => error 4: expected a number
//> parse li 0b2 => error 4: expected a number
//> parse li 08 => error 5: unexpected '8'
//> parse li 12ab => error 6: unexpected 'ab'
//> parse li 1.5 => error 5: unexpected '.5'

// ---- Arithmetic, with the precedence of GNU as ----

//> parse li 1 + 2 * 3 => LI 7
//> parse li (1 + 2) * 3 => LI 9
//> parse li 10 - 3 - 2 => LI 5
//> parse li -7 / 2 => LI -3
//> parse li -7 % 2 => LI -1
//> parse li 1 << 4 | 1 => LI 17
//> parse li 1 + 1 << 4 => LI 17
//> parse li 4 + 6 & 3 => LI 6
//> parse li 6 ^ 3 => LI 5
//> parse li -1 >> 60 => LI 15
//> parse li ~0 => LI -1
//> parse li !5 + !0 => LI 1
//> parse li --5 => LI 5
//> parse li (1 << 63) / -1 => LI -9223372036854775808
//> parse li near - back + FOUR => LI 36
//> parse li . => LI 4096
//> parse li 1 / 0 => error 6: expected a divisor other than 0
//> parse li 1 % (2 - 2) => error 6: expected a divisor other than 0
//> parse li 1 << 64 => error 6: expected a shift of 0 to 63
//> parse li (1 + 2 => error 10: expected ')'
//> parse li 1 + => error 7: expected a number
//> parse li 1 + nowhere => error 8: unknown symbol 'nowhere'
//> parse li r1 => error 4: expected a number

// An operator may be part of the syntax.
def SPAN : Op2<0x04, Imm<RuleSigned<>>, Imm<RuleSigned<>>, " $a+$b">;
//> same 0401fe | SPAN 1 -2 | span 1+-2
//> parse span (1 + 2)+3 => SPAN 3 3

// ---- Among the forms of one mnemonic, the shortest that fits ----

def LI8 : Op1<0x10, Imm<RuleSigned<>>> { let AsmString = "set $a"; }
def LI16 : Written<(ins Imm<RuleSigned<>>:$a), ""> {
  let AsmString = "set $a";
  let Size = 3;
  bits<16> a;
  bits<24> Inst = {a, 0b00010001};
}
def SETR : Op1<0x12, GPR> { let AsmString = "set $a"; }
//> parse set 127 => LI8 127
//> parse set 128 => LI16 128
//> parse set r1 => SETR %R1
//> parse set 40000 => error 5: a 40000 is not in -32768...32767

// Some forms start with a register or a mark.
def ASSIGN : Op2<0x13, GPR, GPR> { let AsmString = "$a += $b"; }
def STORE : Op2<0x14, GPR, GPR> { let AsmString = "*$a = $b"; }
def JCC : Op2<0x15, Imm<RuleNames<["eq", "ne"]>>, GPR> { let AsmString = "j$a $b"; }
//> same 130102 | ASSIGN %R1 %R2 | r1 += r2
//> parse r1+=r2 => ASSIGN %R1 %R2
//> parse * r1 = r2 => STORE %R1 %R2
//> same 150102 | JCC 1 %R2 | jne r2
//> parse j ne r2 => error 3: unexpected 'ne'

// An operand that is written twice must be the same both times, and a tied one needs no text.
def TWICE : Op1<0x16, GPR, " $a, $a">;
def INC : Op1<0x17, GPR> {
  let OutOperandList = (outs GPR:$a);
  let InOperandList = (ins GPR:$old);
  let Constraints = "$a = $old";
}
//> same 1601 | TWICE %R1 | twice r1, r1
//> parse twice r1, r2 => error 11: 'r2' does not agree with the rest of the instruction
//> same 1703 | INC %R3 %R3 | inc r3

// ---- Aliases ----

def : InstAlias<"clear $r", (MOV GPR:$r, R0)>;
def : InstAlias<"touch $r", (MOV GPR:$r, GPR:$r), 0>;
def : InstAlias<"copy $from to $to", (MOV GPR:$to, GPR:$from), 0>, Requires<[IsWide]>;
//> same 020300 | MOV %R3 %R0 | clear r3
//> parse mov r3, r0 => MOV %R3 %R0
//> reprint touch r3 => mov r3, r3
//> parse copy r1 to r2 => error 1: this instruction needs the feature wide

// As LLVM's Target.td has it.
class MnemonicAlias<string from, string to> {
  string FromMnemonic = from;
  string ToMnemonic = to;
  list<Predicate> Predicates = [];
}
def : MnemonicAlias<"move", "mov">;
def : MnemonicAlias<"zero", "clear">, Requires<[IsWide]>;
//> parse MOVE r1, r2 => MOV %R1 %R2
//> parse zero r1 => error 1: this instruction needs the feature wide
def : MnemonicAlias<"old.move", "mov">;
def : RuleIgnoredMnemonics<["old.*"]>;
//> parse old.move r1, r2 => error 1: unknown instruction 'old.move'
//> cpu big
//> parse zero r1 => MOV %R1 %R0
//> parse copy r1 to r2 => MOV %R2 %R1

// ---- Refusals ----

def LEGACY : Op0<0x20>, Requires<[IsNarrow]>;
def EITHER : Op0<0x21>, Requires<[RuleFeatures<(any_of FeatureWide, FeatureTiny)>]>;
//> parse legacy => error 1: this instruction needs a CPU without wide
//> cpu
//> parse   either => error 3: this instruction needs the feature wide or tiny
//> parse eithre => error 1: unknown instruction 'eithre'
//> parse lagecy => error 1: unknown instruction 'lagecy'; did you mean 'legacy'?
//> parse mvo r1, r2 => error 1: unknown instruction 'mvo'; did you mean 'mov'?
//> parse frobnicate => error 1: unknown instruction 'frobnicate'
//> parse  => error 1: expected an instruction
//> parse # nothing => error 1: expected an instruction
//> parse mov => error 4: expected a register
//> parse mov r1 => error 7: expected ','
//> parse mov r1 r2 => error 8: expected ','
//> parse mov r1, r8 => error 9: expected a register
//> parse mov r1, f2 => error 9: b cannot be 'f2'; it takes this CPU's registers of the class GPR
//> parse mov r1, r2, r3 => error 11: unexpected ','
//> parse mov r1, r2 é => error 12: unexpected 'é'
//> parse load.w [r1 => error 11: expected ']'
//> parse load.w [r1] offset:256 => error 20: b 256 is not in 0...255

//> random 4000

//> set no-symbols
//> parse li near => error 4: expected a number
