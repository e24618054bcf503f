// A nameless def's name is the same string however it comes about: spelled before the def, spelled
// after it, or joined from parts.
class Item<int n> { int N = n; }
foreach i = 0...11 in def : Item<i>;
def joined {
  Item Past = !cast<Item>("anonymous_" # 10);
  bit IsSame = !eq(!cast<string>(Past), "anonym" # "ous_1" # 0);
  bit AsCode = !eq(!cast<string>(Past), !strconcat([{anonymous_}], "10"));
  int Padded = !exists<Item>("anonymous_0" # 1);
  int Huge = !exists<Item>("anonymous_" # "18446744073709551617");
}
defvar ahead = "anonymous_" # 14;
foreach i = 12...15 in def : Item<i>;
def later { int N = !cast<Item>(ahead).N; }
