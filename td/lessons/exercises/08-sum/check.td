include "08-sum.td"

assert !eq(Short.Bits, 16),
  "Short should have 16 Bits: !foldl(start, list, sum, item, next sum)";
assert !eq(Format<[7, 25]>.Bits, 32),
  "the sum should come from the argument, whatever it is";
assert !eq(Format<[]>.Bits, 0),
  "an empty list should add up to 0";
