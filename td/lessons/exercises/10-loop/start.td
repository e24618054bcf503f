// There were three loads: LOAD_X1, LOAD_X2 and LOAD_X4, with
// the opcodes 4, 5 and 6. This loop is to replace them. Finish
// it, so that no record changes. !logtwo(4) is 2.

include "09-machine.td"

foreach dwords = [1, 2] in
  defm LOAD_X # dwords : Modes<4, "load_x" # dwords, false>;
