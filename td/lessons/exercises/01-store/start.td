// This record was copied from the load. Make it a store of two
// dwords: its Mnemonic is "buffer_store_dwordx2", it moves 8
// bytes, and it does not load.

def store_dwordx2 {
  string Mnemonic = "buffer_load_dword";
  int Bytes = 4;
  bit MayLoad = true;
}
