include "02-derive.td"

assert Store<1>.MayStore, "a Store should have MayStore set: use let in the body of the class";
assert !not(Access<1>.MayStore), "only a Store may store: leave Access as it was";
assert !size(!instances<Store>("^STORE_X4$")), "there is no def STORE_X4 that derives from Store";
assert !eq(STORE_X4.Dwords, 4),
  "STORE_X4 should have 4 Dwords";
