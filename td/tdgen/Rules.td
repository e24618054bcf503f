// Rules say what operands mean: how each is stored in its field, and how it is written. Encoding,
// checking, decoding, printing and parsing all follow from them. docs/rules.md is the manual.
//
// Include this after tdgen/Target.td or LLVM's Target.td. Every name here begins with "Rule".
//
//   def simm8 : Operand<i8>, RuleSigned<8>;                         // in a description of your own
//   def : RuleFor<RuleSigned<8>, methods = ["decodeSImm<8>"]>;      // in a file for --rules

#ifndef TDGEN_RULES_TD
#define TDGEN_RULES_TD

// Tells tdgen that the classes of these names are the ones below.
def RuleLibrary;

include "tdgen/Rules/Kinds.td"
include "tdgen/Rules/Conditions.td"
include "tdgen/Rules/Shorthands.td"
include "tdgen/Rules/Machine.td"

#endif
