// Elements and slices, by constants and by expressions.
class Pick<list<string> l, int i> {
  string Element = l[i];
  list<string> Single = l[i,];
  list<string> Run = l[i...2];
  list<string> Mixed = l[2-1, 0, [i, i]];
}
def Picked : Pick<["a", "b", "c"], 1>;
def Shapes { list<list<int>> Nested = [[], [1]]; list<int> Trailing = [1, ?,]; }
