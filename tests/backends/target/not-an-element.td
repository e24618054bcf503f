// ARGS: --print-sets
include "inputs/sets.td"

def S : Set<(add "e1")>; // ERROR @: "e1" is neither a def nor a set
