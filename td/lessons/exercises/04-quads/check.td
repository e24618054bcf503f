include "04-quads.td"

assert !not(!size(!instances<Reg>("^Q1$"))), "Q1 should not exist: !and(n, 3) is 0 only for a multiple of 4";
assert !eq(!interleave(!foreach(q, Quads, q.Number), " "), "0 4 8"),
  "Quads should be [Q0, Q4, Q8]";
