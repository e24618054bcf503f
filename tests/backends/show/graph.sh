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

# The multiclasses that made a def, each edge once.
cat >family.td <<'END'
multiclass Inner { def _a; def _b; }
multiclass Outer { defm _x : Inner; }
multiclass Heir : Outer;
defm D : Heir;
END
edges 'D_*'
sed 's/ \[.*//; s/\\n//g' edges >plain
same plain <<'END'
  "D_x_a" -> "multiclass Heir"
  "multiclass Heir" -> "multiclass Outer"
  "multiclass Outer" -> "multiclass Inner"
  "D_x_b" -> "multiclass Heir"
END
