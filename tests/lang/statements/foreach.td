// Over lists and ranges, nested, and in a multiclass over an argument.
foreach n = 2...1 in def Down # n;
foreach n = {0, 4-5} in def Pieces # n;
foreach n = []<int> in def Never # n;
foreach row = [[1], [2, 3]] in
  foreach n = row in
    def Cell # n { list<int> Row = row; }
multiclass Each<list<string> names> {
  foreach name = names in def _ # name;
}
defm Op : Each<["a", "b"]>;
