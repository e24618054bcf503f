include "07-relative.td"

def PROBE_LOAD : Load;
def PROBE_STORE : Store;
assert !eq(STORE_X2.Reverse, LOAD_X2),
  "STORE_X2 should point at LOAD_X2: the order is !subst(old, new, text)";
assert !eq(PROBE_STORE.Reverse, PROBE_LOAD),
  "it should work for any name that has STORE in it";
