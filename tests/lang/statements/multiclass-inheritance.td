// A multiclass takes over its parents' statements, and a defm may use several.
class Op<int n> { int N = n; }
multiclass Register<int n> { def _r : Op<n>; }
multiclass Immediate<int n = 7> { def _i : Op<n>; }
multiclass Both<int n> : Register<n>, Immediate<!add(n, 1)> { def _m : Op<0>; }
multiclass Alias : Register<3>;
defm A : Both<1>;
defm B : Alias, Immediate;
