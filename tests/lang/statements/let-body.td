// A `let` in a body sets a field or some of its bits.
class Word<bits<2> kind> {
  bits<8> Inst;
  let Inst{7...6} = kind;
  let Inst{0...2} = 0b110;
}
def Partly : Word<2>;
def Scattered : Word<1> { let Inst{5, 3} = {1, 0}; let Inst{4} = true; }
def Whole : Word<0> { let Inst = 200; }
