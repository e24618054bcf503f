// Each is shown unresolved in the class and folded in the defs.
class Arithmetic<int a, int b> {
  int Add = !add(a, b, 1);
  int Sub = !sub(a, b);
  int Mul = !mul(a, b, 2);
  int Div = !div(a, b);
  int Log = !logtwo(b);
}
def Negative : Arithmetic<-7, 2>;
def Wraps : Arithmetic<0x7FFFFFFFFFFFFFFF, 1>;
