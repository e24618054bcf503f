// Nameless defs, nameless defms and helper records draw on one counter.
class Tag<int n> { int N = n; }
multiclass Pair { def _a : Tag<10>; def : Tag<11>; }
def : Tag<0>;
defvar helper = Tag<1>;
defm : Pair;
foreach n = 2...3 in def : Tag<n>;
def : Tag<helper.N>;
