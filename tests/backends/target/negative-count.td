// ARGS: --print-sets
include "inputs/sets.td"

def S : Set<(shl (add e1), -1)>; // ERROR @: cannot take a negative number
