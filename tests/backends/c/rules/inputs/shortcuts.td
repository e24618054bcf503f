// Instructions at the edges of the short cuts.
include "base.td"

def Plain : Imm<RuleUnsigned<>>;

// The decoder has short cuts for the CPUs that one of the lists below fits.
//> cpu big

// ---- Bits that a field's rule needs ----

// The longer one is tried first, but its rule takes only the codes 0xe9 and 0xea.
def Marker : Imm<RuleChoice<[RuleRow<0, "lo", 0xe9>, RuleRow<1, "hi", 0xea>]>>;
def LONG : Op2<0x01, Marker, Plain>;
def SHORT : Op1<0x01, Plain>;
//> same 01e907 | LONG 0 7 | long lo, 7
//> same 01ea07 | LONG 1 7 | long hi, 7
//> decode 01eb07 => (2 bytes) SHORT 235
//> decode 016907 => (2 bytes) SHORT 105
//> decode 01e9 => SHORT 233

// A literal that is cut short ends the search, even if a later field would refuse.
def Wide : Imm<RuleLiteral<RuleUnsigned<16>, 2, marker = 0xff>>;
def LIT : Op2<0x02, Wide, Marker>;
def BARE : Op1<0x02, Plain>;
//> same 02ffe93412 | LIT 4660 0 | lit 4660, lo
//> decode 02ff003412 => (2 bytes) BARE 255
//> decode 02ff0034 => error: truncated instruction

// ---- Lists of namespaces ----

// An earlier namespace wins over more fixed bits.
def GENERAL : Op1<0x10, Plain> { let DecoderNamespace = "First"; }
def SPECIAL : Op1<0x10, Plain> { let DecoderNamespace = "Second"; let Inst{15-12} = 0; }
def UNLISTED : Op1<0x11, Plain> { let DecoderNamespace = "Third"; }
def : RuleNamespaces<["Second", "First", "Second", ""], [IsWide]>;
def : RuleNamespaces<["Third"], [IsTiny]>;
//> cpu
//> decode 1003 => GENERAL 3
//> decode 1103 => UNLISTED 3
//> cpu +tiny
//> decode 1003 => error: invalid instruction
//> decode 1103 => UNLISTED 3
//> cpu big
//> decode 1003 => SPECIAL 3
//> decode 1013 => GENERAL 19
//> decode 1103 => error: invalid instruction

// ---- Tied operands, which have no field ----

class Tied<bits<8> opcode, dag results, dag sources, string ties> : Op2<opcode, GPR, Plain> {
  let OutOperandList = results;
  let InOperandList = sources;
  let Constraints = ties;
}
def TIED : Tied<0x20, (outs GPR:$a), (ins GPR:$old, Plain:$b), "$old = $a">;
def TIED_LIT : Tied<0x21, (outs GPR:$a), (ins GPR:$old, Wide:$b), "$old = $a">;
def TIED_LATE : Tied<0x22, (outs GPR:$new), (ins GPR:$a, Plain:$b), "$new = $a">;
//> same 200305 | TIED %R3 %R3 5 | tied r3, 5
//> same 2103ff0500 | TIED_LIT %R3 %R3 5 | tied_lit r3, 5
//> same 220305 | TIED_LATE %R3 %R3 5 | tied_late r3, 5

// ---- Operands that are sure to pass an alias's tests ----

def Low : RegisterClass<"T", [i32], 32, (add R1, R2, R3)>;
def Gapped : RegisterClass<"T", [i32], 32, (add R4, R6)>;
def Even : Imm<RuleUnsigned<3, scale = 2>>;
def MOVE : Op2<0x30, GPR, Plain>;
def : InstAlias<"low $a, $b", (MOVE Low:$a, Even:$b)>;
def : InstAlias<"gapped $a", (MOVE Gapped:$a, 1)>;
//> print MOVE %R1 0 => low r1, 0
//> print MOVE %R3 14 => low r3, 14
//> print MOVE %R0 2 => move r0, 2
//> print MOVE %R4 2 => move r4, 2
//> print MOVE %R2 3 => move r2, 3
//> print MOVE %R2 16 => move r2, 16
//> print MOVE %R6 1 => gapped r6
//> print MOVE %R5 1 => move r5, 1

// ---- Drafts ----

def DECIMAL : Written<(ins Imm<RuleSigned<64>>:$a), " $a">;
//> print DECIMAL 0 => decimal 0
//> print DECIMAL 10 => decimal 10
//> print DECIMAL -100 => decimal -100
//> print DECIMAL 1009 => decimal 1009
//> print DECIMAL 9999 => decimal 9999
//> print DECIMAL -10000 => decimal -10000
//> print DECIMAL -9223372036854775808 => decimal -9223372036854775808

// The step before drafts the "#". So many names take the walk, which has to take that back.
def Hashed : Imm<RuleLabelled<"#", RuleChoice<[RuleNumber<min = 0, max = 9>,
                                               RuleNames<!foreach(i, !range(40), "n"#i)>]>>>;
def Dotted : Imm<RuleLabelled<"...", RuleUnsigned<8>>>;
def LEAD1 : Written<(ins Hashed:$a, Hashed:$b), " $a, $b">;
def LEAD2 : Written<(ins Hashed:$a, Dotted:$b), " $a, $b">;
def LEAD3 : Written<(ins GPR:$a, Hashed:$b), " $a thirty-two bytes, with the lead$b">;
def LEAD4 : Written<(ins GPR:$a, Hashed:$b), " $a thirty-two bytes without a lead$b">;
//> print LEAD1 1 2 => lead1 #1, #2
//> print LEAD2 1 2 => lead2 #1, ...2
//> print LEAD1 10 39 => lead1 #n10, #n39
//> print LEAD1 256 2 => error: immediate does not fit
//> print LEAD3 %R1 2 => lead3 r1 thirty-two bytes, with the lead#2
//> print LEAD4 %R1 2 => lead4 r1 thirty-two bytes without a lead#2
