// Numbers, branches and literals.
include "base.td"

// ---- Sign, scale, bias and limits ----

def U : Op1<0x01, Imm<RuleUnsigned<8>>>;
//> same 0100 | U 0 | u 0
//> same 01ff | U 255 | u 255
//> check U 256 => error 0: immediate does not fit
//> check U -1 => error 0: immediate does not fit
//> check U %R1 => error 0: register unknown or outside its class
//> encode U 256 => error: immediate does not fit
//> print U 256 => error: immediate does not fit
//> parse u -1 => error 3: a -1 is not in 0...255

def S : Op1<0x02, Imm<RuleSigned<>>>;
//> same 0280 | S -128 | s -128
//> same 027f | S 127 | s 127
//> check S 128 => error 0: immediate does not fit
//> check S -129 => error 0: immediate does not fit
//> parse s 0xff => error 3: a 255 is not in -128...127

def SCALED : Op1<0x03, Imm<RuleSigned<8, scale = 4>>>;
//> same 03ff | SCALED -4 | scaled -4
//> same 037f | SCALED 508 | scaled 508
//> check SCALED 6 => error 0: immediate does not fit
//> parse scaled 6 => error 8: a 6 is not a multiple of 4
//> parse scaled 512 => error 8: a 512 is not in -512...508

def FALLING : Op1<0x04, Imm<RuleNumber<scale = -2, bias = 9>>>;
//> same 0400 | FALLING 9 | falling 9
//> same 04ff | FALLING -501 | falling -501
//> check FALLING 11 => error 0: immediate does not fit
//> parse falling 8 => error 9: a 8 is not allowed here

def LIMITED : Op1<0x05, Imm<RuleNumber<min = 2, max = 9, excluded = [5]>>>;
//> same 0502 | LIMITED 2 | limited 2
//> same 0509 | LIMITED 9 | limited 9
//> decode 0501 => error: invalid instruction
//> decode 0505 => error: invalid instruction
//> decode 050a => error: invalid instruction
//> encode LIMITED 5 => error: immediate does not fit
//> parse limited 5 => error 9: a 5 is not allowed here
//> parse limited 10 => error 9: a 10 is not in 2...9

def WRAPS : Op2<0x06, Imm<RuleNumber<wraps = true>>, Imm<RuleNumber<signed = true, wraps = true>>>;
//> same 06ffff | WRAPS 255 -1 | wraps 255, -1
//> parse wraps -128, 0x80 => WRAPS 128 -128
//> parse wraps -129, 0 => error 7: a -129 is not in 0...255
//> parse wraps 0, 256 => error 10: b 256 is not in -128...127
//> check WRAPS -1 0 => error 0: immediate does not fit

// The field leaves out the low bit, so the number has nine.
def EVEN : Written<(ins Imm<RuleSigned<9>>:$a), " $a"> {
  let Size = 2;
  bits<9> a;
  bits<16> Inst = {a{8-1}, 0b00000111};
}
//> same 0780 | EVEN -256 | even -256
//> check EVEN 3 => error 0: immediate does not fit
//> parse even 3 => error 6: a 3 is not a multiple of 2

class Op64<bits<8> opcode, RuleBase rule> : Written<(ins Imm<rule>:$a), " $a"> {
  let Size = 9;
  bits<64> a;
  bits<72> Inst = {a, opcode};
}
def U64 : Op64<0x08, RuleUnsigned<64>>;
def S64 : Op64<0x09, RuleSigned<64>>;
//> same 08ffffffffffffffff | U64 -1 | u64 18446744073709551615
//> same 090000000000000080 | S64 -9223372036854775808 | s64 -9223372036854775808
//> same 09ffffffffffffff7f | S64 9223372036854775807 | s64 9223372036854775807
//> parse u64 18446744073709551616 => error 5: expected a number of at most 64 bits

// ---- How a number is written ----

