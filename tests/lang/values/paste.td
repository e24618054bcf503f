// A global on the right stands for itself; lists are joined.
defvar global = "value";
def Record;
class Paste<int n, list<int> l> {
  string Left = global # n;
  string Right = n # global;
  string Unknown = "a" # b # "c";
  string OfRecord = Record # "!";
  string Trailing = n #;
  list<int> Lists = l # [n];
}
def Pasted : Paste<7, [1]>;
