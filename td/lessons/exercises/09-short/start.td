// Add to Loads a load of two bytes, in both modes: _SHORT,
// with the opcode 3 and the mnemonic "load_short". Then try
// to assemble: load_short v1, v2 offset:4

include "09-machine.td"

multiclass Loads {
  defm "" : Modes<1, "load", false>;
  defm _BYTE : Modes<2, "load_byte", false>;
}

defm LOAD : Loads;
