include "09-short.td"

let data = 0, addr = 0, offset = 0 in defm Probe : Loads;
assert !eq(!size(!instances<Buffer>("^Probe_SHORT_OFF(SET|EN)$")), 2),
  "Loads should make _SHORT in both modes: add a defm of Modes to it";
assert !eq(Probe_SHORT_OFFEN.Inst{15...12}, 3), "its opcode should be 3";
assert !eq(Probe_SHORT_OFFEN.AsmString, "load_short $data, $addr$offset"),
  "its mnemonic should be \"load_short\"";
assert Probe_SHORT_OFFEN.mayLoad, "it is a load, so isStore should be false";
