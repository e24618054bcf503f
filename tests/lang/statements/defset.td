// A set holds its defs in order, those of nested sets too, but no helper records.
class Reg<int n = 0> { int N = n; }
multiclass Halves { def _lo : Reg; def _hi : Reg; }
defset list<Reg> All = {
  def Z : Reg { Reg Helper = Reg<9>; }
  defset list<Reg> Split = { defm A : Halves; }
  foreach n = [1] in def : Reg<n>;
}
defset list<Reg> None = {}
def Sets { list<list<Reg>> Members = [All, Split, None]; }
