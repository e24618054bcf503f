def ins;
def outs;
def VReg;
def Imm;

def ATOMIC_ADD {
  dag Outputs = (outs VReg:$old);
  dag Inputs = (ins VReg:$data, Imm:$offset);
}
