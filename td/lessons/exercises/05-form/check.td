include "05-form.td"

defm Probe : Modes<"probe">;
assert !size(!instances<Access>("^Probe_IDXEN$")), "Modes makes no _IDXEN: add a def inside the multiclass";
assert !eq(Probe_IDXEN.Text, "probe idxen"),
  "the Text of _IDXEN should be the mnemonic and \" idxen\"";
assert !size(!instances<Access>("^STORE_IDXEN$")), "there is no STORE_IDXEN: one defm makes all three forms";
assert !eq(STORE_OFFSET.Text, "store off"),
  "the mnemonic of STORE should be \"store\"";
