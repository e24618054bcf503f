def ins;
def VReg;
def Imm;

class Load<bit hasIndex> {
  bit HasIndex = hasIndex;
  dag Inputs = !con(!if(hasIndex, (ins VReg:$index), (ins)), (ins Imm:$offset));
}

def LOAD_OFFSET : Load<false>;
def LOAD_IDXEN : Load<true>;
