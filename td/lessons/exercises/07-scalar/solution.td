def ins;
def VReg;
def SReg;
def Imm;

class Scalar<dag operands> {
  dag Inputs = !foreach(operand, operands, !subst(VReg, SReg, operand));
}

def S_STORE : Scalar<(ins VReg:$data, Imm:$offset)>;
