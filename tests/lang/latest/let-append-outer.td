// Outer lets apply first, and the word belongs to one item.
class Base { list<int> L = [0]; string S = "old"; }
let append L = [1], S = "new" in
let append L = [2] in
def Nested : Base { let append L = [3]; }
assert !eq(!interleave(Nested.L, ""), "0123"), "outermost first";
assert !eq(Nested.S, "new"), "the second item assigns";

multiclass Forms<int n> { let append L = [n] in def _x : Base; }
let prepend L = [7] in defm Made : Forms<5>;
assert !eq(!interleave(Made_x.L, ""), "705"), "once for a defm";

class Left<int n> : Base { let append L = [n]; }
class Chain : Left<1> { let append L = [2]; }
def Inherited : Chain;
assert !eq(!interleave(Inherited.L, ""), "012"), "through classes";
