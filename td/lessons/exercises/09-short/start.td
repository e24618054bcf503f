// Add a load of two bytes in both modes: LOAD_SHORT, with the
// opcode 3 and the mnemonic "load_short". Then assemble:
// load_short v1, v2 offset:4

include "09-machine.td"

defm LOAD : Modes<1, "load", false>;
