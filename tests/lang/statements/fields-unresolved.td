// A `field` may stay unresolved, and so may a bit of an unset operand.
def Encoded {
  bits<2> reg;
  int count;
  field int Twice = !mul(count, 2);
  field bit Flag = reg{0};
  bits<4> Inst = {1, ?, reg};
}
