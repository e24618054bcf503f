// A reference to a field sees its last value; an argument is fixed early.
class Scaled<int n> {
  int Base = n;
  int Early = !mul(n, 2);
  int Late = !mul(Base, 2);
  int Later = !add(Late, 1);
}
def Changed : Scaled<1> { let Base = 5; }
def Backward : Scaled<1> { int Last = 7; let Base = Last; }
