// Every operator that may give an int or bits can feed a slice.
def ops;
class Feed<bit first, list<int> l> {
  int Five = 5;
  bits<3> Three = 3;
  bits<21> Inst = 0;
  let Inst{2...0} = !cond(first: Five, true: 0b001);
  let Inst{5...3} = !cond(first: Three, true: Five);
  let Inst{8...6} = !if(first, Five, 0b010);
  let Inst{11...9} = !switch(first, 1: Five, 0b100);
  let Inst{14...12} = !head(l);
  let Inst{17...15} = !foldl(0, l, total, x, !add(total, x));
  let Inst{20...18} = !getdagarg<int>((ops Five), 0);
}
def Yes : Feed<true, [1, 2]>;
def No : Feed<false, [4]>;
assert !eq(Yes.Inst, 0b101011001101101011101), "first arms";
assert !eq(No.Inst, 0b101100100100010101001), "last arms";
