include "03-outer-let.td"

assert ATOMIC_ADD.Coherent, "ATOMIC_ADD is not Coherent: put let Coherent = true in before it";
assert ATOMIC_SWAP.Coherent, "ATOMIC_SWAP is not Coherent: without braces, a let covers one def";
assert !not(LOAD.Coherent), "LOAD should stay outside the let";
