// !sort is stable and ascending, by numbers or by strings, and waits for its operands.
class Item<int rank> { int Rank = rank; }
def A : Item<2>;
def B : Item<-1>;
def C : Item<2>;
class Sorted<list<Item> items, int sign> { list<Item> Items = !sort(i, items, !mul(sign, i.Rank)); }
def Down : Sorted<[C, B, A], -1>; // OUT: Items = [C, A, B];
def Empty : Sorted<[], 1>; // OUT: Items = [];
def Strings {
  list<string> BySize = !sort(s, ["ccc", "b", "a"], !size(s)); // OUT: ["b", "a", "ccc"]
  list<string> ByText = !sort(s, ["b", "ab", "B"], s); // OUT: ["B", "ab", "b"]
}
def Up : Sorted<[C, B, A], 1>; // OUT: Items = [B, C, A];
