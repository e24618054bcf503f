include "09-short.td"

assert !and(!exists<Buffer>("LOAD_SHORT_OFFSET"), !exists<Buffer>("LOAD_SHORT_OFFEN")),
  "LOAD_SHORT needs both modes: make it with a defm of Modes";
assert !eq(LOAD_SHORT_OFFEN.Inst{15...12}, 3),
  "its opcode should be 3";
assert !eq(LOAD_SHORT_OFFEN.AsmString, "load_short $data, $addr$offset"),
  "its mnemonic should be \"load_short\"";
assert LOAD_SHORT_OFFEN.mayLoad, "it is a load, so isStore should be false";
