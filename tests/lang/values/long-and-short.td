// Long strings, lists and dags are stored in another way than short ones. Equal ones must still be
// one value, so each class below makes one record for each size, however its argument was built.
def op;
class Text<string s> { int Size = !size(s); }
class Items<list<int> l> { int Size = !size(l); }
class Tree<dag d> { int Size = !size(d); }

foreach n = [254, 255, 256, 257] in {
  defvar whole = !interleave(!listsplat("x", n), "");
  def text#n {
    list<Text> Same = [Text<whole>, Text<"x" # !substr(whole, 1)>,
                       Text<!substr(whole, 3) # "x" # "" # "xx">, Text<"" # whole # "">];
  }
}
foreach n = [31, 32, 33] in
  def items#n {
    list<Items> Same = [Items<!range(n)>, Items<!listconcat([0], !range(1, n))>,
                        Items<!listconcat(!range(16), !range(16, n), []<int>)>];
  }
foreach n = [14, 15, 16] in
  def tree#n {
    list<Tree> Same = [Tree<!dag(op, !range(n), ?)>,
                       Tree<!con((op 0), !dag(op, !range(1, n), ?))>];
  }

// More links than are joined at once.
class Chain<string s> {
  string Late = "-";
  string Text = s # 1 # s # 2 # s # 3 # s # 4 # s # 5 # Late # s # 6 # s # 7 # s # 8 # s # 9 # s;
}
def chain : Chain<"a">;
