// Arguments, superclasses, marked fields first, `code` by value, and names in byte order.
class Empty;
class Base<int n, string s = "text", code c = [{ body }], bits<2> b = 1> : Empty {
  int N = n;
  field bits<2> B = b;
  string S = s;
  code C = c;
  string Written = [{ as code }];
  code Plain = "as a string";
  field int Open;
}
class Derived : Base<5>;

def r10 : Derived;
def r9 : Base<9, [{ now code }], "now plain">;
def Zero;
def : Empty;
def values {
  bits<2> operand;
  field bits<4> Inst = { 1, ?, operand };
  list<string> Texts = ["tab\there", "quote\"", [{ code }]];
  dag D = (Zero:$name 1:$a, $b, (Zero));
}
