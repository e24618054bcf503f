// ARGS: --print-detailed-records
defvar zeta = 3;
defvar alpha = "a";

class Base<int n,
           code c = [{ body }]> {
  int N = n;
  field code C = c;
}
class Middle : Base<1>;
class Mixin<int n> {
  assert !gt(n, 0), "positive";
}

multiclass Inner {
  def _a : Middle, Mixin<1> {
    let N = 2;
  }
}
multiclass Outer {
  defm _in : Inner;
}
defset list<Middle> Made = {
  defm made : Outer;
}
let N = 4 in
def plain : Base<3>;
def "";
