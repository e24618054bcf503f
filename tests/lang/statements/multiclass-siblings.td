// A record of a multiclass reads an earlier one by name.
class Op<int n> { int N = n; }
multiclass Forms<int n> {
  def _pseudo : Op<n>;
  def _real : Op<!add(!cast<Op>(NAME # "_pseudo").N, 1)>;
}
defm Load : Forms<1>;