def HEX : Op2<0x10, Imm<RuleHex<>>, Imm<RuleNumber<radix = 16, digits = 4, capitals = true>>>;
//> same 10abab | HEX 171 171 | hex 0xab, 0x00AB
//> parse hex 171, 0 => HEX 171 0

def BINARY : Op2<0x11, Imm<RuleNumber<radix = 2, digits = 4>>,
                 Imm<RuleNumber<signed = true, radix = 16>>>;
//> same 1105f0 | BINARY 5 -16 | binary 0b0101, -0x10

def SIGNS : Op2<0x12, GPR, Imm<RuleNumber<signed = true, plus = " + ", minus = " - ">>, " [$a$b]">;
//> same 120108 | SIGNS %R1 8 | signs [r1 + 8]
//> same 120180 | SIGNS %R1 -128 | signs [r1 - 128]
//> parse signs [r1-8] => SIGNS %R1 -8
//> parse signs [r1 - 8 + 2] => SIGNS %R1 -6
//> parse signs [r1 8] => error 11: expected '+'

def COMPASS : Op1<0x13, Imm<RuleNumber<signed = true, plus = "north ", minus = "south ">>>;
//> same 1303 | COMPASS 3 | compass north 3
//> same 13fd | COMPASS -3 | compass south 3

class Bare<int radix, int digits = 0, bit signed = false>
    : RuleNumber<signed = signed, radix = radix, digits = digits, bare = true>;
def BARE : Op2<0x15, Imm<RuleChoice<[RuleLabelled<"$", Bare<16, 2>>, RuleAccepted<RuleUnsigned<>>]>>,
               Imm<RuleLabelled<"", Bare<16, 3, true>, "h">>>;
//> same 150b0b | BARE 11 11 | bare $0b, 00bh
//> same 15ff80 | BARE 255 -128 | bare $ff, -080h
//> parse bare $B1, 10H => BARE 177 16
//> parse bare 2 * FOUR, 0h => BARE 8 0
//> parse bare 0, 80h => error 9: b 128 is not in -128...127
//> parse bare 0, 0x1h => error 10: expected 'h'

def BITS : Op2<0x16, Imm<RuleLabelled<"%", Bare<2>>>, Imm<Bare<10, 3>>>;
//> same 160a0a | BITS 10 10 | bits %1010, 010
//> parse bits %2, 0 => error 7: unexpected '2'

// Where digits are written with leading zeros, those do not make them octal.
def PADDED : Op1<0x17, Imm<RuleNumber<digits = 3>>>;
//> same 170a | PADDED 10 | padded 010

def IGNORED : Op1<0x14, Imm<RuleIgnored>, "$a">, Requires<[IsWide]>;
//> cpu big
//> same 1400 | IGNORED 0 | ignored
//> disassemble 1409 => ignored
//> encode IGNORED 9 => 1409
//> cpu

// ---- Branches ----

def JUMP : Op2<0x20, GPR, Imm<RuleBranch<RuleSigned<8, scale = 2>>>>;
//> same 2001f8 | JUMP %R1 -16 | jump r1, -16
//> target JUMP %R1 -16 => 0xff0 by operand 1
//> aim 0x10fe JUMP %R1 0 => JUMP %R1 254
//> aim 0xf00 JUMP %R1 0 => JUMP %R1 -256
//> aim 0x1100 JUMP %R1 2 => error: branch target out of reach
//> aim 0xefe JUMP %R1 2 => error: branch target out of reach
//> aim 0x1003 JUMP %R1 2 => error: branch target out of reach
//> aim 0x8000000000001000 JUMP %R1 2 => error: branch target out of reach
//> target JUMP %R1 => error: wrong number of operands
//> parse jump r1, back => JUMP %R1 -16
//> parse jump r1, near + 2 => JUMP %R1 18
//> parse jump r1, . => JUMP %R1 0
//> parse jump r1, .-4 => JUMP %R1 -4
//> parse jump r1, near - back => JUMP %R1 32
//> parse jump r1, FOUR => JUMP %R1 4
//> parse jump r1, far => error 10: 'far' is out of this instruction's reach
//> parse jump r1, odd => error 10: 'odd' is not a target that this instruction can name
//> parse jump r1, nowhere => error 10: unknown symbol 'nowhere'

