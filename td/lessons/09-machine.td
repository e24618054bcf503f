// Lesson 9: a small buffer instruction set, from which tdgen writes C.

include "tdgen/Target.td"
include "tdgen/Rules.td"

foreach n = 0...7 in
  def V # n : Register<"v" # n> { let HWEncoding = n; }
def VReg : RegisterClass<"Mini", [i32], 32, (sequence "V%u", 0, 7)>;

// Five bits with a sign, which count words. They are written " offset:-8", or not at all for 0.
def Offset : Operand<i8>, RuleOptional<" offset:", RuleSigned<5, scale = 4>>;

class Buffer<bits<4> opcode, string mnemonic, bit isStore, bit offen> : Instruction {
  defvar value = (ins VReg:$data);
  let OutOperandList = !if(isStore, (outs), !setdagop(value, outs));
  let InOperandList = !con(!if(isStore, value, (ins)),
                           !if(offen, (ins VReg:$addr), (ins)),
                           (ins Offset:$offset));
  let AsmString = mnemonic # " $data, " # !if(offen, "$addr", "off") # "$offset";
  let mayLoad = !not(isStore);
  let mayStore = isStore;

  bits<3> data;
  bits<3> addr;
  bits<5> offset;
  bits<16> Inst;
  let Inst{15...12} = opcode;
  let Inst{11} = offen;
  let Inst{10...8} = data;
  let Inst{7...5} = !if(offen, addr, 0);
  let Inst{4...0} = offset;
  let Size = 2;
}

multiclass Modes<bits<4> opcode, string mnemonic, bit isStore> {
  def _OFFSET : Buffer<opcode, mnemonic, isStore, false>;
  def _OFFEN : Buffer<opcode, mnemonic, isStore, true>;
}

def MiniInstrs : InstrInfo;
def Mini : Target { let InstructionSet = MiniInstrs; }
