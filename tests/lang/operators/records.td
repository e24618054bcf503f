// Casts, type tests and look-ups by name.
class Reg<int n> { int N = n; }
class Saved;
def R1 : Reg<1>, Saved;
def R0 : Reg<0>;
class Probe<Reg r, string name, int maybe> {
  string Name = !cast<string>(r);
  int Found = !cast<Reg>("R" # r.N).N;
  list<int> Tests = [!isa<Saved>(r), !isa<int>(maybe), !exists<Reg>(name), !initialized(maybe)];
  list<Reg> Matching = !instances<Reg>(name);
  Reg Replaced = !subst(R0, R1, r);
}
def Hit : Probe<R1, "R0", 3>;
def Miss : Probe<R0, "R", ?>;