// A symbol is written and read, but has no bytes until the program gives it an address.
//> same - | JUMP %R1 &0 | jump r1, ext
//> encode JUMP %R1 &0 => error: wrong kind of operand
//> target JUMP %R1 &0 => error: wrong kind of operand
//> aim 0x1004 JUMP %R1 &0 => JUMP %R1 4
//> parse u ext => error 3: wrong kind of operand

def SKIP : Op1<0x21, Imm<RuleBranch<RuleSigned<>, unit = 4, from = 8>>>;
//> target SKIP -1 => 0x1004 by operand 0
//> aim 0x1010 SKIP 0 => SKIP 2
//> aim 0x1012 SKIP 0 => error: branch target out of reach
//> parse skip near => SKIP 2
//> parse skip odd => error 6: 'odd' is not a target that this instruction can name

def AFTER : Op1<0x22, Imm<RuleBranch<RuleUnsigned<>, fromEnd = true>>>;
//> target AFTER 0 => 0x1002 by operand 0
//> aim 0x1101 AFTER 0 => AFTER 255
//> aim 0x1001 AFTER 0 => error: branch target out of reach

def GOTO : Op1<0x23, Imm<RuleBranch<RuleUnsigned<>, unit = 256, absolute = true>>>;
//> target GOTO 3 => 0x300 by operand 0
//> aim 0xff00 GOTO 0 => GOTO 255
//> aim 0x10000 GOTO 0 => error: branch target out of reach

// It is written without a sign, and yet leads backwards.
def LOOP : Op1<0x24, Imm<RuleBranch<RuleNumber<wraps = true>>>>;
//> target LOOP 255 => 0xfff by operand 0
//> aim 0xf80 LOOP 0 => LOOP 128
//> aim 0x1080 LOOP 0 => error: branch target out of reach
//> parse loop back => LOOP 240

// A branch may be one alternative, or have text around it.
def LABELLED : Op1<0x25, Imm<RuleChoice<[RuleWritten<RuleRow<0, "here">>,
                                         RuleLabelled<"pc(", RuleBranch<RuleSigned<>>, ")">]>>>;
//> same 2500 | LABELLED 0 | labelled here
//> parse labelled pc(near) => LABELLED 16
//> target LABELLED 16 => 0x1010 by operand 0

// Its text may be that of a plain number.
def HEXED : Op1<0x26, Imm<RuleChoice<[RuleStored<RuleBranch<RuleSigned<>, from = 2>>,
                                      RuleWritten<RuleNumber<signed = true, radix = 16>>]>>>;
//> same 260e | HEXED 14 | hexed 0xe
//> parse hexed near => HEXED 14
//> parse hexed far => error 7: 'far' is out of this instruction's reach

// An alias's type does not change where a number leads.
def Elsewhere : Imm<RuleBranch<RuleSigned<>, from = 6>>;
def : InstAlias<"via $a", (HEXED Elsewhere:$a), 0>;
//> parse via near => HEXED 14

// Without a RuleBranch for the whole number, a label would be taken for the distance to it.
def Relative : Operand<i8> { let OperandType = "OPERAND_PCREL"; }
def HOP : Op1<0x27, Relative>;
def PIECE : Op1<0x28, Imm<RuleChoice<[RuleStored<RuleBranch<RuleUnsigned<>>>,
                                      RuleWritten<RuleBits<7, 0, RuleHex<>>>]>>>;
