class Load<int dwords> {
  int Dwords = dwords;
  int Bytes = !mul(dwords, 4);
  string Mnemonic = "load_x" # dwords;
}

def LOAD_X1 : Load<1>;
def LOAD_X2 : Load<2>;
