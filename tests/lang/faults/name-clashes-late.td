// Every round of a loop gives a nameless defm the same name. LLVM keeps the first def in silence.
multiclass Numbered<int n> {
  def _x { int N = n; } // WARNING @7: 'anonymous_0_x' is already defined, so this one is dropped
}
foreach n = [1, 2] in
  defm : Numbered<n>;
// OUT: int N = 1;
// NOT: int N = 2;
