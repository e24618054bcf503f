include "09-machine.td"

defm LOAD : Modes<1, "load", false>;

class Clear : Instruction {
  let OutOperandList = (outs VReg:$data);
  let InOperandList = (ins);
  let AsmString = "clear $data";
  let Size = 2;

  bits<3> data;
  bits<16> Inst = 0;
  let Inst{15...12} = 15;
  let Inst{10...8} = data;
}

def CLEAR : Clear;
