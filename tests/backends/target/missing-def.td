// ARGS: --print-sets
include "inputs/sets.td"

def S : Set<(sequence "e%u", 10, 12)>; // ERROR @: names 'e12', which is no def
