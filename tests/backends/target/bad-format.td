// ARGS: --print-sets
include "inputs/sets.td"

def S : Set<(sequence "%s%n", 0, 1)>; // ERROR @: needs a format with one integer conversion
