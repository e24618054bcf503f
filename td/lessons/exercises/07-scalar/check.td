include "07-scalar.td"

assert !eq(!repr(S_STORE.Inputs), "(ins SReg:$data, Imm:$offset)"),
  "!foreach(x, operands, ...) should turn VReg into SReg, but it is " # !repr(S_STORE.Inputs);
assert !eq(!repr(Scalar<(ins Imm:$a, VReg:$b)>.Inputs), "(ins Imm:$a, SReg:$b)"),
  "for any dag, only VReg should change, but it is " # !repr(Scalar<(ins Imm:$a, VReg:$b)>.Inputs);
