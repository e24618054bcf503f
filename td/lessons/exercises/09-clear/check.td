include "09-clear.td"

assert !eq(!repr(CLEAR.Inst{15...12}), "{ 1, 1, 1, 1 }"),
  "the opcode, in bits 15 to 12, should be 15, but it is " # !repr(CLEAR.Inst{15...12});
assert !eq(!repr(CLEAR.Inst{10...8}), "{ data{2}, data{1}, data{0} }"),
  "data should be in bits 10 to 8, as in 09-machine.td, but it is " # !repr(CLEAR.Inst{10...8});
assert !eq(!repr(CLEAR.Inst{11, 7...0}), "{ 0, 0, 0, 0, 0, 0, 0, 0, 0 }"),
  "all the other bits should be 0, but it is " # !repr(CLEAR.Inst{11, 7...0});
