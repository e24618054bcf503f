// ARGS: --print-sets
include "inputs/sets.td"

def S : Set<(e1 e2)>; // ERROR @: 'e1' is not a set operator
