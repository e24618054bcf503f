include "01-store.td"

assert !eq(store_dwordx2.Mnemonic, "buffer_store_dwordx2"),
  "Mnemonic should be \"buffer_store_dwordx2\"";
assert !eq(store_dwordx2.Bytes, 8),
  "a dword is 4 bytes, so Bytes should be 8";
assert !eq(store_dwordx2.MayLoad, false),
  "a store does not load: MayLoad should be false";
