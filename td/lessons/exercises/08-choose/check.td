include "08-choose.td"

assert !eq(Offset<255>.Bytes, 1),
  "255 should take 1 byte: !cond(test: value, ...), with !lt for below";
assert !eq(Offset<0>.Bytes, 0),
  "0 should take no bytes: the first test that holds wins";
assert !eq(Offset<256>.Bytes, 4),
  "256 should take 4 bytes: end with the test true";
