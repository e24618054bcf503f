// Around a defm, a `let` overrides even the bodies in the multiclass.
class Base { int A = 0; int B = 0; }
multiclass Forms<int n> {
  let B = n in def _x : Base { let A = 1; }
}
let A = 9 in defm Outer : Forms<4>;
defm Plain : Forms<5>;
