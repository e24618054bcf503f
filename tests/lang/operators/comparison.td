// Numbers compare with their sign, strings by bytes and records by identity.
class Reg;
def R0 : Reg;
def R1 : Reg;
class Compare<int n, string s, Reg r> {
  list<bit> Numbers = [!eq(n, 0), !ne(n, 0), !lt(n, 0), !le(n, 0), !gt(n, 0), !ge(n, 0)];
  list<bit> Strings = [!eq(s, "b"), !ne(s, "b"), !lt(s, "b"), !le(s, "b"), !gt(s, "b"), !ge(s, "b")];
  list<bit> Records = [!eq(r, R0), !ne(r, R0)];
}
def Below : Compare<-1, "Z", R1>;
def Equal : Compare<0, [{b}], R0>;
def Above : Compare<1, "ba", R1>;
