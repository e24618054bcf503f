// Every Load says that it moves 4 bytes. Compute Bytes from
// the argument, at 4 bytes to a dword, and end the Mnemonic
// with the number of dwords, as in "load_x2".

class Load<int dwords> {
  int Dwords = dwords;
  int Bytes = 4;
  string Mnemonic = "load_x";
}

def LOAD_X1 : Load<1>;
def LOAD_X2 : Load<2>;
