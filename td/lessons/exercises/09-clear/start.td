// The instruction "clear v5" sets a register to 0. Finish its
// encoding: 15 in the four bits of the opcode, data where a
// load has it, and 0 in all other bits.

include "09-machine.td"

defm LOAD : Modes<1, "load", false>;

class Clear : Instruction {
  let OutOperandList = (outs VReg:$data);
  let InOperandList = (ins);
  let AsmString = "clear $data";
  let Size = 2;

  bits<3> data;
  bits<16> Inst = 0;
}

def CLEAR : Clear;
