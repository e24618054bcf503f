// This refactor of lesson 9 was meant to change nothing, but
// it has two slips. Let the diff lead you to them.

include "09-machine.td"

multiclass LoadAndStore<int opcode, string suffix> {
  defm LOAD # NAME : Modes<opcode, "load" # suffix, false>;
  defm STORE # NAME : Modes<!add(opcode, 8), "store", true>;
}

defm "" : LoadAndStore<1, "">;
defm _BYTE : LoadAndStore<3, "_byte">;
