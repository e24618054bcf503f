#!/bin/sh
# A record's explanation names what made it, and its classes with their actual arguments.
. "$TOP_SRCDIR/tests/harness/lib.sh"
cp "$HERE/inputs/shop.td" .

run 0 tdgen explain shop.td ADD_w2_r
same stdout <<'END'
def ADD_w2_r

Made by
  shop.td:35  defm ADD : Family<5>
      NAME = "ADD", opcode = 0b0101
  shop.td:30  foreach weight = [1, 2]
      weight = 2
  shop.td:31  defm _w#weight : Forms<opcode, weight>
      NAME = "ADD_w2", opcode = 0b0101, weight = 2
  shop.td:23  def _r : Op<opcode, [weight, Scaled<weight>.ret]>

Classes
  Op  (defined at shop.td:10, used at shop.td:23)
      opcode = 0b0101, costs = [2, 4]
    Word  (defined at shop.td:5, used at shop.td:10)
END

cat >more.td <<'END'
class Named<string text = NAME # "!"> { string Text = text; }
class Extra<int n> { int N = n; }
multiclass Inner<list<int> ns> { foreach n = ns in def _#n : Named; }
multiclass Outer<int k> : Inner<[k]>;
defm A : Outer<7>, Extra<1>;
foreach i = [1, 2] in def : Named;
def "dotted.name" : Named<text = "given">;
def Named;
defvar variable = 1;
END
run 0 tdgen explain more.td A_7
contains stdout 'more.td:5  defm A : Outer<7>, Extra<1>' 'more.td:4  parent multiclass Inner<[k]>' \
    'more.td:3  foreach n = ns' 'n = 7' 'text = "A_7!" (default)' 'Extra  (defined at more.td:2, used at more.td:5)'
run 0 tdgen explain more.td anonymous_1
contains stdout 'i = 2' 'text = "anonymous_1!"'
run 0 tdgen explain more.td dotted.name.Text
contains stdout 'string dotted.name.Text = "given"'
run 0 tdgen explain more.td Named
contains stdout 'def Named'
run 0 tdgen explain shop.td Op
contains stdout 'class Op' 'Word  (defined at shop.td:5, used at shop.td:10)'
run 0 tdgen explain "$PWD/shop.td" anonymous_0
contains stdout 'a class used as a value' 'n = 1, by = 2 (default)' "  $PWD/shop.td"

run 1 tdgen explain shop.td ADD_w2r.Size
contains stderr "no record is named 'ADD_w2r'; did you mean 'ADD_w2_r'"
run 1 tdgen explain shop.td ADD_w2_r.size --json
contains stderr "no field of 'ADD_w2_r' is named 'size'; did you mean 'Size'?"
same stdout </dev/null
run 1 tdgen explain more.td Outer.Field
contains stderr 'that is a multiclass'
run 1 tdgen explain more.td variable
contains stderr 'that is a variable'
run 1 tdgen explain absent.td A
run 1 tdgen explain shop.td Op -o shop.td
cmp shop.td "$HERE/inputs/shop.td"
run 2 tdgen explain shop.td
