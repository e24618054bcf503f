// ARGS: --print-sets
include "inputs/sets.td"

def S : Set<(sequence "e%u", 0, 1, 0)>; // ERROR @: has a number out of range
