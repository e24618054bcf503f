class Access<int dwords> {
  int Dwords = dwords;
  bit MayStore = false;
}

class Store<int dwords> : Access<dwords> {
  let MayStore = true;
}

def STORE_X4 : Store<4>;
