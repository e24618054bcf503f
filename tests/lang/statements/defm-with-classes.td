// Classes after the multiclasses become parents of each record, and override its body.
class Cost<int n> { int Cycles = n; }
multiclass Pair { def _a { int Cycles = 1; } def _b; }
multiclass Wrapped<int n> { defm _w : Pair, Cost<n>; }
defm X : Wrapped<4>;
