#!/bin/sh
# Anonymous records compare by content, never by number.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

COMMON='def op;
class Box<int v> { int Value = v; }
class Twin<int v> { int Value = v; }
class Holder<Box b> { Box Held = b; }
class Pat<dag d> { dag From = d; int Cost = 0; }
class Mark;
class Ring<int v> { int Value = v; Ring Self = !cast<Ring>(NAME); string Label = "ring " # NAME; }
multiclass Pair<int v> {
  def _a : Box<v> { string Stem = NAME; }
  def _b : Holder<!cast<Box>(NAME # "_a")>;
}'
renumber='defvar unused = [Box<98>, Box<99>];'

# Helpers count only through the fields that refer to them.
sides 0 'def A : Holder<Box<1>>;' "$renumber def A : Holder<Box<1>>;" --strict
sides 1 'def A { Holder h = Holder<Box<1>>; }' 'def A { Holder h = Holder<Box<2>>; }'
verdict 'Different: 1 changed, of'
contains stdout 'h.Held.Value: 1 -> 2'
sides 1 'def A { dag d = (op Box<1>); }' 'def A { dag d = (op Twin<1>); }'
contains stdout 'd[0]: Box<1> -> Twin<1>'

# A helper whose class is only reshaped makes its users reshaped.
sides 0 'class H { int x = 1; } def A { H h = H<>; }' \
    'class H : Mark { int x = 1; } def A { H h = H<>; }'
verdict 'Same values: 1 reshaped'
contains stdout 'h: gains the superclass Mark'

# Nameless defs match by content, and repeats count.
sides 0 'def : Box<1>; def : Box<2>;' "$renumber def : Box<2>; def : Box<1>;" --strict
sides 1 'def : Box<1>; def : Box<1>;' 'def : Box<1>;'
verdict 'Different: 1 removed, of'
sides 1 'def : Box<1>;' 'defvar helper = Box<1>;'
verdict 'Different: 1 removed, of'

# Those left over pair up with their nearest like, wherever it stands.
sides 1 'def : Pat<(op 1, 2, 3)>; def : Pat<(op "a", "b", "c")>;' \
    'def : Pat<(op "a", "b", "d")>; def : Pat<(op 7)>; def : Pat<(op 1, 2, 4)>;'
verdict 'Different: 2 changed, 1 added, of'
contains stdout 'From[2]: 3 -> 4' 'From[2]: "c" -> "d"' 'nameless Pat  new.td:2'
sides 1 'def : Box<1>;' 'def : Pat<(op)>;'
verdict 'Different: 1 removed, 1 added, of'

# Each of many finds its own partner, though every value is common and the order is reversed.
sides 0 'class Cell<int a, int b, int c> { int A = a; int B = b; int C = c; }
foreach a = 0...15 in foreach b = 0...15 in foreach c = 0...15 in def : Cell<a, b, c>;' \
    'class Cell<int a, int b, int c> : Mark { int A = a; int B = b; int C = c; int D = 0; }
foreach c = 15...0 in foreach b = 15...0 in foreach a = 15...0 in def : Cell<a, b, c>;'
verdict 'Same values: 4096 reshaped'

# A nameless defm puts its number into names and strings.
sides 0 'defm : Pair<1>; defm : Pair<2>;' "$renumber defm : Pair<2>; defm : Pair<1>;" --strict
sides 1 'defm : Pair<1>;' "$renumber defm : Pair<3>;"
verdict 'Different: 2 changed, of'
sides 1 'def A { string s = !cast<string>(Box<1>); }' 'def A { string s = !cast<string>(Box<2>); }'
contains stdout 's.Value: 1 -> 2'

# Cycles.
sides 0 'def : Ring<1>; def : Ring<2>;' "$renumber def : Ring<2>; def : Ring<1>;" --strict
sides 1 'def : Ring<1>; def : Ring<2>;' 'def : Ring<3>; def : Ring<1>;'
contains stdout '1 record changed: Value' 'Value: 2 -> 3'
sides 0 'def : Ring<1>;' 'def : Ring<1>, Mark;'
verdict 'Same values: 1 reshaped'

loop='class Node; class Link<Node n, int v> : Node { Node Next = n; int Value = v; }
class Loop<int v> : Node { Node Me = !cast<Node>(NAME); Node First = Link<Link<Link<Me, v>, 0>, 0>; }'
sides 0 "$loop def : Loop<1>; def : Loop<2>;" "$loop def : Loop<2>; def : Loop<1>;" --strict
sides 1 "$loop def : Loop<1>;" "$loop def : Loop<2>;"
contains stdout 'First.Next.Next.Value: 1 -> 2'

# A long chain of shared helpers, which would be huge as a tree.
chain() {
    echo "class Node; def End : Node;
class Fork<Node l, Node r, int v> : Node { Node L = l; Node R = r; int V = v; }
def A {
  Node n = !foldl(!cast<Node>(Fork<End, End, $1>), !range(20000), rest, i,
                  !cast<Node>(Fork<rest, rest, i>));
}"
}
sides 0 "$(chain -1)" "$renumber $(chain -1)"
sides 1 "$(chain -1)" "$(chain -2)"
verdict 'Different: 1 changed, of'
