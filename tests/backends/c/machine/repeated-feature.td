// ARGS: --gen-c-instrs
include "inputs/base.td"

def A : SubtargetFeature<"fast", "", "", "">;
def B : SubtargetFeature<"fast", "", "", "">; // ERROR @: there are two features named 'fast'
