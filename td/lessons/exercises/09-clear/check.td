include "09-clear.td"

let data = 0b110 in def One : Clear;
let data = 0b101 in def Two : Clear;
assert !eq(One.Inst{15...12}, 15), "the opcode, in bits 15 to 12, should be 15";
assert !and(!eq(One.Inst{10...8}, One.data), !eq(Two.Inst{10...8}, Two.data)),
  "data should be in bits 10 to 8, as in 09-machine.td";
assert !eq(One.Inst{11, 7...0}, 0), "all the other bits should be 0";
