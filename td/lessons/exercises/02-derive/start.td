// Make every Store set MayStore, with a let. Then add a def
// STORE_X4, which is a Store of 4 dwords.

class Access<int dwords> {
  int Dwords = dwords;
  bit MayStore = false;
}

class Store<int dwords> : Access<dwords> {
}
