include "06-optional.td"

assert !eq(!repr(Load<true>.Inputs), "(ins VReg:$index, Imm:$offset)"),
  "with an index, Inputs should be $index and then $offset, but it is " # !repr(Load<true>.Inputs);
assert !eq(!repr(Load<false>.Inputs), "(ins Imm:$offset)"),
  "without one, join the empty (ins), so that Inputs is only $offset, but it is " # !repr(Load<false>.Inputs);
