// ARGS: --gen-c-decoder
include "inputs/base.td"

class Byte : Op<(outs GPR:$rd), (ins), "op", 1> {
  bits<4> rd;
  bits<8> Inst = { 0b1010, rd };
}
def Fast : SubtargetFeature<"fast", "", "", "">;
def IsFast : Predicate<"">, AssemblerPredicate<(all_of Fast)>;

// ERROR 13: cannot tell 'SECOND', with the bits 1010...., from 'FIRST'
def FIRST : Byte; // NOTE @: 'FIRST' has the bits 1010....
def SECOND : Byte;
def BY_FEATURE : Byte, Requires<[IsFast]>;
def BY_NAMESPACE : Byte { let DecoderNamespace = "Other"; }
def NEVER_DECODED : Byte { let isAsmParserOnly = true; }