//> parse hop near - back => HOP 32
//> parse hop near => error 5: 'near' is an address, and no RuleBranch says what number leads to it
//> parse piece . => error 7: '.' is an address, and no RuleBranch says what number leads to it

def SERVICE : Op1<0x29, Imm<RuleNumber<addresses = false>>>;
//> parse service FOUR => SERVICE 4
//> parse service .-4090 => error 9: '.-4090' is an address, and no RuleBranch says what number leads to it

//> target U 1 => error: no operand says where the instruction jumps
//> aim 0 U 1 => error: no operand says where the instruction jumps

// ---- Literals ----

def Source : Imm<RuleChoice<[RuleRange<0, 63, RuleUnsigned<>>,
                             RuleLiteral<RuleHex<16>, size = 2, marker = 255>]>>;
def SOURCES : Op2<0x30, Source, Source>;
//> same 303f00 | SOURCES 63 0 | sources 63, 0
//> same 3001ff3412 | SOURCES 1 4660 | sources 1, 0x1234
//> same 30ffff4000 | SOURCES 64 64 | sources 0x40, 0x40
//> check SOURCES 64 65 => error 1: immediate does not fit
//> check SOURCES 65536 0 => error 0: immediate does not fit
//> decode 3001ff34 => error: truncated instruction
//> decode 304000 => error: invalid instruction

def WIDE : Op1<0x31, Imm<RuleLiteral<RuleSigned<24>, size = 2, skip = 1>>>;
//> same 3156003412 | WIDE 1193046 | wide 1193046
//> same 31fe00ffff | WIDE -2 | wide -2
//> decode 3156013412 => error: invalid instruction

def Held : Imm<RuleChoice<[RuleRange<0, 63, RuleUnsigned<>>,
                           RuleLiteral<RuleHex<>, size = 1, marker = 255, holders = ["b"]>]>>;
def HOLDS : Op2<0x32, Held, Imm<RuleHex<>>>;
def LACKS : Op1<0x33, Held>;
//> same 32ff80 | HOLDS 128 128 | holds 0x80, 0x80
//> check HOLDS 128 129 => error 0: immediate does not fit
//> same 33ff80 | LACKS 128 | lacks 0x80

// What the decoder would take for a literal, or for one of another size, has no bytes.
def MARKER : Op1<0x35, Imm<RuleChoice<[RuleLiteral<RuleNumber<min = 256>, size = 2, marker = 255>,
                                       RuleUnsigned<>]>>>;
def LONGER : Op1<0x36, Imm<RuleChoice<[RuleLiteral<RuleUnsigned<>, size = 1, marker = 255>,
                                       RuleLiteral<RuleUnsigned<>, size = 2, marker = 255>]>>>;
//> same 35fe | MARKER 254 | marker 254
//> check MARKER 255 => error 0: the encoding stores another operand in the same way
//> same 36ff05 | LONGER 5 | longer 5
//> check LONGER 261 => error 0: the encoding stores another operand in the same way

// An instruction ends after its literal.
def LEAP : Op1<0x34, Imm<RuleLiteral<RuleBranch<RuleSigned<>, fromEnd = true>, size = 1>>>;
//> same 341000 | LEAP 16 | leap 16
//> target LEAP 16 => 0x1013 by operand 0

// But nothing follows where an operand holds the literal.
def VAULT : Op2<0x37, Imm<RuleLiteral<RuleBranch<RuleUnsigned<>, fromEnd = true>, size = 1,
                                      marker = 255, holders = ["b"]>>, Imm<RuleHex<>>>;
//> same 37ff10 | VAULT 16 16 | vault 16, 0x10
//> target VAULT 16 16 => 0x1013 by operand 0

//> random 4000

//> set big-endian
//> same ff01301234 | SOURCES 1 4660 | sources 1, 0x1234

// Rules hold in the configuration of all zeros too.
//> set all-zero
//> same 0280 | S -128 | s -128
//> encode S 128 => error: immediate does not fit
