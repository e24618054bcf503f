def store_dwordx2 {
  string Mnemonic = "buffer_store_dwordx2";
  int Bytes = 8;
  bit MayLoad = false;
}
