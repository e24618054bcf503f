include "06-operands.td"

assert !eq(!repr(ATOMIC_ADD.Outputs), "(outs VReg:$old)"),
  "Outputs should have one argument, written Kind:$name, but it is " # !repr(ATOMIC_ADD.Outputs);
assert !eq(!repr(ATOMIC_ADD.Inputs), "(ins VReg:$data, Imm:$offset)"),
  "Inputs should have $data, a comma, and $offset, but it is " # !repr(ATOMIC_ADD.Inputs);
