#!/bin/sh
# Ancestry as DOT.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cat >family.td <<'END'
class Root<int size> { int Size = size; }
class Left : Root<1>;
class Right;
class Stranger;
def Child : Left, Right;
def Left : Left;
END

edges() {
    run 0 tdgen show family.td --graph "$@"
    grep -e '->' stdout >edges
}

edges Child
same edges <<END
  "Child" -> "Left";
  "Child" -> "Right";
  "Left" -> "Root";
END
contains stdout 'label="Root\n<size>"'
lacks stdout Stranger

# A def and a class of one name are two nodes.
edges Left
same edges <<END
  "Left" -> "Root";
  "Left 1" -> "Left";
END
