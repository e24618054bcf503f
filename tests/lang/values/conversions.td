// What a value becomes in a field of another type.
class Reg;
def R : Reg;
class Convert<int n, bit b, bits<1> one> {
  bits<4> FromInt = n;
  int FromBit = b;
  bits<1> WrappedBit = b;
  bit FromBits = one;
  int Number = FromInt;
  list<bits<2>> Elements = [1, 2];
  list<Reg> Records = [R];
}
def Positive : Convert<15, 1, 0>;
def Negative : Convert<-8, 0, 1>;
