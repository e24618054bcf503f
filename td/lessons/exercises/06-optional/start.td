// When hasIndex is true, Inputs should start with VReg:$index.
// Use !if to choose that part, and !con to join it on.

def ins;
def VReg;
def Imm;

class Load<bit hasIndex> {
  bit HasIndex = hasIndex;
  dag Inputs = (ins Imm:$offset);
}

def LOAD_OFFSET : Load<false>;
def LOAD_IDXEN : Load<true>;
