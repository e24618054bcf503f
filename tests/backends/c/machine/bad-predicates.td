// ARGS: --gen-c-instrs
include "inputs/base.td"

def Fast : SubtargetFeature<"fast", "", "", "">;
class Needs<dag condition> : Predicate<"">, AssemblerPredicate<condition>;

def P1 : Needs<(all_of R1)>; // ERROR @: R1 in an assembler predicate is not a SubtargetFeature
def P2 : Needs<(any_of)>; // ERROR @: is not a SubtargetFeature
def P3 : Needs<(not Fast, Fast)>; // ERROR @: is not a SubtargetFeature
def P4 : Needs<!dag(any_of, !listsplat((all_of Fast, Fast), 40), ?)>; // ERROR @: is too complex
foreach i = 1...4 in
  def I#i : Op<(outs), (ins)>, Requires<[!cast<Predicate>("P"#i)]>;
