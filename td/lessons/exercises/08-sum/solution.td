class Format<list<int> widths> {
  list<int> Widths = widths;
  int Bits = !foldl(0, widths, sum, width, !add(sum, width));
}

def Short : Format<[4, 1, 3, 3, 5]>;
