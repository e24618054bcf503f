// Each is shown unresolved in the class and folded in the def.
class Op;
def ins : Op;
def outs : Op;
class Dags<dag d> {
  dag Joined = !con(d, (ins), (? 3:$c));
  dag Built = !dag(!getdagop(d), [1, ?], ["x", ?]);
  Op Operator = !getdagop<Op>(d);
  list<string> Names = [!getdagopname(d), !getdagname(d, 0), !getdagname(d, 1)];
  list<int> Arguments = [!getdagarg<int>(d, "a"), !getdagarg<int>(d, 1), !size(d), !empty(d)];
  list<dag> Operators = [!setdagop(d, outs), !setdagopname(d, "other")];
  list<dag> Changed = [!setdagarg(d, "a", "new"), !setdagname(d, 1, "b")];
}
def Folded : Dags<(ins:$top 1:$a, outs)>;
