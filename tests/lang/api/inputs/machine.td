include "classes.td"
include "classes.td"

multiclass Pair<int first> {
  def _lo : Reg<first>;
  def _hi : Reg<!add(first, 1)>;
}
defm R : Pair<4>;
def : Named;
def ins;

def Load {
  bit MayLoad = true;
  int Offset = -8;
  string Text = "ld" # "\t";
  code Body = [{ go(); }];
  list<Reg> Uses = [R_lo, R_hi];
  dag Operands = (ins:$all R_lo:$base, 7, ?:$rest);
  Reg Base = ?;
  bits<2> rd;
  bit flag;
  field bits<5> Inst = { flag, rd{1}, ?, 1, 0 };
  bits<65> Wide = { 1, 0x0000000000000000{63...0} };
}

class Open<int n, bits<2> b> { int Same = n; int Next = !add(n, 1); bit Top = b{1}; }
