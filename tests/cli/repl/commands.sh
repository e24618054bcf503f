#!/bin/sh
# The commands that start with a colon, as text and as JSON.
. "$TOP_SRCDIR/tests/harness/lib.sh"
cp "$TOP_SRCDIR/tests/backends/explain/inputs/shop.td" 'my shop.td'

run 0 tdgen repl <<'END'
:load "my shop.td"
:type Scaled<9>
:t [ADD_w1_r.Inst{7-4}]
Scaled<10>
:show ADD_* --fields=Cost
:trace !if(0, 1, 2)
:quit
def Unread;
END
same stdout <<'END'
// my shop.td:1
class Scaled<int Scaled:n, int Scaled:by = 2> {
  int ret = !mul(Scaled:n, Scaled:by);
}
// my shop.td:5
class Word {
  field bits<8> Inst = { ?, ?, ?, ?, ?, ?, ?, ? };
  bits<2> reg = { ?, ? };
}
// my shop.td:10
class Op<bits<4> Op:opcode, list<int> Op:costs = [1, 2]> { // Word
  field bits<8> Inst = { Op:opcode{3-0}, 1, 1, 1, 1 };
  bits<2> reg = { ?, ? };
  int Cost = !foldl(0, Op:costs, total, cost, !add(total, cost));
  string Speed = !cond(!gt(Cost, 9): "slow", !gt(Cost, 3): "fair", 1: "fast");
  list<string> Tags = ["op"];
  int Size = 1;
}
multiclass Forms
multiclass Family
// my shop.td:23, from line 35
def ADD_w1_r { // Word Op
  field bits<8> Inst = { 0, 1, 0, 1, 1, 1, 0, 0 };
  bits<2> reg = { ?, ? };
  int Cost = 3;
  string Speed = "fast";
  list<string> Tags = ["op", "ADD_w1"];
  int Size = 4;
}
// my shop.td:23, from line 35
def ADD_w2_r { // Word Op
  field bits<8> Inst = { 0, 1, 0, 1, 1, 1, reg{1-0} };
  bits<2> reg = { ?, ? };
  int Cost = 6;
  string Speed = "fair";
  list<string> Tags = ["op", "ADD_w2"];
  int Size = 4;
}
Scaled
list<bits<4>>
anonymous_2
// my shop.td:23, from line 35
def ADD_w1_r { // Word Op
  int Cost = 3;
}

// my shop.td:23, from line 35
def ADD_w2_r { // Word Op
  int Cost = 6;
}
!if(0, 1, 2) => 2
  condition: 0
  else: 2
END

echo ':explain ADD_w2_r.Speed --depth=2' | tdgen repl 'my shop.td' >stdout
tdgen explain --depth=2 'my shop.td' ADD_w2_r.Speed | same stdout

# Each operator's help is its section of the reference.
echo :help | tdgen repl >overview
contains overview :show :explain :load :type
sed -n 's/^## !/!/p' "$TOP_SRCDIR/docs/operators.md" >operators
contains operators '!foldl'
while read -r operator; do
    contains overview "$operator"
    echo ":help $operator" | tdgen repl | sed 's/^ *//; /^$/d' >stdout
    awk -v heading="## $operator" '/^## / { inside = $0 == heading; next }
        inside && NF && !/^```/ { sub(/^ */, ""); print }' "$TOP_SRCDIR/docs/operators.md" |
        same stdout
done <operators

run 1 tdgen repl <<'END'
:help fodl
:shwo
:show Nothing
:explain
:load
:load absent.td
:type def A;
:show A
END
contains stderr "did you mean '!foldl'" "did you mean ':show'" "no record is named 'A'"
equal "$(grep -c error: stderr)" 8

run 1 tdgen repl --json <<'END'
class A; def B : A;
// Nothing answers a comment.
!add(1, 2)
C
:type B
:help quit
END
same stdout <<'END'
{"defined":[{"kind":"class","name":"A"},{"kind":"def","name":"B"}]}
{"defined":[],"value":3,"printable":"3","type":"int"}
{"failed":true}
{"value":{"def":"B","kind":"def","printable":"B"},"printable":"B","type":"A"}
{"help":"  :quit                    leave, as Ctrl-D does\n"}
END

run 2 tdgen repl -
run 1 tdgen repl absent.td
