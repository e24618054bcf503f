include "03-encode.td"

let Wide = true, reg = 0b1100 in def One : Word<2>;
let Wide = false, reg = 0b1010 in def Two : Word<2>;
assert !eq(!repr({ One.Inst{4}, Two.Inst{4} }), "{ 1, 0 }"),
  "bit 4 of Inst should be Wide: let Inst{4} = ...";
assert !eq(!repr([One.Inst{3...0}, Two.Inst{3...0}]), !repr([One.reg, Two.reg])),
  "bits 3 to 0 of Inst should be reg: a range is written {3...0}";
assert !eq(!repr(One.Inst{7...5}), "{ 0, 1, 0 }"), "the opcode should stay in bits 7 to 5";
