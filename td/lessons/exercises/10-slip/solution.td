include "09-machine.td"

multiclass LoadAndStore<int opcode, string suffix> {
  defm LOAD # NAME : Modes<opcode, "load" # suffix, false>;
  defm STORE # NAME : Modes<!add(opcode, 8), "store" # suffix, true>;
}

defm "" : LoadAndStore<1, "">;
defm _BYTE : LoadAndStore<2, "_byte">;
