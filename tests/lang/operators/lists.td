// Each is shown unresolved in the class and folded in the def.
class Lists<list<int> l, int n> {
  int Head = !head(l);
  list<int> Tail = !tail(l);
  list<int> Sizes = [!size(l), !empty(l)];
  list<int> Joined = !listconcat(l, [], [n]);
  list<int> Flat = !listflatten([l, [n]]);
  list<int> AlreadyFlat = !listflatten(l);
  list<int> Without = !listremove(l, [n]);
  list<list<int>> Repeated = !listsplat(l, n);
  list<list<int>> Ranges = [!range(n), !range(n, 4), !range(n, -3, -2), !range(4, n), !range(l)];
}
def Folded : Lists<[2, 5, 2], 2>;
