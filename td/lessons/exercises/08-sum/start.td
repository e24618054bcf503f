// Make Bits the sum of the widths, with !foldl.

class Format<list<int> widths> {
  list<int> Widths = widths;
  int Bits = 0;
}

def Short : Format<[4, 1, 3, 3, 5]>;
