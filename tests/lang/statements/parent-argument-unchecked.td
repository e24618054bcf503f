// LLVM 22 hands a parent multiclass its arguments as they are, neither checked nor converted.
def none;
def ops;
multiclass Takes<dag source, bits<4> mask> {
  def _x {
    dag Use = (ops source);
    bit IsNegative = !lt(mask, 0);
  }
}
multiclass Gives : Takes<none, -1>;
defm A : Gives;
