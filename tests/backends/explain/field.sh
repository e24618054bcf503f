#!/bin/sh
# A field's explanation lists each assignment and its fate, and then the steps to the value.
. "$TOP_SRCDIR/tests/harness/lib.sh"
cp "$HERE/inputs/shop.td" .

# field FILE SUBJECT [OPTION...]: leaves in ./stdout all from the assignments on.
field() {
    tdgen explain "$@" >whole
    sed -n '/^Assignments/,$p' whole >stdout
}

field shop.td ADD_w2_r.Inst
same stdout <<'END'
Assignments
  shop.td:6  field bits<8> Inst
      declares it as ?, in class Word
  shop.td:11  let Inst{7-4} = opcode
      sets bits 7-4 to 0b0101, in class Op
  shop.td:12  let Inst{3-0} = 0b1111
      sets bits 3-0 to 0b1111, in class Op; partly overridden, keeps bits 3-2
  shop.td:24  let Inst{1-0} = !if(heavy, reg, 0b00)
      sets bits 1-0 to reg{1-0}, in the def

Steps
  opcode => 0b0101  (shop.td:11)
    argument: 5  (shop.td:35)
  !if(heavy, reg, 0b00) => reg{1-0}  (shop.td:24)
    condition: heavy => 1
      defvar: !gt(weight, 1) => 1  (shop.td:22)
        weight => 2
          argument: weight => 2  (shop.td:31)
            item of: [1, 2] => 2  (shop.td:30)
    then: reg => reg{1-0}
      field: bits<2> reg => ?  (shop.td:7)
END

field shop.td ADD_w2_r.Speed
same stdout <<'END'
Assignments
  shop.td:14  string Speed = !cond(!gt(Cost, 9): "slow", !gt(Cost, 3): "fair", true: "fast")
      declares it as "fair", in class Op

Steps
  !cond(!gt(Cost, 9): "slow", !gt(Cost, 3): "fair", true: "fast") => "fair"  (shop.td:14)
    condition 1: !gt(Cost, 9) => 0
      Cost => 6
        field: int Cost = !foldl(0, costs, total, cost, !add(total, cost)) => 6  (shop.td:13)
          costs => [2, 4]
            argument: [weight, Scaled<weight>.ret] => [2, 4]  (shop.td:23)
              weight => 2
                argument: weight => 2  (shop.td:31)
                  item of: [1, 2] => 2  (shop.td:30)
              Scaled<weight>.ret => 4
                Scaled<weight> => anonymous_1
                  weight => 2  [as above]
                field: int ret = !mul(n, by) => 4  (shop.td:2)
                  n => 2
                  by => 2
                    default: 2  (shop.td:1)
          round 1, total = 0, cost = 2: !add(total, cost) => 2
          round 2, total = 2, cost = 4: !add(total, cost) => 6
    condition 2: !gt(Cost, 3) => 1
      Cost => 6
        field: int Cost = !foldl(0, costs, total, cost, !add(total, cost)) => 6  (shop.td:13)  [as above]
    arm 2: "fair"
END

field shop.td ADD_w2_r.Speed --depth=1
contains stdout 'condition 2: !gt(Cost, 3) => 1  [+]' 'arm 2: "fair"' 'a greater --depth'
lacks stdout 'round 1'
field shop.td ADD_w1_r.Inst
contains stdout 'else: 0b00'
lacks stdout 'then:'
field shop.td ADD_w1_r.Size
contains stdout 'declares it as 1, in class Op; overridden at shop.td:34' \
    'shop.td:34  let Size = 4 in' 'sets it to 4, as an outer let'
field shop.td ADD_w1_r.Tags
contains stdout 'let append Tags = [NAME]' 'appends ["ADD_w1"]'
lacks stdout overridden

cat >odd.td <<'END'
class A<string name> { int X = 1; A Link = !cast<A>(name); }
class B { int X = 2; }
def Early : A<"Missing">, B {
  let Link = ?;
  int Seen = !if(!exists<B>("Late"), 1, !size(!instances<B>()));
  bits<2> Loop = 0;
  let Loop{0} = Loop{1};
  code Text = [{ a
END
printf '\033[31m }];\n}\ndef Late : B;\n' >>odd.td
field odd.td Early.X
contains stdout 'declares it as 1, in class A; overridden at odd.td:2'
field odd.td Early.Link
contains stdout 'an error, had it been needed' 'overridden at odd.td:4'
field odd.td Early.Seen
contains stdout '!exists<B>("Late") => 0' '!instances<B>() => []'
field odd.td Early.Loop
contains stdout 'sets bit 0 to 0'
field odd.td Early.Text
contains whole '[{ a\n\x1B[31m }]'
lacks whole "$(printf '\033')"

# A trace is held to the limits too.
echo 'def Big { list<int> L = !foldl([0], !range(200), all, i, all # !range(20)); }' >big.td
run 0 tdgen --max-steps=200000 --null-backend big.td
run 1 tdgen explain --max-steps=200000 big.td Big.L
contains stderr --max-steps
