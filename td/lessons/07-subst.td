// Lesson 7: !subst rewrites strings and dags, and !cast finds a record by name.

def ins;
def VReg32;
def VReg64;
def Imm;

class Access {
  dag Inputs = (ins VReg32:$data, Imm:$offset);
}

class WideAccess : Access {
  Access Narrow = !cast<Access>(!subst("_X2", "_X1", NAME));
  let Inputs = !foreach(operand, Narrow.Inputs, !subst(VReg32, VReg64, operand));
}

def STORE_X1_OFFSET : Access;
def STORE_X2_OFFSET : WideAccess;
