// !switch takes the first equal case, or the default.
class Reg;
def R0 : Reg;
def R1 : Reg;
class Pick<int n, string s, Reg r> {
  string All = !switch(n, 1: "one", 2: "two", 1: "again", "many") # "," #
               !switch(s, "a": 10, 0) # "," # !switch(r, R0: "zero", "other");
}
assert !eq(Pick<1, "a", R0>.All, "one,10,zero"), "cases";
assert !eq(Pick<3, "b", R1>.All, "many,0,other"), "defaults";
