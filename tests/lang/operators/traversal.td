// Bound variables nest, and hide an argument only within their operator.
class Traverse<list<int> l, int n> {
  list<string> Mapped = !foreach(x, l, "r" # !add(x, n));
  list<list<int>> Nested = !foreach(x, l, !foreach(y, l, !mul(x, y)));
  list<int> Kept = !filter(x, l, !gt(x, n));
  int Sum = !foldl(n, l, total, x, !add(total, x));
  list<int> Reversed = !foldl([]<int>, l, seen, x, !listconcat([x], seen));
}
def Some : Traverse<[1, 3], 2>;
def None : Traverse<[], 2>;
