// Lesson 6: operand lists are dags, and !con joins them.

def ins;
def VReg;
def SReg;
def Imm;

class Access<bit isStore, bit hasAddress> {
  defvar data = !if(isStore, (ins VReg:$data), (ins));
  defvar address = !if(hasAddress, (ins VReg:$addr), (ins));
  dag Inputs = !con(data, address, (ins SReg:$base, Imm:$offset));
}

def LOAD_OFFSET : Access<isStore = false, hasAddress = false>;
def STORE_OFFEN : Access<isStore = true, hasAddress = true>;
