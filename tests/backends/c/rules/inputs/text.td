// A machine without bytes: symbols, marks, virtual registers and variadic operands.
include "base.td"

def NAMED : Written<(ins Imm<RuleSymbol<>>:$a), " $a">;
//> same - | NAMED &1 | named a.b$c
//> print NAMED &99 => error: unknown symbol
//> print NAMED 0 => error: immediate does not fit
//> parse named nowhere => error 7: unknown symbol 'nowhere'
//> parse named 5 => error 7: expected a name
//> parse named near => error 7: wrong kind of operand
//> encode NAMED &0 => error: no encoding

def QUOTED : Written<(ins Imm<RuleLabelled<"@", RuleSymbol<bare = "_">>>:$a), " $a">;
//> same - | QUOTED &0 | quoted @ext
//> same - | QUOTED &1 | quoted @"a.b$c"
//> same - | QUOTED &2 | quoted @"two words"
//> same - | QUOTED &3 | quoted @"9lives"
//> same - | QUOTED &4 | quoted @"q\"\n\01"
//> parse quoted @"ext" => QUOTED &0
//> parse quoted @"ext => error 9: expected a name

def AnyRegister
    : RuleGroup<(ops RuleChoice<[RuleRegister<>, RuleVirtual<RuleLabelled<"%v", RuleUnsigned<>>>]>,
                     RuleOfMark<RuleNames<["", ".lo", ".hi"]>>)>;
def REG : Written<(ins Reg<GPR, AnyRegister>:$a), " $a">;
//> same - | REG %R1 | reg r1
//> same - | REG %R1/2 | reg r1.hi
//> same - | REG %0x8000000c | reg %v12
//> same - | REG %0xffffffff/1 | reg %v2147483647.lo
//> print REG %R1/3 => error: register unknown or outside its class
//> parse reg %v2147483648 => error 7: a 2147483648 is not in 0...2147483647

def SLOT : Written<(ins Imm<RuleGroup<(ops RuleOfMark<RuleFlag<"slot ">>, RuleSigned<16>)>>:$a), " $a">;
//> same - | SLOT -2 | slot -2
//> same - | SLOT -2/1 | slot slot -2
//> check SLOT 32768 => error 0: immediate does not fit

def Argument : RuleChoice<[RuleSigned<>, RuleRegisterOf<GPR>]>;
def CALL : Written<(ins Imm<RuleGroup<(ops RuleSymbol<>, "(", RuleRest<Argument, "; ">, ")")>>:$a,
                        variable_ops), " $a">;
//> same - | CALL &0 | call ext()
//> same - | CALL &0 %R1 -5 %R2 | call ext(r1; -5; r2)
//> parse call ext(r1;) => error 13: unexpected ')'

// Of two that differ only in how they write a number, the one that is written so.
let AsmString = "load $a" in {
  def LOAD_BITS : Written<(ins Imm<RuleHex<16, digits = 4>>:$a), "">;
  def LOAD_INT : Written<(ins Imm<RuleSigned<>>:$a), "">;
  def LOAD_LONG : Written<(ins Imm<RuleHex<32, digits = 8>>:$a), "">;
}
//> same - | LOAD_BITS 1 | load 0x0001
//> same - | LOAD_INT 1 | load 1
//> same - | LOAD_LONG 1 | load 0x00000001
//> parse load 0b1 => LOAD_BITS 1

//> set no-symbols
//> print NAMED &0 => error: unknown symbol
//> parse named ext => error 7: unknown symbol 'ext'
