include "05-nest.td"

defm Probe : Sizes<"probe">;
assert !size(!instances<Access>("^Probe_B8_OFFEN$")), "_B8 has only one form: use defm and Modes, not def";
assert !size(!instances<Access>("^Probe_B16_OFFEN$")), "Sizes makes no _B16 forms";
assert !eq(Probe_B8_OFFSET.Text, "probe_b8 off"),
  "pass Modes the mnemonic with \"_b8\" pasted on";
assert !eq(Probe_B16_OFFEN.Text, "probe_b16 offen"),
  "pass Modes the mnemonic with \"_b16\" pasted on";
