// Bitwise operators take bits too, and !and and !or fold on their first operand alone.
class Logic<int a, bits<4> b> {
  int And = !and(a, b);
  int Or = !or(a, b, 64);
  int Xor = !xor(a, b);
  int Not = !not(a);
  int Shl = !shl(a, b);
  int Sra = !sra(a, b);
  int Srl = !srl(a, b);
}
class Short<int known> { int unset; int Value = !if(known, !or(known, unset), !and(known, unset)); }
def Mixed : Logic<-20, 0b0110>;
def Zero : Logic<0, 0>;
def AllOnes : Short<-1>;
def NoOnes : Short<0>;
