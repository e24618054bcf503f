// ARGS: --dump-json
// Every kind of value, keys in byte order, and the chain of locations.
class Unused;
class Base;
class Derived : Base;
def op : Base;

def values : Derived {
  int negative = -9223372036854775808;
  bit flag = 1;
  string escapes = "tab\t line\n quote\" backslash\\ é";
  code Code = [{ a < b }];
  list<list<int>> nested = [[1, 2], []];
  string unset;
  Base other = op;
  dag tree = (op:$name 1:$a, $b, "s", (op));
  bits<2> operand;
  bit single;
  field bits<6> Inst = { 1, 0, ?, single, operand };
  field int open;
  field int variable = open;
  field int expression = !add(open, 1);
  field bits<2> bits_of_expression = !add(open, 2);
}

multiclass Inner { def _a : Base; def : Derived; }
multiclass Outer { defm _in : Inner; }
defm made : Outer;

def " first";
def "!j";
def "";
