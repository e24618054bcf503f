// An atomic add gives back the old value. Give it one output,
// a VReg named $old, and two inputs: a VReg named $data, then
// an Imm named $offset.

def ins;
def outs;
def VReg;
def Imm;

def ATOMIC_ADD {
  dag Outputs = (outs);
  dag Inputs = (ins);
}
