#!/bin/sh
# The target model and the writers keep to --max-memory and --max-steps, and their work grows as the
# description does: each large case passes under limits that quadratic growth would exceed.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# describe: standard input, after the library and a target, becomes machine.td.
describe() {
    {
        echo 'include "tdgen/Target.td" include "tdgen/Tables.td" def Toy : Target;'
        echo 'class Regs<dag members> : RegisterClass<"Toy", [i32], 32, members>;'
        echo 'class Op<dag inputs> : Instruction { let InOperandList = inputs; }'
        cat
    } >machine.td
}

generates() {
    run 0 tdgen --max-memory=64 --max-steps=3000000 --gen-c=out machine.td "$@"
}

describe <<'END'
foreach i = 0...255 in def R#i : Register<"r"#i>;
def Doubled : Regs<!foldl((sequence "R%u", 0, 255), !range(18), d, i, (add d, d))>;
END
generates

describe <<'END'
foreach i = 0...4999 in def R#i : Register<"r"#i>;
def All : Regs<(sequence "R%u", 0, 4999)>;
foreach i = 0...4999 in def C#i : Regs<(trunc (shl All, i), 1)>;
END
generates

describe <<'END'
def F0 : SubtargetFeature<"f0", "", "", "">;
foreach i = 1...4999 in {
  def F#i : SubtargetFeature<"f"#i, "", "", "", [!cast<SubtargetFeature>("F"#!sub(i, 1))]>;
  def : Processor<"cpu"#i, NoItineraries, [!cast<SubtargetFeature>("F"#i)]>;
}
END
generates

describe <<'END'
class Colour;
foreach i = 0...2999 in def C#i : Colour;
def Colours : GenericEnum { let FilterClass = "Colour"; }
class Row { Colour Shade = C7; }
def OnlyRow : Row;
foreach i = 0...2999 in
  def T#i : GenericTable {
    let FilterClass = "Row";
    let Fields = ["Shade"];
    string TypeOf_Shade = "Colours";
  }
END
generates

# Past a few hundred classes, their defs are found in another way.
for i in $(seq 300); do
    echo "class Kind$i; def B$i : Kind$i; def A$i : Kind$i;"
    echo "def Enum$i : GenericEnum { let FilterClass = \"Kind$i\"; }"
done | describe
generates
equal "$(grep -c 'TOY_Enum\([0-9]*\)_A\1 = 0,\|TOY_Enum\([0-9]*\)_B\2 = 1$' out/toy_tables.h)" 600

describe <<'END'
foreach i = 0...4999 in def I#i : Op<!dag(ins, [i32imm], ["x"#i])>;
END
generates --formats=Op

# Here the header itself is quadratic. A limit is an error at a record, and changes no file.
describe <<'END'
foreach i = 0...2999 in def R#i : Register<"r"#i>;
def All : Regs<(sequence "R%u", 0, 2999)>;
foreach i = 0...2999 in def C#i : Regs<(rotl All, i)>;
END
echo old >kept.h
run 1 tdgen --max-memory=48 --gen-c-instrs -o kept.h machine.td
contains stderr 'machine.td:6:' 'exceeds the limit of 48 (raise it with --max-memory)'
run 1 tdgen --max-steps=3000000 --gen-c=fresh machine.td
contains stderr 'machine.td:6:' 'exceeds the limit of 3000000 (raise it with --max-steps)'
equal "$(cat kept.h)" old
holds_only . kept.h machine.td out stderr stdout

describe <<'END'
def lo : SubRegIndex<1>;
def hi : SubRegIndex<1>;
def T0 : Register<"r">;
def T1 : RegisterTuples<[lo, hi], [(add T0), (add T0)]>;
foreach i = 2...40 in {
  defvar half = (add !cast<RegisterTuples>("T"#!sub(i, 1)));
  def T#i : RegisterTuples<[lo, hi], [half, half]>;
}
END
run 1 tdgen --gen-c-instrs machine.td
contains stderr 'machine.td:10:' 'the name of a tuple exceeds the limit of 65536 bytes'
