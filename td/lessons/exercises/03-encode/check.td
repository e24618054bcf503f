include "03-encode.td"

def Probe : Word<2> {
  let Wide = true;
  let reg = 0b1100;
}
assert !and(!eq(!repr(Probe.Inst{4}), "1"), !eq(!repr(PUSH.Inst{4}), "0")),
  "bit 4 of Inst should be Wide: let Inst{4} = ...";
assert !eq(!repr(PUSH.Inst{3...0}), "{ reg{3}, reg{2}, reg{1}, reg{0} }"),
  "bits 3 to 0 of Inst should be reg: a range is written {3...0}";
assert !eq(!repr(Probe.Inst{7...5}), "{ 0, 1, 0 }"),
  "the opcode 2 should stay in bits 7 to 5, but it is " # !repr(Probe.Inst{7...5});
