// ARGS: --print-sets
include "inputs/sets.td"

def S : Set<(sub e1)>; // ERROR @: takes two sets or more
