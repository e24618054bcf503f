class Scaled<int n, int by = 2> {
  int ret = !mul(n, by);
}

class Word {
  field bits<8> Inst;
  bits<2> reg;
}

class Op<bits<4> opcode, list<int> costs = [1, 2]> : Word {
  let Inst{7-4} = opcode;
  let Inst{3-0} = 0b1111;
  int Cost = !foldl(0, costs, total, cost, !add(total, cost));
  string Speed = !cond(!gt(Cost, 9): "slow",  // never in a loop
                       !gt(Cost, 3): "fair",
                       true: "fast");
  list<string> Tags = ["op"];
  int Size = 1;
}

multiclass Forms<bits<4> opcode, int weight> {
  defvar heavy = !gt(weight, 1);
  def _r : Op<opcode, [weight, Scaled<weight>.ret]> {
    let Inst{1-0} = !if(heavy, reg, 0b00);
    let append Tags = [NAME];
  }
}

multiclass Family<bits<4> opcode> {
  foreach weight = [1, 2] in
    defm _w#weight : Forms<opcode, weight>;
}

let Size = 4 in
defm ADD : Family<5>;
