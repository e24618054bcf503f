// LLVM 23 converts a parent multiclass's arguments, and prints an operator of type bit unindexed.
// ARGS: --std=23
// OUT: class Inner
// OUT: Word = { ?, !cond(Inner:test: Flag) };
// OUT: IsNegative = 0
class Outer<bit test> {
  bit Flag = 1;
  bits<2> Word;
  let Word{0} = !cond(test : Flag);
}
class Inner<bit test> : Outer<test>;
multiclass Takes<bits<4> mask> { def _x { bit IsNegative = !lt(mask, 0); } }
multiclass Gives : Takes<-1>;
defm A : Gives;
