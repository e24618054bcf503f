include "01-unset.td"

assert !eq(!repr(load_byte.Opcode), "{ 0, 1, 1, 0 }"),
  "Opcode should be 6: write = and then 0b with four binary digits";
assert !eq(!repr(load_byte.Operands), !repr(["data", "base"])),
  "Operands should be two strings, with a comma between them, in square brackets";
