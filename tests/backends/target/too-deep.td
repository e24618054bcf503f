// ARGS: --print-sets
include "inputs/sets.td"

def S2000 : Set<(add e1)>;
foreach i = 1999...0 in
  def S#i : Set<(add !cast<Set>("S" # !add(i, 1)))>; // ERROR @: sets nest more than 1000 deep
