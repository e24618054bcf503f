// ARGS: --print-sets
include "inputs/sets.td"

def S : Set<(decimate (add e1), 0)>; // ERROR @: needs a positive number
