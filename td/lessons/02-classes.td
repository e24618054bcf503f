// Lesson 2: a class holds what records share.

class Access<string verb, int dwords = 1> {
  string Mnemonic = "buffer_" # verb # "_x" # dwords;
  int Bytes = !mul(dwords, 4);
  bit MayLoad = false;
}

class Load<int dwords> : Access<"load", dwords> {
  let MayLoad = true;
}

def LOAD_X1 : Load<1>;
def LOAD_X2 : Load<2>;
def STORE_X1 : Access<"store">;
