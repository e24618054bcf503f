include "04-registers.td"

assert !size(!instances<Reg>("^V15$")), "there is no V15: loop over 0...15, and paste the name with #";
foreach reg = !instances<Reg>() in
  assert !eq(!cast<string>(reg), "V" # !cast<string>(reg.Number)),
    !cast<string>(reg) # " should not have the number " # !cast<string>(reg.Number);
assert !eq(!size(!instances<Reg>()), 16),
  "there should be 16 registers, from V0 on";
