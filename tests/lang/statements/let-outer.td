// An outer `let` applies after the parents and before the body; an inner one wins.
class Base { int A = 0; int B = 0; bits<4> Flags = 0; }
let A = 1, Flags<1...0> = 0b01 in {
  def Plain : Base;
  let A = 2 in def Inner : Base;
  def Body : Base { let A = 3; }
  class Derived : Base { let B = A; }
}
def Outside : Derived;
