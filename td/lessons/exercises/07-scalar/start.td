// Scalar should give the same operands, but with SReg wherever
// there is VReg. Use !foreach over the dag, and !subst on each
// operand.

def ins;
def VReg;
def SReg;
def Imm;

class Scalar<dag operands> {
  dag Inputs = operands;
}

def S_STORE : Scalar<(ins VReg:$data, Imm:$offset)>;
