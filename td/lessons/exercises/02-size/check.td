include "02-size.td"

assert !eq(Load<3>.Bytes, 12),
  "a Load<3> should have 12 Bytes: multiply with !mul(a, b)";
assert !eq(Load<3>.Mnemonic, "load_x3"),
  "a Load<3> should be \"load_x3\": paste the number on with #";
